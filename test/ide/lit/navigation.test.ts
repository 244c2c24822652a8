import assert from 'node:assert/strict';
import { litColouredIn, litNameAt } from '../../../server/src/ide/lit/navigation';
import { open } from '../../support/irlens';

const RUN = '; RUN: FileCheck %s';

/** `^` is the cursor, and `§` stands before each definition. */
function assertDefinitions(...lines) {
  const marked = lines.join('\n');
  const offsetOf = (index) => marked.slice(0, index).replace(/[§^]/g, '').length;
  const name = litNameAt(open(marked.replace(/[§^]/g, '')), offsetOf(marked.indexOf('^')));
  assert.deepEqual(
    name?.definitions.map(({ start }) => start) ?? [],
    [...marked.matchAll(/§/g)].map(({ index }) => offsetOf(index)),
  );
}

describe('names in CHECK lines', () => {
  it('lead from a variable to its latest definition', () => {
    assertDefinitions(RUN, '; CHECK: [[X:a]]', '; CHECK: [[§X:%[[:alnum:]]+]] [[^X]]', '; CHECK: [[X:c]]');
    assertDefinitions(RUN, '; CHECK: s[[[§X:[0-9]+]]:[[Y:.]]]', '; CHECK: [[[^X]]]');
    assertDefinitions(`${RUN} -D§X=1`, '; CHECK: [[^X]]');
  });

  it('lead from a numeric variable', () => {
    assertDefinitions(RUN, '; CHECK: [[#%.8X,§N:]]', '; CHECK: [[#add(0x1,^N)]]');
    assertDefinitions(RUN, '; CHECK: [[#§N:]]', '; CHECK: [[#N:^N+1]]');
  });

  it('lead to the definition in each run that sees the use', () => {
    const runs = [`${RUN} -check-prefixes=ALL,A`, `${RUN} -check-prefixes=ALL,B`];
    assertDefinitions(...runs, '; A: [[§X:a]]', '; B: [[X:b]]', '; A: [[^X]]');
    assertDefinitions(...runs, '; A: [[§X:a]]', '; B: [[§X:b]]', '; ALL: [[^X]]');
  });

  it('lead nowhere from literal text or a line that does not run', () => {
    assertDefinitions(RUN, '; CHECK: [[X:a]]', '; CHECK{LITERAL}: [[^X]]');
    assertDefinitions(RUN, '; CHECK: [[X:a]]', '; COM: CHECK: [[^X]]');
  });

  it('lead from a label to its function', () => {
    const functions = ['define void @f2() {\n  ret void\n}', 'define void §@f() {\n  ret void\n}'];
    for (const label of ['define {{[a@]+}}void @f(', 'f:', '{{.*}}_f: # @PLT'])
      assertDefinitions(RUN, `; CHECK-^LABEL: ${label}`, ...functions);
  });

  it('are coloured only where they run', () => {
    const source = open(`${RUN} --check-prefix=x86\n; x86-NEXT: [[A:.]] [[#B]]\n; CHECK: [[A]]\n`);
    const coloured = litColouredIn(source, { start: 0, end: source.text.length });
    assert.deepEqual(
      coloured.map(({ start, end, colour, shades }) => [source.text.slice(start, end), colour, ...shades].join(' ')),
      ['x86-NEXT: keyword', 'A variable declaration', 'B variable'],
    );
  });
});
