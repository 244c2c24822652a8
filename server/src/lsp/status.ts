import { ErrorCodes, ResponseError } from 'vscode-languageserver';
import { DIALECTS } from '../dialects';
import { OPTION_SPECS } from '../ide/configuration';
import { defaultRules, rewrites } from '../ide/findings';
import { processorInForce } from '../ide/processor';
import type { Source } from '../ide/source';
import { targetInForce } from '../ide/target';
import type { ChooseArgument, Status } from './protocol';
import type { Workspace } from './workspace';

function statusOf(source: Source): Status {
  const { dialect, options } = source;
  const { value: target, origin, detectedFrom } = targetInForce(source);
  const byDefault = defaultRules(source, target);
  const setting = dialect.choice;
  return {
    dialect: dialect.id,
    choice:
      setting === 'target'
        ? { setting, values: [target], source: origin, detectedFrom }
        : setting === undefined
          ? undefined
          : { setting, values: options[setting] as string[], source: source.originOf(setting) ?? 'default' },
    processor: processorInForce(source),
    passes: dialect.rules
      .filter(rewrites)
      .map((rule) => ({ id: rule.id, summary: rule.summary, byDefault: byDefault.includes(rule) })),
  };
}

const invalid = (message: string): ResponseError => new ResponseError(ErrorCodes.InvalidParams, message);

function valueOf({ dialect, document }: Source, { setting, values }: ChooseArgument): unknown {
  const isOffered = setting === dialect.choice || (setting === 'cpu' && document.processor);
  if (!setting || !isOffered) throw invalid(`${dialect.name} has no '${setting}' to choose`);
  if (values === null) return undefined;
  if (!Array.isArray(values)) throw invalid("'values' takes a list, or null");
  const value = OPTION_SPECS[setting].parse(values.join());
  if (value === undefined) throw invalid(`'${setting}' takes ${OPTION_SPECS[setting].takes}, not '${values.join()}'`);
  return value;
}

/** The commands that say what a text is and how it is read, and that change how. */
export function registerStatus(workspace: Workspace): void {
  workspace.onCommand('irlens.status', ({ source }) => statusOf(source));

  workspace.onCommand('irlens.choose', (document, argument) => {
    const value = valueOf(document.source, argument);
    workspace.reconfigure(document, (source) => source.choose(argument.setting, value));
    return statusOf(document.source);
  });

  workspace.onCommandWithoutDocument('irlens.recognise', ({ text }) => {
    if (typeof text !== 'string') throw invalid("'text' takes a string");
    return DIALECTS.find((dialect) => dialect.recognises(text))?.id ?? null;
  });
}
