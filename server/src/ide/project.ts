/** The project file. It has the settings' keys, and can name no program. */
import { didYouMean, nearestWord } from '../text/spelling';
import { abridged } from '../text/wording';
import { fieldsOf, isObject, OPTION_KEYS, readSettings, type Configuration, type Project } from './configuration';
import { readProofLimits } from './proof-limits';

export const PROJECT_FILE = 'irlens.json';

const KEYS = [...OPTION_KEYS, 'rules', 'inlayHints', 'proofTimeout', 'proofUnroll', 'exclude', '$schema'];

export const emptyProject = (path: string, complaints: readonly string[]): Project => ({
  path,
  settings: {},
  severities: new Map(),
  exclude: [],
  complaints,
});

function complaintAboutKey(key: string): string {
  if (key === 'llvmPath' || key === 'trusted')
    return `'${key}' is only a setting, as a project file has no say in which programs run`;
  const meant = KEYS.find((each) => key === `irlens.${each}`) ?? nearestWord(key, KEYS);
  return `There is no key '${abridged(key)}'${didYouMean(meant)}`;
}

function globsIn(written: unknown, complain: (message: string) => void): string[] {
  const isGlob = (each: unknown): each is string => typeof each === 'string' && /^[^!]/.test(each);
  const wrong = Array.isArray(written) ? written.filter((each) => !isGlob(each)) : [written];
  for (const each of wrong)
    complain(`exclude takes a list of globs, with no '!' before them, not ${abridged(JSON.stringify(each))}`);
  return Array.isArray(written) ? written.filter(isGlob) : [];
}

/** What is wrong is left out, and named in the complaints. */
export function readProject(path: string, text: string): Project {
  let written: unknown;
  try {
    written = JSON.parse(text.trim() ? text : '{}');
  } catch (error) {
    return emptyProject(path, [`This is not JSON: ${abridged((error as Error).message, 200)}`]);
  }
  if (!isObject(written)) return emptyProject(path, ['It must hold one object, as in { "target": "xe" }']);
  const fields = fieldsOf(written);
  const complaints = Object.keys(fields)
    .filter((key) => !KEYS.includes(key))
    .map(complaintAboutKey);
  const complain = (message: string): void => void complaints.push(message);
  const { settings, severities } = readSettings(fields, complain, '');
  const proofLimits = readProofLimits(fields, complain, '');
  const exclude = globsIn(fields.exclude ?? [], complain);
  const inlayHints = typeof fields.inlayHints === 'boolean' ? fields.inlayHints : undefined;
  if ((fields.inlayHints ?? undefined) !== inlayHints)
    complain(`inlayHints takes true or false, not ${abridged(JSON.stringify(fields.inlayHints))}`);
  return { ...emptyProject(path, complaints), settings, severities, exclude, inlayHints, proofLimits };
}

/** The project wins over the settings, key by key and rule by rule. */
export const under = (project: Project | undefined, configuration: Configuration): Configuration =>
  project
    ? {
        flags: configuration.flags,
        settings: { ...configuration.settings, ...project.settings },
        severities: new Map([...configuration.severities, ...project.severities]),
        project,
      }
    : configuration;
