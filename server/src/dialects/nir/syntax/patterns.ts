// Which tokens can stand where on a line. In each mode the first pattern that matches wins.
import { kindOf } from './grammar';

export type Mode =
  | 'head'
  | 'operation'
  | 'operands'
  | 'condition'
  | 'phi'
  | 'intrinsic'
  | 'sources'
  | 'indices'
  | 'texture'
  | 'variable'
  | 'path'
  | 'cast'
  | 'callee'
  | 'function'
  | 'parameters'
  | 'declaration'
  | 'declared'
  | 'key'
  | 'arguments'
  | 'rest';

/** Stand-ins for a token kind: no token, the keyword or mark that the text spells, and the name of an operation. */
export const COMMENT = -1;
export const SPELT = -2;
export const OPCODE = -3;

export interface Pattern {
  readonly regex: RegExp;
  readonly kind: number;
  readonly next?: Mode;
}

const pattern = (regex: RegExp, kind: string | number, next?: Mode): Pattern => ({
  regex: new RegExp(regex, 'my'),
  kind: typeof kind === 'string' ? kindOf(kind) : kind,
  next,
});

const LITERAL = /[-+]?(?:0x *[\da-fA-F]+|\d+(?:\.\d+)?(?:e[-+]?\d+)?|nan(?:\(\w+\)|\b)|inf\b)|true\b|false\b/;
export const INLINE_CONSTANT = new RegExp(`\\((?:${LITERAL.source})(?:, *(?:${LITERAL.source})){0,15}\\)`, 'y');

const VALUE = /%\d+|ssa_\d+\b/;
const REGISTER = /r\d+\b/;
const WORD = /[A-Za-z_]\w*/;

/** Debug builds and the validator add notes to a line, which count as comments. */
const comment = pattern(/\/\/.*|\/\*.*?(?:\*\/|$)|\(pass_flags: \w+\)|error: .*/, COMMENT);
const value = pattern(VALUE, 'value');
const register = pattern(REGISTER, 'register');
const blockName = pattern(/(?:b|block_)\d+\b/, 'blockName');
const literal = pattern(LITERAL, 'literal');
const suffix = pattern(/\.\w+/, 'suffix');
const intrinsicName = pattern(/@\w+/, 'intrinsicName', 'indices');
const mark = pattern(/[,=(){}:[\]!&*+-]/, SPELT);
const text = pattern(/\w+|[^\w\s%/]+|\S/, 'text');

const OPERANDS = [value, comment, suffix, literal, mark, blockName, register, pattern(WORD, SPELT)];

export const PATTERNS: Readonly<Record<Mode, readonly Pattern[]>> = {
  head: [
    value,
    pattern(/=/, '=', 'operation'),
    pattern(/(?<!\[)(?:vec\d+(?: +\d+|(?= +ssa_))|\d+(?:x\d+)?)\b/, 'shape'),
    comment,
    intrinsicName,
    blockName,
    register,
    pattern(/(?:call|cmat_call_\w+)\b/, 'callName', 'callee'),
    pattern(WORD, OPCODE),
    pattern(/(?<=%\d+)\..{0,200}?(?= += )/, 'debugName'),
    suffix,
    literal,
    mark,
  ],
  operation: [pattern(WORD, OPCODE), intrinsicName, pattern(/\(\w+\)/, 'resultType', 'texture'), comment],
  operands: OPERANDS,
  // Mesa prints a hint as a comment before the brace: `if %1  // flatten {`.
  condition: [pattern(/\/\/[^{\r\n]*/, COMMENT), pattern(/\{/, '{', 'operands'), ...OPERANDS],
  // A phi may name a value before its definition does, and has no swizzles.
  phi: [pattern(/(?<=%\d+)\.[^\s,]*/, 'debugName'), ...OPERANDS],
  // The oldest intrinsics on variables have values among their indices.
  intrinsic: [
    pattern(/\w+_var(?:_\w+)?\b|var_\w+/, 'word', 'arguments'),
    pattern(WORD, 'intrinsicName', 'indices'),
    comment,
  ],
  sources: [pattern(/\)/, ')', 'indices'), ...OPERANDS],
  // Either group is left out when it is empty, so the sources are known by the values in them.
  indices: [
    comment,
    pattern(/\((?=r\d+\b|[^()\r\n]*(?:%\d|\bssa_\d))/, '(', 'sources'),
    pattern(/\((?:[^/\r\n]|\/(?!\/)){0,4000}\)/, 'indices'),
  ],
  texture: [pattern(WORD, 'word', 'arguments')],
  variable: [pattern(/(?<=&)\S+/, 'name', 'rest'), pattern(/&(?= )/, '&', 'rest'), mark],
  path: [pattern(/->|\]/, SPELT, 'rest'), ...OPERANDS],
  cast: [
    pattern(VALUE, 'value', 'rest'),
    pattern(REGISTER, 'register', 'rest'),
    pattern(/\(.{1,1000}?\*\)/, 'pointerType'),
  ],
  callee: [pattern(VALUE, 'value', 'arguments'), pattern(/\S+/, 'name', 'arguments')],
  function: [pattern(/\S*[^\s{]/, 'name', 'parameters')],
  parameters: [pattern(/[\w@#][\w@#, ]*(?=\{)/, 'text', 'operands'), ...OPERANDS],
  // The name of a variable is the last word before its location, its initialiser or the end of the line.
  declaration: [pattern(/[^(=\r\n]*?(?= \S*(?: \(| =| \/[/*]| ?$))/, 'text', 'declared'), pattern(/.+/, 'text')],
  declared: [pattern(/[^\s(=]\S*/, 'name', 'rest'), pattern(/.+/, 'text')],
  key: [pattern(/[^:\r\n]+:/, 'key', 'rest')],
  arguments: [value, comment, pattern(/(?<=[\d)])\.[a-z]+/, 'suffix'), text],
  rest: [comment, text],
};

const MODES_AFTER: Readonly<Record<string, Mode>> = {
  if: 'condition',
  loop: 'condition',
  goto: 'operands',
  load_const: 'operands',
  phi: 'phi',
  intrinsic: 'intrinsic',
  deref_var: 'variable',
  deref_struct: 'path',
  deref_array: 'path',
  deref_ptr_as_array: 'path',
  deref_cast: 'cast',
  impl: 'function',
  preamble: 'function',
  decl_function: 'declared',
  decl_var: 'declaration',
  decl_reg: 'rest',
  aluName: 'operands',
  word: 'arguments',
};

/** The mode that the first word of a line or of an operation leads to, by its kind. */
export const MODE_AFTER: ReadonlyMap<number, Mode> = new Map(
  Object.entries(MODES_AFTER).map(([name, mode]) => [kindOf(name), mode]),
);
