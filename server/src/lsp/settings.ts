import { fieldsOf, OPTION_KEYS } from '../ide/configuration';

/** As an editor sends them, without the prefix `irlens.`. */
export type Settings = Readonly<Record<string, unknown>>;

const KEYS: readonly string[] = [
  ...OPTION_KEYS,
  'rules',
  'inlayHints',
  'llvmPath',
  'proofTimeout',
  'proofUnroll',
  'proofActions',
  'trusted',
];

/**
 * Ours come under the key `irlens`, or by themselves. There are none in an empty notice, which some editors send at
 * start-up, nor in those of other servers, which some send to all.
 */
export function ownSettingsIn(sent: unknown): Settings | undefined {
  const fields = fieldsOf(sent);
  if ('irlens' in fields) return fieldsOf(fields.irlens);
  return KEYS.some((key) => key in fields) ? fields : undefined;
}

/** What a notice leaves out is as it was at initialization. Only a notice that speaks of trust changes that. */
export function settingsAfter(notice: Settings, initial: Settings, current: Settings): Settings {
  const given = Object.entries(notice).filter(([, value]) => value !== null);
  return { ...initial, trusted: current.trusted, ...Object.fromEntries(given) };
}
