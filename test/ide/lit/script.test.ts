import assert from 'node:assert/strict';
import { scriptOf } from '../../../server/src/ide/lit/script';
import { substitute, unknownSubstitutionsIn } from '../../../server/src/ide/lit/substitutions';
import { open } from '../../support/irlens';

const PATHS = { saved: '/d/a.ll', current: '/c/a.ll', folder: '/d', name: 'a.ll', scratchFolder: '/o' };
const commandsOf = (...lines) => scriptOf(open(lines.join('\n')).document, () => 7).commands.map(({ text }) => text);

describe('RUN lines', () => {
  it('are joined, and stop at END.', () =>
    assert.deepEqual(commandsOf('; RUN: a \\ ', '; RUN:  b %(line+1)', '; RUN: c', '; END.', '; RUN: d'), [
      'a b 8',
      'c',
    ]));

  it('are not found in the strings of a program', () =>
    assert.deepEqual(commandsOf('@s = constant [10 x i8] c"; DRY RUN:"'), []));

  it('use the definitions in force', () => {
    const lines = ['; DEFINE: %{o} = 1', '; DEFINE: %{run} = opt \\', '; DEFINE: -O%{o}', '; RUN: %{run}'];
    assert.deepEqual(commandsOf(...lines, '; REDEFINE: %{o} = 2', '; RUN: %{run}'), ['opt -O1', 'opt -O2']);
  });

  for (const [written, expected] of [
    ['%s %S/x %p %t.bc %t2 %/t', '/c/a.ll /d/x /d /o/a.ll.tmp.bc /o/a.ll.tmp2 /o/a.ll.tmp'],
    ['diff %s.expected %basename_t', 'diff /d/a.ll.expected a.ll'],
    ['grep %%s %lli %shlibext %triple', 'grep %s lli %shlibext %triple'],
    ['a %if x %{b%} %else %{c %s%}', 'a c /c/a.ll'],
    ['%if !x && (y || !z) %{a%if y %{b%}%} %else %{c%}', 'a'],
    ['%if target={{x(86)?-.*}} %{a%}', ''],
  ])
    it(`turn '${written}' into '${expected}'`, () => assert.equal(substitute(written, PATHS), expected));

  it('name what only a suite can define', () =>
    assert.deepEqual(unknownSubstitutionsIn('%gold %s %%x %t.o %{mine} %lli'), ['%gold', '%{mine}']));
});
