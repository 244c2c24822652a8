/** The fields and enumerators of debug-info nodes. They describe the program, so a release may go without one. */
import type { Tokens } from '../../../../syntax/tokens';
import { insert, replace } from '../../../../text/edit';
import { Kind } from '../../syntax/grammar';
import { endOfField, firstField, nextField, NodeFields, spanOver } from '../../verify/metadata/node-fields';
import { debugInfoNodeAt, type Field } from '../../vocabulary/debug-info';
import { EVERY_RELEASE, includes } from '../../vocabulary/releases';
import { nodeHeadsIn } from '../search';
import type { Piece, Step } from '../step';
import { dropItem, replaceRun, runOf } from '../token-edits';

/** For an enumerator that a release lacks: its nearest kin, or else its number in DWARF. */
const STAND_INS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    DW_LANG_C17: 'DW_LANG_C11',
    DW_LANG_C_plus_plus_17: 'DW_LANG_C_plus_plus_14',
    DW_LANG_C_plus_plus_20: 'DW_LANG_C_plus_plus_14',
    DW_LANG_HIP: 'DW_LANG_C_plus_plus_14',
    DW_LANG_SYCL: 'DW_LANG_C_plus_plus_14',
    DW_LANG_OpenCL_C: 'DW_LANG_OpenCL',
    DW_LANG_OpenCL_CPP: 'DW_LANG_OpenCL',
    DW_LANG_CPP_for_OpenCL: 'DW_LANG_OpenCL',
    DW_LANG_Fortran: 'DW_LANG_Fortran08',
    DW_LANG_Fortran18: 'DW_LANG_Fortran08',
    DW_LANG_Ada: 'DW_LANG_Ada95',
    DW_LANG_Ada2005: 'DW_LANG_Ada95',
    DW_LANG_Ada2012: 'DW_LANG_Ada95',
    DW_LANG_Cobol: 'DW_LANG_Cobol85',
    DW_LANG_Pascal: 'DW_LANG_Pascal83',
    DW_LANG_Assembly: 'DW_LANG_Mips_Assembler',
    DW_LANG_Kotlin: '38',
    DW_LANG_Zig: '39',
    DW_LANG_Crystal: '40',
    DW_LANG_C_sharp: '50',
    DW_LANG_Mojo: '51',
    DW_LANG_GLSL: '52',
    DW_LANG_GLSL_ES: '53',
    DW_LANG_HLSL: '54',
    DW_LANG_Metal: '61',
    DW_LANG_Ruby: '64',
    DW_LANG_Move: '65',
    DW_LANG_Hylo: '66',
    DW_CC_LLVM_DeviceKernel: 'DW_CC_LLVM_OpenCLKernel',
    DW_CC_LLVM_OpenCLKernel: 'DW_CC_LLVM_DeviceKernel',
    Apple: 'Default',
  }),
);

/** Tags that every release parses, but whose verifier throws away all debug info if a derived type has one too early. */
const DERIVED_TAGS: ReadonlyMap<string, readonly [since: number, older: string]> = new Map([
  ['DW_TAG_variable', [18, 'DW_TAG_member']],
  ['DW_TAG_template_alias', [19, 'DW_TAG_typedef']],
]);

/** A field between two tokens, its label first. */
interface Written {
  readonly tokens: Tokens;
  readonly label: number;
  readonly end: number;
}

const knows = (release: number, { words }: Field, word: string): boolean => includes(words?.get(word) ?? 0, release);

function changing(tokens: Tokens, token: number, text: string): Piece {
  const at = tokens.spanOf(token);
  return { at, title: `Change to '${text}'`, edits: [replace(at, text)] };
}

function dropping({ tokens, label, end }: Written): Piece {
  const title = `Drop the field '${tokens.textOf(label).slice(0, -1)}'`;
  return { at: spanOver(tokens, label, end), title, edits: [dropItem(runOf(tokens, label, end))] };
}

/** DWARF 6 names a language and its version apart. */
function* asOldLanguage({ tokens, label, end }: Written, language: Field, release: number): Iterable<Piece> {
  const word = tokens.textOf(label + 1).replace('DW_LNAME_', 'DW_LANG_');
  const older = knows(release, language, word) ? word : STAND_INS.get(word);
  const edits = [replaceRun(runOf(tokens, label, end), `language: ${older}`)];
  if (older) yield { at: spanOver(tokens, label, end), title: `Change to 'language: ${older}'`, edits };
}

function* ofEnumerators(written: Written, field: Field, release: number): Iterable<Piece> {
  const { tokens, label, end } = written;
  for (let token = label + 1; token < end; token += 2) {
    const word = tokens.textOf(token);
    if (!field.words?.has(word) || knows(release, field, word)) continue;
    const standIn = STAND_INS.get(word);
    if (standIn) yield changing(tokens, token, standIn);
    else if (field.combines && end > label + 2)
      yield { at: tokens.spanOf(token), title: `Drop '${word}'`, edits: [dropItem(runOf(tokens, token), Kind.bar)] };
    else if (field.combines || field.name === 'cc') yield dropping(written);
  }
}

function* ofNode(tokens: Tokens, head: number, release: number): Iterable<Piece> {
  const { kinds, codes, starts, ends } = tokens;
  const node = debugInfoNodeAt(codes, starts[head] + 1, ends[head]);
  if (!node || !includes(node.releases, release)) return;
  for (let label = firstField(tokens, head), end; label >= 0; label = nextField(tokens, end)) {
    end = endOfField(tokens, label);
    const field = kinds[label] === Kind.labelName && node.labelled.get(codes, starts[label], ends[label] - 1);
    if (!field || (field.releases === EVERY_RELEASE && !field.words)) continue;
    const written = { tokens, label, end };
    if (includes(field.releases, release)) yield* ofEnumerators(written, field, release);
    else if (field.name === 'sourceLanguageName') yield* asOldLanguage(written, node.fields.get('language')!, release);
    else yield dropping(written);
    const isDerivedTag = field.name === 'tag' && node.name === '!DIDerivedType';
    const [since = 0, older] = (isDerivedTag && DERIVED_TAGS.get(tokens.textOf(label + 1))) || [];
    if (release < since) yield changing(tokens, label + 1, older!);
  }
  if (node.name === '!DISubrange' && release < 19) yield* unknownCount(tokens, head);
}

/** Before LLVM 19 an array of unknown length says so. */
function* unknownCount(tokens: Tokens, head: number): Iterable<Piece> {
  const fields = new NodeFields(tokens, head);
  if (fields.has('count') || fields.has('upperBound')) return;
  const edits = [insert(tokens.ends[head + 1], firstField(tokens, head) < 0 ? 'count: -1' : 'count: -1, ')];
  yield { at: tokens.spanOf(head), title: "Add 'count: -1'", edits };
}

export const debugFields: Step = {
  id: 'debug-info',
  *find(unit, release) {
    for (const head of nodeHeadsIn(unit)) yield* ofNode(unit.chunk.tokens, head, release);
  },
};
