import { spawn } from 'node:child_process';
import { Writable } from 'node:stream';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { COMMAND } from './irlens';

/** Starts the built server, and says nothing to it yet. Call `stop` when done. */
export function startServer() {
  const child = spawn(process.execPath, [COMMAND, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  let held;
  const input = new Writable({
    write: (bytes, _, done) => (held ? (held.push(bytes), done()) : child.stdin.write(bytes, done)),
  });
  const connection = createProtocolConnection(new StreamMessageReader(child.stdout), new StreamMessageWriter(input));
  /**
   * Gives a server that has read all else the small messages of `send` in one write. It then has the later ones before
   * it starts on the first, however slow this process is.
   */
  async function together(send) {
    held = [];
    send();
    // Messages are written in order, and a server ignores one of this kind.
    await connection.sendNotification('$/last');
    child.stdin.write(Buffer.concat(held));
    held = undefined;
  }
  connection.listen();
  const stop = () => {
    connection.dispose();
    child.kill();
  };
  return { child, connection, together, stop };
}

/** Starts the built server and talks to it as an editor does. Call `stop` when done. */
export async function startEditor({ settings, capabilities = {} } = {}) {
  const { child, connection, together, stop } = startServer();
  const listeners = new Set();
  connection.onNotification('textDocument/publishDiagnostics', (published) =>
    listeners.forEach((listen) => listen(published)),
  );
  const initialize = { processId: null, rootUri: null, capabilities, initializationOptions: settings };
  const server = await connection.sendRequest('initialize', initialize);
  await connection.sendNotification('initialized', {});
  let opened = 0;

  function open(text, { languageId = 'llvm', uri = `file:///test/${++opened}.ll` } = {}) {
    const model = TextDocument.create(uri, languageId, 1, text);
    const published = [];
    listeners.add((params) => params.uri === uri && published.push(params));
    connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
    const change = (contentChanges) => {
      TextDocument.update(model, contentChanges, model.version + 1);
      connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version: model.version },
        contentChanges,
      });
    };
    const rangeOf = (needle) => {
      const start = model.getText().indexOf(needle);
      if (start < 0) throw new Error(`The document has no '${needle}'`);
      return { start: model.positionAt(start), end: model.positionAt(start + needle.length) };
    };
    return {
      uri,
      published,
      change,
      rangeOf,
      text: () => model.getText(),
      at: (needle) => rangeOf(needle).start,
      replace: (needle, replacement) => change([{ range: rangeOf(needle), text: replacement }]),
      /** The text after a workspace edit. */
      after: (edit) => TextDocument.applyEdits(model, edit.documentChanges?.[0].edits ?? edit.changes[uri]),
      ask: (method, params, ...token) =>
        connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }, ...token),
      command: (name, argument, ...token) =>
        connection.sendRequest(
          'workspace/executeCommand',
          { command: name, arguments: [{ uri, ...argument }] },
          ...token,
        ),
      close: () => connection.sendNotification('textDocument/didClose', { textDocument: { uri } }),
      /** The first diagnostics of the current version that are `ready`. */
      diagnostics: (ready = () => true) =>
        new Promise((resolve) => {
          const listen = () => {
            const last = published.at(-1);
            if (last?.version !== model.version || !ready(last.diagnostics)) return;
            listeners.delete(listen);
            resolve(last.diagnostics);
          };
          listeners.add(listen);
          listen();
        }),
    };
  }

  return { child, connection, capabilities: server.capabilities, open, together, stop };
}

/** What today's editors declare about diagnostics and code actions, but for resolving. */
export const WITH_ACTIONS = {
  textDocument: {
    publishDiagnostics: { relatedInformation: true, codeDescriptionSupport: true, tagSupport: { valueSet: [1, 2] } },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } }, isPreferredSupport: true },
  },
};
