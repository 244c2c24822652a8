import { setTimeout as pause } from 'node:timers/promises';
import { TextDocumentSyncKind } from 'vscode-languageserver/node';
import { warmUp } from '../ide/warm-up';
import type { Options } from '../rewrite/options';
import { registerAssembly } from './assembly';
import { registerBitcode } from './bitcode';
import { registerCodeActions } from './code-actions';
import { registerEditing } from './editing';
import { createOrderlyConnection } from './lifecycle';
import { registerPasses } from './passes';
import { registerPipelines } from './pipelines';
import { registerPort } from './port';
import { registerProofs } from './proofs';
import { Publisher } from './publisher';
import { letMessagesIn } from './scheduler';
import { registerStatus } from './status';
import { registerTools, testLensesOf } from './tools';
import { Workspace } from './workspace';

/** Serves one editor, over the channel that the command line names. */
export function startServer(flags: Partial<Options>, version: string): void {
  const connection = createOrderlyConnection();
  connection.onInitialize(({ capabilities: client, initializationOptions }) => {
    const workspace = new Workspace(connection, client, flags, initializationOptions);
    process.on('unhandledRejection', (error) => workspace.logFault(error, 'a request'));
    const publisher = new Publisher(workspace);
    registerStatus(workspace);
    registerPasses(workspace);
    registerPort(workspace);
    registerPipelines(workspace, publisher);
    registerAssembly(workspace, publisher);
    registerBitcode(workspace);
    registerTools(workspace, publisher);
    const proofLensesOf = registerProofs(workspace);
    connection.onCodeLens(({ textDocument: { uri } }) =>
      [testLensesOf, proofLensesOf].flatMap((lensesOf) => lensesOf(workspace.documentAt(uri))),
    );
    void warmUpWhileIdle(workspace);
    return {
      serverInfo: { name: 'irlens', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        ...registerCodeActions(workspace),
        ...registerEditing(workspace),
        codeLensProvider: {},
        executeCommandProvider: { commands: workspace.commandNames },
      },
    };
  });
  connection.listen();
}

/** Between two steps of warming up, so that a large document on its way waits for one at most. In milliseconds. */
const QUIET = 50;

/** An editor takes a while to send a large document, and that time would otherwise be lost. */
async function warmUpWhileIdle({ documents }: Workspace): Promise<void> {
  const work = warmUp();
  await letMessagesIn();
  while (!documents.size && !work.next().done) await pause(QUIET);
}
