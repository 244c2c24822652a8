import { spawn } from 'node:child_process';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { COMMAND } from './irlens';

/** Starts the built server, and says nothing to it yet. Call `stop` when done. */
export function startServer() {
  const child = spawn(process.execPath, [COMMAND, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  connection.listen();
  const stop = () => {
    connection.dispose();
    child.kill();
  };
  return { child, connection, stop };
}

/** Starts the built server and talks to it as an editor does. Call `stop` when done. */
export async function startEditor({ settings, capabilities = {} } = {}) {
  const { connection, stop } = startServer();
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

  return { connection, capabilities: server.capabilities, open, stop };
}

/** What today's editors declare about diagnostics and code actions, but for resolving. */
export const WITH_ACTIONS = {
  textDocument: {
    publishDiagnostics: { relatedInformation: true, codeDescriptionSupport: true, tagSupport: { valueSet: [1, 2] } },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } }, isPreferredSupport: true },
  },
};
