import { type CancellationToken, commands, type OutputChannel, ProgressLocation, Uri, window } from 'vscode';
import type { ExecuteCommandMiddleware } from 'vscode-languageclient';
import type { DocumentArgument, LitResult } from '../../../server/src/lsp/protocol';
import { requireEditor } from '../documents';

type RunLit = (argument: DocumentArgument, token: CancellationToken) => Promise<LitResult>;

/** Does what the code lens above a RUN line does. */
export const runTest = (): Thenable<LitResult> =>
  commands.executeCommand('irlens.runLit', { uri: requireEditor().document.uri.toString() });

/** Gives the server's code lenses a way to cancel, a place for what the test printed, and a diff before any change. */
export function handleTestLenses(
  output: OutputChannel,
  runLit: RunLit,
): NonNullable<ExecuteCommandMiddleware['executeCommand']> {
  return async (command, args, next) => {
    if (command === 'irlens.generateChecks' && args[0]?.apply)
      return commands.executeCommand('irlens.updateChecks', Uri.parse(args[0].uri));
    if (command !== 'irlens.runLit') return next(command, args);
    const progress = { location: ProgressLocation.Notification, title: 'Running the test', cancellable: true };
    const result = await window.withProgress(progress, (_, token) => runLit(args[0], token));
    output.replace(result.output);
    if (result.outcome === 'failed' || result.outcome === 'errored') output.show(true);
    return result;
  };
}
