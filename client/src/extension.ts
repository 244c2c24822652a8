import { commands, type ExtensionContext, Uri, workspace } from 'vscode';
import { Assemblies } from './assembly/assemblies';
import { openBitcodeAsText } from './bitcode';
import { isSource, LANGUAGES } from './documents';
import { Examples } from './examples';
import { FileMemory } from './file-memory';
import { Graphs } from './graph/graphs';
import { GO_TO_LINE, goToLine } from './line-links';
import { explainRule } from './manual';
import { PreviewChoices } from './preview/choices';
import { previewCommands } from './preview/commands';
import { Previews } from './preview/previews';
import { recipeRunner } from './preview/recipe';
import { PreviewStatus } from './preview/status';
import { Answers } from './proofs/answers';
import { proofCommands } from './proofs/commands';
import { stepProofCommands } from './proofs/steps';
import { CounterExampleView } from './proofs/view';
import { Recognition } from './recognition';
import { SHOW_REFUSAL, showRefusal } from './refusals';
import { Server } from './server';
import { TargetStatus } from './target-status';
import { CheckUpdates } from './tests/check-updates';
import { showTestsOnceNeeded } from './tests/explorer';
import { runTest } from './tests/lenses';

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  const memory = new FileMemory(context.workspaceState);
  server = new Server(context.asAbsolutePath('dist/irlens.cjs'), memory);
  registerFeatures(context, server, memory);
  void commands.executeCommand('setContext', 'irlens.languages', LANGUAGES);

  // Another extension may own `.ll`, so this one wakes in every window. The server waits for a file that needs it.
  context.subscriptions.push(workspace.onDidOpenTextDocument((document) => isSource(document) && server?.start()));
  if (workspace.textDocuments.some(isSource)) server.start();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}

function registerFeatures(context: ExtensionContext, server: Server, memory: FileMemory): void {
  const choices = new PreviewChoices(server, memory, context.workspaceState);
  const previews = new Previews(server, recipeRunner(server, choices));
  const target = new TargetStatus(server);
  const graphs = new Graphs(server, Uri.joinPath(context.extensionUri, 'dist'));
  const assemblies = new Assemblies(server);
  const examples = new Examples(context.asAbsolutePath('examples'));
  const checkUpdates = new CheckUpdates(server);
  const counterExamples = new CounterExampleView(Uri.joinPath(context.extensionUri, 'media'));
  const answers = new Answers(server, counterExamples);
  const handlers = {
    ...proofCommands(answers),
    ...stepProofCommands(previews, answers),
    ...previewCommands(previews, server, choices),
    'irlens.showGraph': () => graphs.show(),
    'irlens.showAssembly': () => assemblies.show(),
    'irlens.runTest': runTest,
    'irlens.updateChecks': (test?: Uri) => checkUpdates.show(test),
    'irlens.applyChecks': (shown?: Uri) => checkUpdates.apply(shown),
    'irlens.pickTarget': (argument?: unknown) => target.pick(argument),
    'irlens.pickProcessor': (argument?: unknown) => target.pickProcessor(argument),
    'irlens.openExample': (name?: string) => examples.open(name),
    'irlens.explainRule': (rule?: string) => explainRule(context.extensionUri, rule),
    'irlens.restartServer': () => server.restart(),
    'irlens.showLog': () => server.log.show(),
    [GO_TO_LINE]: goToLine,
    [SHOW_REFUSAL]: showRefusal,
  };
  context.subscriptions.push(
    server,
    memory,
    new Recognition(server, memory),
    previews,
    new PreviewStatus(previews),
    target,
    graphs,
    checkUpdates,
    showTestsOnceNeeded(server),
    assemblies,
    counterExamples,
    openBitcodeAsText(server),
    ...Object.entries(handlers).map(([id, handler]) => commands.registerCommand(id, handler)),
  );
}
