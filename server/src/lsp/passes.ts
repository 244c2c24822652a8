import { ErrorCodes, MessageType, ResponseError, type CancellationToken } from 'vscode-languageserver';
import { complaintAboutRule } from '../ide/catalogue';
import { orRefusal } from '../ide/guard';
import { noteOnChecks } from '../ide/lit/affected-checks';
import { runPasses, runPassesInSteps, type Outcome, type PassChoice } from '../ide/passes';
import type { OpenDocument } from './open-document';
import type { PreviewArgument } from './protocol';
import type { Workspace } from './workspace';

function choiceOf({ passes, withoutOptional }: PreviewArgument): PassChoice {
  if (passes === undefined || passes === null) return {};
  const complaint = Array.isArray(passes)
    ? passes.map((pass) => complaintAboutRule(String(pass))).find(Boolean)
    : "'passes' takes a list of rule ids";
  if (complaint) throw new ResponseError(ErrorCodes.InvalidParams, complaint);
  return { passes, withoutOptional: withoutOptional === true };
}

/** The commands that preview and apply the rules. */
export function registerPasses(workspace: Workspace): void {
  const rewrite = (document: OpenDocument, argument: PreviewArgument, token: CancellationToken): Promise<Outcome> => {
    const { source } = document;
    const work = orRefusal(runPasses(source, choiceOf(argument)), { text: source.text, edits: [], applied: [] });
    return workspace.run(document, 'Running passes', work, token);
  };

  workspace.onCommand('irlens.preview', async (document, argument, token) => {
    const { text, applied, refusal } = await rewrite(document, argument, token);
    return {
      text,
      refusal,
      applied: applied.map(({ rule, offset }) => ({ rule, line: document.positionAt(offset).line + 1 })),
    };
  });

  workspace.onCommand('irlens.previewSteps', async (document, argument, token) => {
    const work = orRefusal(runPassesInSteps(document.source, choiceOf(argument)), { steps: [] });
    return { before: document.source.text, ...(await workspace.run(document, 'Running passes', work, token)) };
  });

  workspace.onCommand('irlens.applyPasses', async (document, argument, token) => {
    const outcome = await rewrite(document, argument, token);
    const note = noteOnChecks(document.source, outcome.edits);
    const isApplied = await workspace.apply(document, 'Apply passes', outcome);
    if (isApplied && note) workspace.tell(MessageType.Warning, note);
    return isApplied;
  });
}
