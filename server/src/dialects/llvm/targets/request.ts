/** A processor as `llc` is asked for one. A part that nobody names is empty. */
export interface Request {
  /** As for `-mcpu`. */
  readonly cpu: string;
  /** As for `-mattr`. */
  readonly features: string;
  /** With no `cpu`, the back end's default is meant, and not just any processor. */
  readonly takesDefault?: boolean;
}

const valuesOf = (flag: string, command: string): string[] =>
  [...command.matchAll(new RegExp(`\\s--?${flag}[= ]+["']?([^\\s"'|]*)`, 'g'))].map(([, value]) => value);

function* commandsIn(runLines: readonly string[]): Iterable<string> {
  let command = '';
  for (const line of runLines) {
    const text = line.slice('RUN:'.length).trimEnd();
    command += ` ${text.replace(/\\$/, '')}`;
    if (text.endsWith('\\')) continue;
    yield command;
    command = '';
  }
}

/** One for each RUN line that names a processor or runs `llc`; none if no line names one. */
export function requestsIn(runLines: readonly string[]): readonly Request[] {
  const requests = new Map<string, Request>();
  for (const command of commandsIn(runLines)) {
    const cpu = valuesOf('mcpu', command).at(-1) ?? '';
    const features = valuesOf('mattr', command).join();
    const runsLlc = /[\s/]llc(-\d+)?\s/.test(command);
    // A substitution may stand for more flags.
    const takesDefault = runsLlc && features !== '' && !/%(?![st]\b)/.test(command);
    if (cpu || features || runsLlc) requests.set(`${cpu} ${features} ${takesDefault}`, { cpu, features, takesDefault });
  }
  const all = [...requests.values()];
  return all.some(({ cpu, features }) => cpu || features) ? all : [];
}
