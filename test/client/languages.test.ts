import assert from 'node:assert/strict';
import { servedLanguages } from '../../client/src/languages';

describe('the languages that the client serves', () => {
  it("include another extension's id for .ll, once", () => {
    const installed = [
      { id: 'llvm', extensions: ['.ll'] },
      { id: 'llvm-ir', extensions: ['.ll'] },
      { id: 'c', extensions: ['.c'] },
      { id: 'log' },
    ];
    assert.deepEqual(servedLanguages(installed), ['llvm', 'nir', 'ryujit', 'llvm-ir']);
  });

  it('leave out scanners, whose files end in .ll too', () => {
    assert.deepEqual(servedLanguages([{ id: 'flex', extensions: ['.l', '.ll'] }]), ['llvm', 'nir', 'ryujit']);
  });
});
