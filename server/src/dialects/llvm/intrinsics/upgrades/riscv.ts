import { callWithCasts, RETYPED, type Upgrade } from './upgrade';

/** These were overloaded on the width of a register, and now work on 32 bits. */
const narrowed = (name: string, suffixes: string): Upgrade => ({
  names: `${name}.${suffixes}`,
  since: 17,
  needsItsBackEnd: true,
  use: `llvm.riscv.${name}`,
  build: (ir) => callWithCasts(ir, `riscv.${name}`),
});

export const RISCV_UPGRADES: readonly Upgrade[] = [
  {
    names: 'aes32[de]sm?i',
    when: ({ parameters }) => parameters[2]?.key === 'i8',
    since: 17,
    use: 'an i32 as the last argument',
    build: RETYPED,
  },
  ...['sm4ks', 'sm4ed'].map((name) => narrowed(name, 'i(32|64)')),
  ...['sha256sig0', 'sha256sig1', 'sha256sum0', 'sha256sum1', 'sm3p0', 'sm3p1'].map((name) => narrowed(name, 'i64')),
];
