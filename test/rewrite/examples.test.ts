import assert from 'node:assert/strict';
import { catalogue } from '../../server/src/ide/catalogue';
import { runsOnRequest } from '../../server/src/rewrite/rule';
import { allDiagnosticsOf, errorsIn, open, rewritten } from '../support/irlens';
import { assertAssembles, itWith } from '../support/llvm';

const definitions = catalogue().flatMap((entry) => entry.definitions);

describe("every rule's example", () => {
  for (const { dialect, rule } of definitions) {
    it(`${rule.id} in ${dialect.name} fires, gives its result, and then rests`, () => {
      const { before, after = before } = rule.example;
      const options = { dialect: dialect.id, ...rule.example.options };
      const severities = new Map(runsOnRequest(rule) ? [[rule.id, rule.severity]] : []);
      assert.ok(allDiagnosticsOf(open(before, { ...options, severities })).some(({ code }) => code === rule.id));
      assert.equal(rewritten(before, { ...options, passes: [rule.id] }).trimEnd(), after.trimEnd());
      assert.deepEqual(errorsIn(after, options), []);
      assert.equal(rewritten(after, { ...options, passes: [rule.id] }), after);
    });
  }

  itWith(['llvm-as-15', 'llvm-as-22'], 'in LLVM IR assembles, before and after', () => {
    for (const { rule } of definitions.filter(({ dialect }) => dialect.id === 'llvm'))
      for (const text of [rule.example.before, rule.example.after].filter(Boolean))
        for (const version of [15, 22]) assertAssembles(version, text);
  });
});
