import type { RuleExample } from '../../../rewrite/rule';

const shader = (lines: readonly string[]): string =>
  [
    'shader: MESA_SHADER_COMPUTE',
    'workgroup_size: 64, 1, 1',
    '',
    'impl main {',
    '    block b0:  // preds:',
    ...lines.map((line) => `    ${line}`),
    '               // succs: b1',
    '    block b1:',
    '}',
  ].join('\n');

/** A shader of one block, in a workgroup of 64. Its last line stores the operand that each version ends with. */
export function example(shared: readonly string[], before: readonly string[], after: readonly string[]): RuleExample {
  const version = (lines: readonly string[]): string =>
    shader([...shared, ...lines.slice(0, -1), `           @store_preamble (${lines.at(-1)}) (base=0)`]);
  return { before: version(before), after: version(after) };
}

/** `%0` is at most 63, and `%1` is the constant. */
export const indexAnd = (constant: string): string[] => [
  '32    %0 = @load_local_invocation_index',
  `32    %1 = load_const (${constant})`,
];
