import { commands } from 'vscode';
import type { ExecuteCommandMiddleware } from 'vscode-languageclient';

export const SHOW_PROOF = 'irlens.showProof';

type Execute = NonNullable<ExecuteCommandMiddleware['executeCommand']>;

/** The server's lenses and actions would have it show a proof as a message. Here there is a view for that. */
export const showingProofs =
  (otherwise: Execute): Execute =>
  (command, args, next) =>
    ['irlens.prove', 'irlens.proveAction'].includes(command) && args[0]?.show
      ? commands.executeCommand(SHOW_PROOF, command, args[0])
      : otherwise(command, args, next);
