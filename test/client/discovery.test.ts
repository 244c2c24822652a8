import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { entriesIn } from '../../client/src/tests/discovery';
import { scratchFolder } from '../cli/scratch';

describe('the tests in a folder', () => {
  const scratch = scratchFolder();
  const TEST = '; RUN: true\n';

  it('are its .ll files with a RUN line, and its folders that hold one', async () => {
    scratch.save('late.ll', `${'; a note\r\n'.repeat(1638)}${TEST}`);
    scratch.save('deep/er/a.ll', TEST);
    scratch.save('program.ll', '@s = constant [10 x i8] c"; DRY RUN:"\n');
    for (const name of ['a.c', 'a.irlens-1.ll', 'only/Inputs/a.ll', 'Output/a.ll', '.git/a.ll'])
      scratch.save(name, TEST);
    symlinkSync(scratch.path, join(scratch.path, 'circle'), 'junction');
    assert.deepEqual(await entriesIn(scratch.path), [{ name: 'late.ll', runLine: 1638 }, { name: 'deep' }]);
    assert.deepEqual(await entriesIn(scratch.path, new Set(['deep', 'gone.ll'])), [{ name: 'deep' }]);
    assert.deepEqual(await entriesIn(join(scratch.path, 'gone')), []);
  });
});
