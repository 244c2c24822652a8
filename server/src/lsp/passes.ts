import { ErrorCodes, ResponseError } from 'vscode-languageserver';
import { complaintAboutRule } from '../ide/catalogue';
import { runPasses, runPassesInSteps, type PassChoice } from '../ide/passes';
import type { PreviewArgument } from './protocol';
import type { Workspace } from './workspace';

function choiceOf({ passes }: PreviewArgument): PassChoice {
  if (passes === undefined || passes === null) return {};
  const complaint = Array.isArray(passes)
    ? passes.map((pass) => complaintAboutRule(String(pass))).find(Boolean)
    : "'passes' takes a list of rule ids";
  if (complaint) throw new ResponseError(ErrorCodes.InvalidParams, complaint);
  return { passes };
}

/** The commands that preview and apply the rules. */
export function registerPasses(workspace: Workspace): void {
  workspace.onCommand('irlens.preview', async (document, argument, token) => {
    const work = runPasses(document.source, choiceOf(argument));
    const { text, applied, refusal } = await workspace.run(document, 'Running passes', work, token);
    return {
      text,
      refusal,
      applied: applied.map(({ rule, offset }) => ({ rule, line: document.positionAt(offset).line + 1 })),
    };
  });

  workspace.onCommand('irlens.previewSteps', async (document, argument, token) => {
    const work = runPassesInSteps(document.source, choiceOf(argument));
    return { before: document.source.text, ...(await workspace.run(document, 'Running passes', work, token)) };
  });

  workspace.onCommand('irlens.applyPasses', async (document, argument, token) => {
    const work = runPasses(document.source, choiceOf(argument));
    return workspace.apply(document, 'Apply passes', await workspace.run(document, 'Running passes', work, token));
  });
}
