import { ErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import { capped } from '../ide/diagnostics';
import { complaintAboutPort, runPort, type PortOutcome } from '../ide/port';
import type { OpenDocument } from './open-document';
import type { PortArgument } from './protocol';
import type { Workspace } from './workspace';

/** The commands that preview and apply a port. */
export function registerPort(workspace: Workspace): void {
  const port = (document: OpenDocument, { release }: PortArgument, token: CancellationToken): Promise<PortOutcome> => {
    const complaint = complaintAboutPort(document.source, release);
    if (complaint) throw new ResponseError(ErrorCodes.InvalidParams, complaint);
    return workspace.run(document, 'Porting', runPort(document.source, release), token);
  };

  workspace.onCommand('irlens.releases', ({ source }) => source.dialect.porting?.releases ?? []);

  workspace.onCommand('irlens.previewPort', async (document, argument, token) => {
    const { text, applied, obstacles, refusal } = await port(document, argument, token);
    const lineAt = (offset: number): number => document.positionAt(offset).line + 1;
    return {
      text,
      refusal,
      applied: applied.map(({ rule, offset }) => ({ rule, line: lineAt(offset) })),
      obstacles: capped(obstacles).map(({ at, message }) => ({ line: lineAt(at.start), message })),
    };
  });

  workspace.onCommand('irlens.applyPort', async (document, argument, token) =>
    workspace.apply(document, 'Port', await port(document, argument, token)),
  );
}
