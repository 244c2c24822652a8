import { ErrorCodes, ResponseError } from 'vscode-languageserver';
import { complaintAboutRule } from '../ide/catalogue';
import { defaultRules, rewrites } from '../ide/findings';
import { runPasses, runPassesInSteps, type PassChoice } from '../ide/passes';
import type { Source } from '../ide/source';
import type { PreviewArgument, Status } from './protocol';
import type { Workspace } from './workspace';

function choiceOf({ passes }: PreviewArgument): PassChoice {
  if (passes === undefined || passes === null) return {};
  const complaint = Array.isArray(passes)
    ? passes.map((pass) => complaintAboutRule(String(pass))).find(Boolean)
    : "'passes' takes a list of rule ids";
  if (complaint) throw new ResponseError(ErrorCodes.InvalidParams, complaint);
  return { passes };
}

function statusOf(source: Source): Status {
  const { dialect, document, options } = source;
  const target =
    document.units.findLast((unit) => unit.target !== 'generic')?.target ??
    (options.target === 'auto' ? 'generic' : options.target);
  const byDefault = defaultRules(source, target);
  const setting = dialect.choice;
  const isDetected = setting === 'target' && options.target === 'auto' && document.knowsTarget;
  return {
    dialect: dialect.id,
    choice: setting && {
      setting,
      values: setting === 'target' ? [target] : options[setting],
      source: source.originOf(setting) ?? (isDetected ? 'detected' : 'default'),
    },
    passes: dialect.rules
      .filter(rewrites)
      .map((rule) => ({ id: rule.id, summary: rule.summary, byDefault: byDefault.includes(rule) })),
  };
}

/** The commands that preview and apply the rules. */
export function registerPasses(workspace: Workspace): void {
  workspace.onCommand('irlens.status', ({ source }) => statusOf(source));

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
    const { edits } = await workspace.run(
      document,
      'Running passes',
      runPasses(document.source, choiceOf(argument)),
      token,
    );
    if (!edits.length) return false;
    const edit = workspace.editOf(document, edits);
    return (await workspace.connection.workspace.applyEdit({ label: 'Apply passes', edit }))?.applied ?? false;
  });
}
