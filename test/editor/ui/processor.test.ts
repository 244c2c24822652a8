import type { Workbench } from '../../../scripts/editor/workbench';
import { fixture } from '../../support/fixtures';
import { GONE, useWorkbench } from './fixture';

const REDUCE = fixture('cuda-reduce.ll');

describe('a user whose processor lacks an instruction', () => {
  let code: Workbench;
  useWorkbench(
    (workbench: Workbench) => (code = workbench),
    {},
    { 'reduce.ll': REDUCE, 'older.ll': REDUCE.replaceAll('sm_80', 'sm_70') },
  );

  it('tries an older processor, reads what the call needs, and goes back', async () => {
    await code.openServed('reduce.ll');
    await code.status('Processor: sm_80').click();
    await code.pick('sm_70');
    await code.status('Processor: sm_70 (trying)').waitFor();
    await code.find('.squiggly-warning').waitFor();
    await code.hover('call i32 @llvm.nvvm.redux', 'redux', 'needs sm_80 and PTX 7.0; this function is for sm_70');
    await code.find('.monaco-hover', 'LLVM 22 compiles it for NVPTX').waitFor();

    await code.status('Processor: sm_70').click();
    await code.pick('auto');
    await code.status('Processor: sm_80').waitFor();
    await code.find('.squiggly-warning').waitFor(GONE);
  });

  it('marks a function for the processor that its call needs', async () => {
    await code.openServed('older.ll');
    await code.find('.squiggly-warning').waitFor();
    await code.showFixes('call i32 @llvm.nvvm.redux', 'redux');
    await code.find('.action-widget .monaco-list-row', 'Mark this function as for sm_80').waitFor();
    await code.page.keyboard.press('Enter');
    await code.status('Processor: sm_80').waitFor();
    await code.find('.squiggly-warning').waitFor(GONE);
  });
});
