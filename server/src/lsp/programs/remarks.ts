import { pairInstructions, type Definition } from '../../dialects/llvm/editor/definitions';
import { applyEdits, insert, type TextEdit } from '../../text/edit';
import { lineAround } from '../../text/line-index';
import type { Problem } from '../../text/problem';
import type { Span } from '../../text/span';
import { abridged } from '../../text/wording';
import { outputOf } from './complaint';
import { definitionsOfText } from './modules';
import { invocationOf, type OptRun } from './opt-run';

/** `opt` numbers the nodes of a module from 0, so these are free. */
const [FILE, UNIT, VERSION, FIRST_FUNCTION] = [0, 1, 2, 3].map((index) => 1e9 + index);
const CODES: Readonly<Record<string, string>> = {
  Passed: 'remark-passed',
  Missed: 'remark-missed',
  Failure: 'remark-missed',
  Analysis: 'remark-analysis',
  AnalysisFPCommute: 'remark-analysis',
  AnalysisAliasing: 'remark-analysis',
};
/** It quotes the lines that were made up for this run. */
const CALL_SITE = / at callsite .*;$/;

interface Place {
  readonly at: Span;
  readonly function: string;
}

/** As in LLVM's YAML, but for `kind`, which is its tag. */
interface Remark {
  readonly kind: string;
  readonly Pass: string;
  readonly Name: string;
  readonly Function: string;
  readonly DebugLoc?: { readonly Line: string };
  readonly Args?: readonly Readonly<Record<string, unknown>>[];
}

/** Gives a module without debug info some whose lines number the `places` of the source, from 1. */
function withPlaces(module: string, source: ReadonlyMap<string, Definition>): { text: string; places: Place[] } {
  const places: Place[] = [];
  const edits: TextEdit[] = [];
  const nodes = [
    `!llvm.dbg.cu = !{!${UNIT}}`,
    `!${FILE} = !DIFile(filename: "ir", directory: "")`,
    `!${UNIT} = distinct !DICompileUnit(language: DW_LANG_C, file: !${FILE}, emissionKind: NoDebug)`,
  ];
  if (!module.includes('!"Debug Info Version", i32 3}'))
    nodes.push(`!llvm.module.flags = !{!${VERSION}}`, `!${VERSION} = !{i32 2, !"Debug Info Version", i32 3}`);
  definitionsOfText(module).forEach(({ name, nameAt, instructions }, index) => {
    const lineOf = (at: Span | undefined): number => (at ? places.push({ at, function: name }) : 0);
    const [written, printed, scope] = [source.get(name), instructions(), `!${FIRST_FUNCTION + index}`];
    const fields = `file: !${FILE}, unit: !${UNIT}, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition`;
    const line = lineOf(written?.nameAt);
    nodes.push(`${scope} = distinct !DISubprogram(name: "f", line: ${line}, scopeLine: ${line}, ${fields})`);
    edits.push(insert(lineAround(module, nameAt.start).end - '{'.length, `!dbg ${scope} `));
    pairInstructions(written?.instructions() ?? [], printed).forEach((partner, at) =>
      edits.push(insert(printed[at].span.end, `, !dbg !DILocation(line: ${lineOf(partner?.span)}, scope: ${scope})`)),
    );
  });
  return { text: `${applyEdits(module, edits)}${nodes.join('\n')}\n`, places };
}

async function readRemarks(yaml: string): Promise<Remark[]> {
  const { FAILSAFE_SCHEMA, loadAll, Type } = await import('js-yaml');
  const tags = Object.keys(CODES).map(
    (kind) => new Type(`!${kind}`, { kind: 'mapping', construct: (all) => ({ ...all, kind }) }),
  );
  return loadAll(yaml, undefined, { schema: FAILSAFE_SCHEMA.extend(tags) }) as Remark[];
}

function messageOf({ Pass, Name, Function: within, Args = [] }: Remark, place: Place): string {
  const said = Args.map((argument) => Object.values(argument)[0] ?? '').join('');
  const inlined = within === place.function ? '' : `, in @${abridged(within)}`;
  return `${abridged(said.replace(CALL_SITE, '').trim() || Name, 600)} (${Pass}${inlined})`;
}

/** What the passes say of their work, on the instructions of the source. Debug info carries their places through. */
export async function remarksOf(optRun: OptRun, definitions: readonly Definition[]): Promise<Problem[]> {
  const source = new Map(definitions.map((definition) => [definition.name, definition]));
  const stripped = await outputOf(invocationOf({ ...optRun, pipeline: 'verify', hideDebugInfo: true }));
  const { text, places } = withPlaces(stripped, source);
  const tagged = { ...optRun, text, hideDebugInfo: false };
  const remarks = await readRemarks(await outputOf(invocationOf(tagged, '-disable-output', '-pass-remarks-output=-')));
  const problems = new Map<string, Problem>();
  for (const remark of remarks) {
    const nameAt = source.get(remark.Function)?.nameAt;
    const place = places[Number(remark.DebugLoc?.Line) - 1] ?? (nameAt && { at: nameAt, function: remark.Function });
    if (!place || (optRun.only !== undefined && ![place.function, remark.Function].includes(optRun.only))) continue;
    const [{ at }, message] = [place, messageOf(remark, place)];
    const code = CODES[remark.kind];
    problems.set(`${at.start} ${message}`, { at, severity: 'information', code, message });
  }
  return [...problems.values()];
}
