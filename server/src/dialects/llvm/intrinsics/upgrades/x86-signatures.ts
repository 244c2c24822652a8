/** The x86 intrinsics that live on, with other types or under another name. */
import { integerBitsOf, scalarOf, structType, type FunctionType } from '../../model/types';
import { I32, I64 } from './operand';
import { renamedTo, RETYPED, takes, withoutPrefix, type Upgrade } from './upgrade';

const multipliesWords = ({ parameters }: FunctionType): boolean =>
  !!parameters[1] && integerBitsOf(parameters[1]) === 32;

const hasFloatsAt =
  (index: number) =>
  ({ parameters }: FunctionType): boolean =>
    !!parameters[index] && scalarOf(parameters[index]).kind === 'float';

export const X86_SIGNATURE_UPGRADES: readonly Upgrade[] = [
  { names: 'seh.recoverfp', ...renamedTo('eh.recoverfp') },
  { names: 'sse41.ptest(c|z|nzc)', when: hasFloatsAt(0), use: 'operands of <2 x i64>', build: RETYPED },
  { names: 'xop.vpermil2p[sd](.256)?', when: hasFloatsAt(2), use: 'integers as the selector', build: RETYPED },
  {
    names: 'sse41.(insertps|dpp[sd]|mpsadbw) avx.dp.ps.256 avx2.mpsadbw',
    when: ({ parameters }) => parameters.at(-1)?.key === 'i32',
    use: 'an i8 as the last argument',
    build: RETYPED,
  },
  {
    names: 'xop.vfrcz.s[sd]',
    when: takes(2),
    use: 'only the second argument',
    build: (ir, _unused, x) => ir.call(withoutPrefix(ir), [x]),
  },
  {
    names: 'rdtscp',
    when: takes(1),
    use: 'the second field of its result in place of the pointer',
    build(ir, pointer) {
      const both = ir.call('x86.rdtscp', [], structType([I64, I32]));
      ir.store(ir.field(both, 1), pointer, { alignment: 1 });
      return ir.field(both, 0);
    },
  },
  {
    names: 'avx512.mask.cmp.p[sd].(128|256|512)',
    when: ({ returns }) => returns.kind === 'integer',
    use: 'vectors of i1 as the masks',
  },
  {
    names: 'avx512bf16.(cvtne2ps2bf16.(128|256|512)|cvtneps2bf16.(256|512)|mask.cvtneps2bf16.128)',
    when: ({ returns }) => integerBitsOf(returns) === 16,
    since: 16,
    use: 'bfloat in place of integers',
    build: RETYPED,
  },
  {
    names: 'avx512bf16.dpbf16ps.(128|256|512)',
    when: multipliesWords,
    since: 16,
    use: 'bfloat in place of integers',
    build: RETYPED,
  },
  {
    names: `
      avx512.vpdp(busd|wssd)s?.(128|256|512) avx2.vpdp(bssd|bsud|buud|wsud|wusd|wuud)s?.(128|256)
      avx10.vpdp(bssd|bsud|buud|wsud|wusd|wuud)s?.512`,
    when: multipliesWords,
    since: 22,
    use: 'factors with lanes of their own width',
    build: RETYPED,
  },
];
