/** A processor as `llc` is asked for one. A part that nobody names is empty. */
export interface Request {
  /** As for `-mcpu`. */
  readonly cpu: string;
  /** As for `-mattr`. */
  readonly features: string;
  /** With no `cpu`, the back end's default is meant, and not just any processor. */
  readonly takesDefault?: boolean;
  /** The first part of a RUN line's triple, which replaces the module's. */
  readonly architecture?: string;
  /** A flag allows what otherwise takes `afn` on the call. */
  readonly approximatesMaths?: boolean;
  /** A flag puts every AArch64 function in streaming mode. */
  readonly forcesStreaming?: boolean;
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

/** One for each RUN line that names a processor or runs `llc`. */
export function requestsIn(runLines: readonly string[]): readonly Request[] {
  const requests = new Map<string, Request>();
  for (const command of commandsIn(runLines)) {
    const features = valuesOf('mattr', command).join();
    const runsLlc = /[\s/]llc(-\d+)?\s/.test(command);
    const request = {
      cpu: valuesOf('mcpu', command).at(-1) ?? '',
      features,
      // A substitution may stand for more flags.
      takesDefault: runsLlc && features !== '' && !/%(?![st]\b)/.test(command),
      architecture: valuesOf('m(?:triple|arch)', command).at(-1)?.split('-')[0],
      approximatesMaths: /-nvptx-approx-|-enable-unsafe-fp-math/.test(command),
      forcesStreaming: command.includes('-force-streaming'),
    };
    if (request.cpu || features || runsLlc) requests.set(JSON.stringify(request), request);
  }
  return [...requests.values()];
}
