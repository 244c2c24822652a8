import { commands, type ExtensionContext, workspace } from 'vscode';
import { openExample } from './examples';
import { GraphPanel } from './graph/panel';
import { isSource, LANGUAGES } from './documents';
import { runTest } from './lit';
import { explainRule } from './manual';
import { previewCommands } from './preview/commands';
import { PreviewStatus } from './preview/status';
import { Previews } from './preview/previews';
import { Server } from './server';
import { TargetStatus } from './target-status';

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context.asAbsolutePath('dist/irlens.cjs'));
  registerFeatures(context, server);
  void commands.executeCommand('setContext', 'irlens.languages', LANGUAGES);

  // Another extension may own `.ll`, so this one wakes in every window. The server waits for a file that needs it.
  context.subscriptions.push(workspace.onDidOpenTextDocument((document) => isSource(document) && server?.start()));
  if (workspace.textDocuments.some(isSource)) server.start();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}

function registerFeatures(context: ExtensionContext, server: Server): void {
  const previews = new Previews(server);
  const target = new TargetStatus(server);
  const graph = new GraphPanel(server, context.extensionUri);
  const handlers = {
    ...previewCommands(previews, server, context.workspaceState),
    'irlens.showGraph': () => graph.show(),
    'irlens.runTest': runTest,
    'irlens.pickTarget': () => target.pick(),
    'irlens.openExample': (name?: string) => openExample(context.asAbsolutePath('examples'), name),
    'irlens.explainRule': (rule?: string) => explainRule(context.extensionUri, rule),
    'irlens.restartServer': () => server.restart(),
    'irlens.showLog': () => server.log.show(),
  };
  context.subscriptions.push(
    server,
    previews,
    new PreviewStatus(previews),
    target,
    graph,
    ...Object.entries(handlers).map(([id, handler]) => commands.registerCommand(id, handler)),
  );
}
