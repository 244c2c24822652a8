import { MessageType, type CancellationToken, type CodeLens, type ServerCapabilities } from 'vscode-languageserver';
import { scriptOf } from '../ide/lit/script';
import { pathOf } from './file-uri';
import type { OpenDocument } from './open-document';
import { runTest } from './programs/lit';
import type { LitResult } from './protocol';
import type { Publisher } from './publisher';
import { reasonOf, toolchainFor } from './trusted-toolchain';
import type { Workspace } from './workspace';

async function runLit(
  workspace: Workspace,
  publisher: Publisher,
  document: OpenDocument,
  token: CancellationToken,
): Promise<LitResult> {
  const { uri, epoch, source } = document;
  const { text } = source;
  const script = scriptOf(source.document, (offset) => document.positionAt(offset).line + 1);
  const path = pathOf(uri);
  try {
    const toolchain = await toolchainFor(workspace, document);
    const { passed, output, summary, problems } = await runTest({ text, script, path, toolchain, token });
    if (document.epoch === epoch) publisher.showUntilChange(document, problems);
    workspace.tell(passed ? MessageType.Info : MessageType.Warning, summary);
    return { passed, output };
  } catch (error) {
    const output = reasonOf(error);
    workspace.tell(MessageType.Warning, output);
    return { passed: false, output };
  }
}

function lensesOf(document: OpenDocument): CodeLens[] {
  const command = { title: 'Run test', command: 'irlens.runLit', arguments: [{ uri: document.uri }] };
  const { commands } = scriptOf(document.source.document);
  return commands.slice(0, 1).map(({ at }) => ({ range: document.rangeOf(at), command }));
}

/** The commands and lenses that run tests. */
export function registerTools(workspace: Workspace, publisher: Publisher): ServerCapabilities {
  workspace.onCommand('irlens.runLit', (document, _, token) => runLit(workspace, publisher, document, token));
  workspace.connection.onCodeLens(({ textDocument }) => lensesOf(workspace.documentAt(textDocument.uri)));
  return { codeLensProvider: {} };
}
