import { NIR_MULTIPLIES, SIMD_WIDTHS, TARGETS, type Options } from '../rewrite/options';
import { SEVERITIES, type Severity } from '../text/problem';
import { alternatives } from '../text/wording';
import { complaintAboutCode } from './codes';

const OLDEST_LLVM = 14;

/** One option as users write it. Its setting is `irlens.` and its key in `Options`. */
export interface OptionSpec<T> {
  readonly flag: string;
  readonly comment: string;
  readonly description: string;
  /** The values that it takes, in words. */
  readonly takes: string;
  parse(text: string): T | undefined;
}

const oneOf = <T extends string | number>(values: readonly T[]): Pick<OptionSpec<T>, 'takes' | 'parse'> => ({
  takes: alternatives(values.map(String)),
  parse: (text) => values.find((value) => String(value) === text),
});

const atLeast = (least: number, text: string): number | undefined =>
  /^\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : undefined;

const limit = (name: string, description: string): OptionSpec<number> => ({
  flag: `--nir-${name}`,
  comment: name,
  description,
  takes: 'a whole number from 1',
  parse: (text) => atLeast(1, text),
});

export const OPTION_SPECS: { readonly [Key in keyof Options]: OptionSpec<Options[Key]> } = {
  target: { flag: '--target', comment: 'target', description: 'the target', ...oneOf(['auto', ...TARGETS] as const) },
  simd: { flag: '--simd', comment: 'simd', description: "Xe's vector width", ...oneOf(SIMD_WIDTHS) },
  llvmVersion: {
    flag: '--llvm-version',
    comment: 'llvm',
    description: 'the LLVM release that must accept the file',
    takes: `auto or a major version from ${OLDEST_LLVM}`,
    parse: (text) => (text === 'auto' ? text : atLeast(OLDEST_LLVM, text)),
  },
  nirMultiplies: {
    flag: '--nir-multiplies',
    comment: 'multiplies',
    description: "the driver's narrow multiplies",
    takes: `a list from ${NIR_MULTIPLIES.join(', ')}`,
    parse(text) {
      const names = text.split(',').map((name) => name.trim());
      const known = NIR_MULTIPLIES.filter((multiply) => names.includes(multiply));
      return names.every((name) => !name || known.some((multiply) => multiply === name)) ? known : undefined;
    },
  },
  nirMaxSubgroupSize: limit('max-subgroup-size', "the driver's largest subgroup"),
  nirMaxWorkgroupInvocations: limit('max-workgroup-invocations', "the driver's most invocations in a workgroup"),
  nirMaxWorkgroupCount: limit('max-workgroup-count', "the driver's most workgroups along an axis"),
};

export const OPTION_KEYS = Object.keys(OPTION_SPECS) as (keyof Options)[];

/** What the user chose outside the document. A flag wins over a comment, which wins over a setting. */
export interface Configuration {
  readonly flags: Partial<Options>;
  readonly settings: Partial<Options>;
  /** By rule id. */
  readonly severities: ReadonlyMap<string, Severity | 'off'>;
}

export const NO_CONFIGURATION: Configuration = { flags: {}, settings: {}, severities: new Map() };

export const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

/** Reads an editor's settings. A wrong value is left out and passed to `complain`. */
export function readSettings(
  settings: Readonly<Record<string, unknown>>,
  complain: (message: string) => void,
): Omit<Configuration, 'flags'> {
  const options: Partial<Options> = {};
  for (const key of OPTION_KEYS) {
    if (settings[key] === undefined || settings[key] === null) continue;
    const value = OPTION_SPECS[key].parse(String(settings[key]));
    if (value === undefined)
      complain(`irlens.${key} takes ${OPTION_SPECS[key].takes}, not ${JSON.stringify(settings[key])}`);
    else Object.assign(options, { [key]: value });
  }
  const levels = oneOf([...SEVERITIES, 'off'] as const);
  const severities = new Map<string, Severity | 'off'>();
  for (const [rule, written] of Object.entries(fieldsOf(settings.rules))) {
    const slip = complaintAboutCode(rule);
    if (slip) complain(`irlens.rules: ${slip.message}`);
    const level = levels.parse(String(written));
    if (level) severities.set(rule, level);
    else complain(`irlens.rules takes ${levels.takes} for ${rule}, not ${JSON.stringify(written)}`);
  }
  return { settings: options, severities };
}
