// Programs print their results under lli, before and after rewriting.
import assert from 'node:assert/strict';
import { rewritten } from '../../../support/irlens';
import { itWith, runTool } from '../../../support/llvm';

/** Calls `@f`, which takes and gives `i64`, on each pair, and prints the results. */
const program = (definition, pairs) => `${definition}
@format = constant [6 x i8] c"%llx\\0A\\00"
declare i32 @printf(ptr, ...)
define i32 @main() {
${pairs.map(([a, b], at) => `  %r${at} = call i64 @f(i64 ${a}, i64 ${b})\n  call i32 (ptr, ...) @printf(ptr @format, i64 %r${at})`).join('\n')}
  ret i32 0
}`;

function outputOf(text) {
  const { status, stdout, stderr } = runTool('lli-22', ['-O0', '-'], text);
  assert.equal(status, 0, stderr);
  return stdout
    .trim()
    .split('\n')
    .map((line) => BigInt(`0x${line}`));
}

const pairsOf = (left, right) => left.flatMap((a) => right.map((b) => [a, b]));
const rotatedLeft = (bits, value, by) =>
  BigInt.asUintN(Number(bits), ((value << bits) | value) >> (bits - (((by % bits) + bits) % bits)));

describe('rewritten programs', () => {
  const VALUE = 0x0123456789abcdefn;
  const rotates = [
    ['rotate.b32', 32n, 1n],
    ['rotate.b64', 64n, 1n],
    ['rotate.right.b64', 64n, -1n],
  ];
  for (const [name, bits, direction] of rotates) {
    itWith(['lli-22'], `rotate as llvm.nvvm.${name} does`, () => {
      const pairs = pairsOf([VALUE], [0n, 1n, 31n, 32n, 33n, 63n, 64n, 65n, 127n, 0xffffffffn]);
      const [narrow, widen] = bits === 32n ? ['trunc', 'zext'] : ['bitcast', 'bitcast'];
      const before = program(
        `declare i${bits} @llvm.nvvm.${name}(i${bits}, i32)
define i64 @f(i64 %a, i64 %b) {
  %x = ${narrow} i64 %a to i${bits}
  %by = trunc i64 %b to i32
  %r = call i${bits} @llvm.nvvm.${name}(i${bits} %x, i32 %by)
  %wide = ${widen} i${bits} %r to i64
  ret i64 %wide
}`,
        pairs,
      );
      const after = rewritten(before);
      assert.doesNotMatch(after, /nvvm/);
      const expected = pairs.map(([value, by]) =>
        rotatedLeft(bits, BigInt.asUintN(Number(bits), value), by * direction),
      );
      assert.deepEqual([outputOf(before), outputOf(after)], [expected, expected]);
    });
  }

  itWith(['lli-22'], 'give the same results at the edges of every range that a rule relied on', () => {
    const edges = [0n, 1n, 99n, 100n, 255n, 256n, 32767n, 32768n, 65535n, -32768n, -1n];
    const before = program(
      `declare i64 @llvm.smax.i64(i64, i64)
define i64 @f(i64 noundef %a, i64 noundef %b) {
entry:
  %u = and i64 %a, 65535
  %v = and i64 %b, 65535
  %short = trunc i64 %b to i16
  %s = sext i16 %short to i64
  %unsigned = mul i64 %u, %v
  %signed = mul i64 %u, %s
  %start = xor i64 %unsigned, %signed
  %small = icmp ult i64 %a, 100
  br i1 %small, label %loop, label %done
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i64 [ %start, %entry ], [ %more, %loop ]
  %masked = and i64 %i, 127
  %zero = lshr i64 %i, 7
  %most = call i64 @llvm.smax.i64(i64 %masked, i64 -3)
  %known = icmp ult i64 %i, 100
  %term = select i1 %known, i64 %most, i64 %zero
  %frozen = freeze i64 %term
  %more = add i64 %sum, %frozen
  %next = add i64 %i, 1
  %again = icmp ule i64 %next, %a
  br i1 %again, label %loop, label %done
done:
  %r = phi i64 [ %start, %entry ], [ %more, %loop ]
  ret i64 %r
}`,
      pairsOf(edges, edges),
    );
    const after = rewritten(before);
    assert.doesNotMatch(after, /mul i64|%masked|%zero|%most|%known|freeze/);
    assert.deepEqual(outputOf(after), outputOf(before));
  });
});
