import assert from 'node:assert/strict';
import { itAccepts, itRejects, releasesAccepting, summaryOf } from '../../../support/slips';

describe('debug-info nodes', () => {
  itRejects([
    ['!0 = !DILocation(line: 1)', '!DILocation', /needs the field 'scope'/],
    ['!0 = !DILocation(line: 1, line: 2, scope: !{})', 'line:', /given twice/],
    ['!0 = !DILocation(column: 65536, scope: !{})', '65536', /between 0 and 65535/],
    ['!0 = !DILocation(line: -1, scope: !{})', '-1', /between 0 and 4294967295/],
    ['!0 = !DILocation(scope: null)', 'null', /cannot be null/],
    ['!0 = !DILocation(!{})', '!{}', /name of a field/],
    ['!0 = !DIBasicType(name: 1)', '1', /Expected a string for 'name'/],
    ['!0 = !DIBasicType(tag: 1 | 2)', '1 | 2', /DW_TAG_/],
    ['!0 = !DINamespace(scope: null, exportSymbols: yes)', 'yes', /'true' or 'false'/],
    ['!0 = !DISubprogram(spFlags: DISPFlagPure | DISPFlagDefinition)', '!DISubprogram', /'distinct'/],
    ['!0 = !DIFile(filename: "a", directory: "", checksum: "0")', '!DIFile', /go together/],
    ['!0 = !{!DISubrange(stride: !DIExpression(DW_OP_deref, -1))}', '-1', /An operand/],
  ]);

  itAccepts([
    '!0 = !DILocation(column: 65535, line: u0x10, scope: !{!{}, null})',
    '!0 = !DISubprogram(spFlags: 0, flags: DIFlagPublic | 64, thisAdjustment: -8)',
    '!0 = !DITemplateValueParameter(value: i32 7)',
    '!0 = !GenericDINode(tag: 3, operands: {null, !{}})',
    '!0 = !DIEnumerator(name: "a", value: -340282366920938463463374607431768211456)',
  ]);

  it('only warns about a word that a later release may have', () => {
    assert.deepEqual(summaryOf('!0 = !DILocation(scpe: !{})'), ['warning scpe scope']);
    assert.deepEqual(summaryOf('!0 = !DILocaton(scope: !{})'), ['warning !DILocaton !DILocation']);
    assert.deepEqual(summaryOf('!0 = !DIBasicType(encoding: DW_ATE_signd)'), ['warning DW_ATE_signd DW_ATE_signed']);
  });

  it('knows the releases of nodes, fields and values', () => {
    assert.deepEqual(releasesAccepting('!0 = !DISubrangeType()'), [21, 22]);
    assert.deepEqual(releasesAccepting('!0 = !DIBasicType(dataSize: 8)'), [22]);
    assert.deepEqual(releasesAccepting('!0 = !DIBasicType(size: !{})'), [21, 22]);
    assert.deepEqual(releasesAccepting('!0 = !DIBasicType(flags: DIFlagNameIsSimplified)'), [22]);
  });
});

const inFunction = (instruction) => `define void @f(ptr %p, i1 %c) { ${instruction} ret void }`;
const attached = (instruction, attachment, message) => [
  inFunction(`${instruction}, ${attachment}`),
  attachment,
  message,
];

describe('attachments', () => {
  itRejects([
    attached('load i8, ptr %p', '!range !{i8 1}', /pairs/),
    attached('load i8, ptr %p', '!range !{i16 1, i16 2}', /'i16', but the value is 'i8'/),
    attached('load i8, ptr %p', '!range !{i8 1, i8 2, i8 2, i8 4}', /may not touch/),
    attached('load i8, ptr %p', '!nonnull !{}', /applies to a pointer/),
    attached('load ptr, ptr %p', '!align !{i64 3}', /power of two/),
    attached('select i1 %c, i8 1, i8 2', '!prof !{!"branch_weights", i32 1}', /2 branch weights, not 1/),
    attached('load i8, ptr %p', '!noalias !{!"scope"}', /only nodes/),
  ]);

  itAccepts([
    inFunction('load i8, ptr %p, !range !{i8 -2, i8 0, i8 3, i8 -100}'),
    inFunction('load <2 x i8>, ptr %p, !range !{i8 zeroinitializer, i8 2}'),
    inFunction('load i8, ptr %p, !range !{}, !range !{i8 0, i8 2}'),
    inFunction('select i1 %c, i8 1, i8 2, !prof !{!"branch_weights", !"expected", i32 1, i32 9}'),
  ]);
});

describe('module flags', () => {
  itRejects([
    ['!llvm.module.flags = !{!0} !0 = !{i32 1, !"a"}', '!0', /a behaviour, a name and a value/],
    ['!llvm.module.flags = !{!0} !0 = !{i32 7, !"a", !"b"}', '!0', /must be an integer/],
    ['!llvm.module.flags = !{!0, !1} !0 = !{i32 1, !"a", i32 1} !1 = !{i32 1, !"a", i32 2}', '!1', /given twice/],
  ]);
});
