/** Turns a RUN line into a shell command. */

export interface TestPaths {
  /** Where the test is saved, or would be. */
  readonly saved: string;
  /** A file with the text as it is now. */
  readonly current: string;
  readonly folder: string;
  readonly name: string;
  readonly scratchFolder: string;
}

/** What LLVM's and Clang's own suites define. */
const PROGRAMS: Readonly<Record<string, string>> = {
  '%clang': 'clang',
  '%clangxx': 'clang++',
  '%clang_cc1': 'clang -cc1',
  '%llc_dwarf': 'llc',
  '%lli': 'lli',
  '%python': 'python3',
};

/** `%t` takes any ending, as in `%t2` and `%tout`, but suites define `%triple` and `%target_triple`. */
const PATH =
  /^%\/?(?:[sSpT](?![A-Za-z_])|t(?!riple|arget))|^%basename_t|^%\{(?:s:basename|t:stem|pathsep|fs-sep|[sSpt]:real)\}/;
const NAME = /%%|%\{[\w:-]+\}|%\/?[A-Za-z]\w*/g;
const QUOTE_OR_NAME = new RegExp(`\\\\[\\\\"']|["']|${NAME.source}`, 'g');
const BRANCH = /%\{(?![\w:-]+\})((?:(?!%if |%\}).)*)%\}/.source;
const INNERMOST_IF = new RegExp(`%if ([^%]*)${BRANCH}(?:\\s*%else\\s*${BRANCH}|(?!\\s*%else))`, 'g');

export const quoted = (text: string): string =>
  /^[\w./:+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

function untilSettled(text: string, step: (text: string) => string): string {
  for (let next = step(text); next !== text; next = step(text)) text = next;
  return text;
}

/** Whether a condition of `%if` holds when no feature is present. */
function holds(condition: string): boolean {
  const bits = condition.replace(/(?:\{\{.*?\}\}|[\w+=.-])+/g, (word) => (word === 'true' ? '1' : '0'));
  const withoutGroups = untilSettled(bits.replace(/\s/g, ''), (text) =>
    text.replace(/\(([^()]*)\)/g, (_, group: string) => (holdsFlat(group) ? '1' : '0')),
  );
  return holdsFlat(withoutGroups);
}

const holdsFlat = (bits: string): boolean =>
  bits.split('||').some((all) => all.split('&&').every((bit) => /^(!!)*(1|!0)$/.test(bit)));

const chooseBranches = (command: string): string =>
  untilSettled(command, (text) =>
    text.replace(INNERMOST_IF, (_, condition: string, then: string, otherwise = '') =>
      holds(condition) ? then : otherwise,
    ),
  );

function pathFor(name: string, next: string | undefined, paths: TestPaths): string {
  switch (name.replace('/', '').replace(/\{(.):real\}/, '$1')) {
    case '%s':
      // `%s.expected` is a neighbour of the saved file.
      return next === '.' || next === '-' ? paths.saved : paths.current;
    case '%S':
    case '%p':
      return paths.folder;
    case '%T':
      return paths.scratchFolder;
    case '%t':
      return `${paths.scratchFolder}/${paths.name}.tmp`;
    case '%{fs-sep}':
      return '/';
    case '%{pathsep}':
      return ':';
    default:
      return paths.name;
  }
}

/** Each path stays one literal word, whichever quotes it stands in. */
export function substitute(command: string, paths: TestPaths): string {
  let openQuote = '';
  return chooseBranches(command).replace(QUOTE_OR_NAME, (token, offset: number, whole: string) => {
    if (token === '%%') return '%';
    if (!token.startsWith('%')) {
      // A backslash escapes nothing between single quotes.
      const quote = openQuote === "'" ? token.slice(-1) : token;
      if (quote === openQuote) openQuote = '';
      else if (!openQuote && quote.length === 1) openQuote = quote;
      return token;
    }
    const name = PATH.exec(token)?.[0];
    if (!name) return PROGRAMS[token] ?? token;
    const path = pathFor(name, whole[offset + name.length], paths);
    const word = quoted(path);
    return (word === path ? path : openQuote + word + openQuote) + token.slice(name.length);
  });
}

/** Those that a suite's configuration would have to define. */
export const unknownSubstitutionsIn = (command: string): string[] =>
  [...new Set(command.match(NAME))].filter(
    (name) => !/^%(%|if|else)$/.test(name) && !PATH.test(name) && !PROGRAMS[name],
  );
