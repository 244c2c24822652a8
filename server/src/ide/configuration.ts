import { DIALECTS } from '../dialects';
import { oneOf, TARGET_OPTION, type Options, type OptionSpecs } from '../rewrite/options';
import { SEVERITIES, type Severity } from '../text/problem';
import { complaintAboutCode } from './codes';
import type { ProofLimits } from './proof-limits';

/** The target, and what each dialect declares. */
export const OPTION_SPECS: OptionSpecs = Object.assign(
  { target: TARGET_OPTION },
  ...DIALECTS.toReversed().map(({ options }) => options),
);

export const OPTION_KEYS = Object.keys(OPTION_SPECS);

export const DEFAULT_OPTIONS = Object.fromEntries(
  OPTION_KEYS.map((key) => [key, OPTION_SPECS[key].default]),
) as Options;

/** What the user chose outside the document. A flag wins over a comment, then come the project and a setting. */
export interface Configuration {
  readonly flags: Partial<Options>;
  readonly settings: Partial<Options>;
  /** By rule id. */
  readonly severities: ReadonlyMap<string, Severity | 'off'>;
  /** `settings` and `severities` already hold what it says. */
  readonly project?: Project;
}

/** What a project file says. */
export interface Project extends Pick<Configuration, 'settings' | 'severities'> {
  readonly path: string;
  readonly exclude: readonly string[];
  readonly inlayHints?: boolean;
  readonly proofLimits?: Partial<ProofLimits>;
  readonly complaints: readonly string[];
}

export const NO_CONFIGURATION: Configuration = { flags: {}, settings: {}, severities: new Map() };

export const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

export const isObject = (value: unknown): boolean => fieldsOf(value) === value && !Array.isArray(value);

/** Reads an editor's settings, or a project's. A wrong value is left out and passed to `complain`. */
export function readSettings(
  settings: Readonly<Record<string, unknown>>,
  complain: (message: string) => void,
  prefix: string = 'irlens.',
): Pick<Configuration, 'settings' | 'severities'> {
  const options: Partial<Options> = {};
  for (const key of OPTION_KEYS) {
    if (settings[key] === undefined || settings[key] === null) continue;
    const value = OPTION_SPECS[key].parse(String(settings[key]));
    if (value === undefined)
      complain(`${prefix}${key} takes ${OPTION_SPECS[key].takes}, not ${JSON.stringify(settings[key])}`);
    else Object.assign(options, { [key]: value });
  }
  const levels = oneOf([...SEVERITIES, 'off'] as const);
  const severities = new Map<string, Severity | 'off'>();
  const rules = settings.rules ?? {};
  // Lua sends an empty table as a list.
  if (!isObject(rules) && JSON.stringify(rules) !== '[]')
    complain(`${prefix}rules takes an object, as in { "drop-freeze": "off" }, not ${JSON.stringify(rules)}`);
  for (const [rule, written] of Object.entries(isObject(rules) ? rules : {})) {
    const slip = complaintAboutCode(rule);
    if (slip) complain(`${prefix}rules: ${slip.message}`);
    const level = levels.parse(String(written));
    if (level) severities.set(rule, level);
    else complain(`${prefix}rules takes ${levels.takes} for ${rule}, not ${JSON.stringify(written)}`);
  }
  return { settings: options, severities };
}
