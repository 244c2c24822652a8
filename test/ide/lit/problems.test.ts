import assert from 'node:assert/strict';
import { litProblems } from '../../../server/src/ide/lit/problems';
import { open } from '../../support/irlens';

const RUN = '; RUN: opt -S %s | FileCheck %s';
const summaryOf = (source) =>
  litProblems(source)
    .filter(({ code }) => /^check-(suffix|colon|prefix)$/.test(code))
    .map(({ at, code, suggestion }) => [code, source.text.slice(at.start, at.end), suggestion]);
const problemsIn = (...lines) => summaryOf(open(lines.join('\n')));

describe('directives that never run', () => {
  for (const [line, ...expected] of [
    ['; CHECK-NXET: ret', 'check-suffix', 'CHECK-NXET', 'CHECK-NEXT'],
    ['; CHECK-LABLE: @f', 'check-suffix', 'CHECK-LABLE', 'CHECK-LABEL'],
    ['; CHECK_NOT: ret', 'check-suffix', 'CHECK_NOT', 'CHECK-NOT'],
    ['; CHECK-dag: ret', 'check-suffix', 'CHECK-dag', 'CHECK-DAG'],
    ['; CHECKNEXT: ret', 'check-suffix', 'CHECKNEXT', 'CHECK-NEXT'],
    ['; CHECK-COUNT2: ret', 'check-suffix', 'CHECK-COUNT2', 'CHECK-COUNT-2'],
    ['; CHECK-NEXT ret void', 'check-colon', 'CHECK-NEXT', 'CHECK-NEXT:'],
    ['; CHECK-EMPTY', 'check-colon', 'CHECK-EMPTY', 'CHECK-EMPTY:'],
    ['; CHECK mov r0, r1', 'check-colon', 'CHECK', 'CHECK:'],
    ['; CHECK : ret', 'check-colon', 'CHECK :', 'CHECK:'],
    ['; CHECK; ret', 'check-colon', 'CHECK;', 'CHECK:'],
    ['; CHEKC: ret', 'check-prefix', 'CHEKC', 'CHECK'],
    ['; CHECK-NEON: vadd', 'check-prefix', 'CHECK-NEON', undefined],
    ['; CHECK-NOOPT: ret', 'check-prefix', 'CHECK-NOOPT', undefined],
    ['; AVX-NEXT: ret', 'check-prefix', 'AVX', undefined],
    ['; AVX: add [[X]]', 'check-prefix', 'AVX', undefined],
  ])
    it(`include '${line}'`, () => assert.deepEqual(problemsIn(RUN, line), [expected]));

  for (const line of [
    '; CHECK-COUNT-2: ret',
    '; CHECK-NEXT{LITERAL}: [[1]]',
    '; COM: CHECK-NXET: ret',
    '; OTHER-NEXT: CHECK: ret',
    '; CHECK that @f is inlined',
    '; CHECK-NOT lines keep @f out',
    '; Check: nothing folds',
    '; ARM: needs a second register',
    '; TODO-NEXT: ret',
    '; FIXME: add [[X]]',
    '; XCHECK-NEXT: ret',
    '; CHECKx: ret',
    '; UNSUPPORTED: target={{.*windows.*}}',
  ])
    it(`do not include '${line}'`, () => assert.deepEqual(problemsIn(RUN, line), []));

  for (const run of [
    '; no RUN line',
    '; RUN: FileCheck %s -check-prefix AVX',
    '; RUN: FileCheck %s \\\r\n; RUN:   --check-prefixes="SSE,AVX"\r',
    '; DEFINE: %{p} = AVX\n; RUN: FileCheck %s --check-prefix=%{p}',
    '; RUN: FileCheck %s --check-prefix=%suite_prefix',
    '; RUN: FileCheck %s %suite_flags',
    '; RUN: %check_all %s',
    "; RUN: sed 's/AVX/CHECK/' %s > %t && FileCheck %t",
    `${RUN}\n; RUNX: llc %s | FileCheck %s --check-prefix=AVX`,
  ])
    it(`spare AVX after ${JSON.stringify(run)}`, () => assert.deepEqual(problemsIn(run, '; AVX-NEXT: ret'), []));

  it('include CHECK, once, when every RUN line names another prefix or none calls FileCheck', () => {
    for (const run of [`${RUN} --check-prefix=AVX`, '; RUN: llc %s'])
      assert.deepEqual(problemsIn(run, '; CHECK: a', '; CHECK-NEXT: b'), [['check-prefix', 'CHECK', undefined]]);
  });

  it('follow an edit to a RUN line far away', () => {
    const source = open(`${RUN}\n${'define void @f() {\n  ret void\n}\n'.repeat(3)}; AVX-NEXT: ret\n`);
    assert.deepEqual(summaryOf(source), [['check-prefix', 'AVX', undefined]]);
    source.edit([{ start: RUN.length, end: RUN.length, text: ' -check-prefix=AVX' }]);
    assert.deepEqual(summaryOf(source), []);
  });
});
