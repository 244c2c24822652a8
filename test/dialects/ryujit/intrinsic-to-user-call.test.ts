import assert from 'node:assert/strict';
import { check } from '../../support/irlens';
import { drawn, findings, integer, rewrite, STYLES, tree, vector } from './trees';

const constant = () => tree('CNS_INT   int    4');
const plain = (node) => ({ ...node, flags: '-----------' });
const intrinsic = (name, ...operands) => tree(`HWINTRINSIC simd16 16 int ${name}`, ...operands.map(plain));
const becomesCall = (root, style?) => findings(drawn(root, style)).includes('1 intrinsic-to-user-call');

describe('intrinsic-to-user-call', () => {
  const SIGNATURES = `AlignRight/3 Blend/3 CarrylessMultiply/3 Compare/3 CompareScalar/3 DotProduct/3 Extract/2
    ExtractVector128/2 GatherVector128/3 GatherVector256/3 GatherMaskVector128/5 GatherMaskVector256/5 Insert/3
    InsertVector128/3 KeygenAssist/2 MultipleSumAbsoluteDifferences/3 Permute/2 Permute2x128/3 Permute4x64/2
    ShiftLeftLogical128BitLane/2 ShiftRightLogical128BitLane/2 Shuffle/2 Shuffle/3 ShuffleHigh/2 ShuffleLow/2`;

  it('fires on each x86 intrinsic that needs an immediate, unless that is constant', () => {
    for (const [name, count] of SIGNATURES.split(/\s+/).map((signature) => signature.split('/'))) {
      const others = Array.from({ length: count - 1 }, vector);
      assert.ok(becomesCall(plain(intrinsic(name, ...others, integer()))), name);
      assert.ok(!becomesCall(intrinsic(name, ...others, constant())), name);
    }
  });

  it('fires on other families only when the flags of the node itself show a call', () => {
    const narrowing = intrinsic('ShiftRightLogicalNarrowingLower', vector(), integer());
    assert.ok(becomesCall(narrowing));
    assert.ok(!becomesCall(plain(narrowing)));
    assert.ok(!becomesCall({ ...narrowing, children: [vector(), tree('CALL      int    C:M')] }));
  });

  it("tells x86's Insert of a constant from Arm64's at a constant index by the flags", () => {
    const insert = intrinsic('Insert', vector(), constant(), integer());
    assert.ok(becomesCall(insert));
    assert.ok(!becomesCall(plain(insert)));
  });

  for (const [why, root] of Object.entries({
    'a shift that takes its count in a register': intrinsic('ShiftRightLogical', vector(), integer()),
    'a shuffle by variable indices': intrinsic('Shuffle', vector(), vector()),
    'a shuffle whose last operand has no type': intrinsic('Shuffle', vector(), tree('LCL_VAR V01')),
    "Arm64's DotProduct": intrinsic('DotProduct', vector(), vector(), vector()),
    'a cast of a constant': intrinsic('Permute', vector(), tree('CAST      int <- ubyte <- int', constant())),
    'a constant without its value': intrinsic('Permute', vector(), tree('CNS_INT')),
    'a bare number': intrinsic('Permute', vector(), tree('4')),
    'dots for the immediate': intrinsic('Permute', vector(), tree('...')),
    'too few operands': intrinsic('Blend', vector(), integer()),
  }))
    it(`leaves ${why}`, () => assert.ok(!becomesCall(root)));

  it('leaves an intrinsic whose last operand is cut off', () =>
    assert.deepEqual(findings('*  HWINTRINSIC simd16 int Extract\n+--*  LCL_VAR   simd16\n+--*  LCL_VAR   int'), []));

  it('keeps the tail, and gives the call flag to the node and its ancestors', () => {
    const root = (body, flags) => ({
      ...tree('ADD       int', plain(integer()), { ...tree(body, plain(vector()), plain(integer())), flags }),
      flags,
    });
    assert.equal(
      rewrite(drawn(root('HWINTRINSIC int    16 ubyte (aux int) Extract', '----G+-----'), STYLES.cse)),
      drawn(root('CALL      int    Extract', '--C-G+-----'), STYLES.cse),
    );
  });

  it('says that the call is a simplified form', () => {
    const [{ message, severity }] = check(drawn(intrinsic('Permute', vector(), integer())), { dialect: 'ryujit' });
    assert.equal(severity, 'information');
    assert.match(message, /\[000002\] is not constant.*simplified form/);
  });
});
