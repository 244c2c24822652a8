import { useWorkbench } from './fixture';

const FILES = {
  'wrong.ll': `target datalayout = "e-i64:64-S128"
%pair = type { i8, i64 }

define i32 @f(i32 %n) {
  %slot = alloca %pair
  %count = or i32 %n, 32
  %shifted = shl nuw i32 1, %count
  ret i32 %shifted
}
`,
};

describe('findings and look-ups in VS Code', () => {
  let code;
  useWorkbench((workbench) => (code = workbench), {}, FILES);

  it('warns of poison with its reason, and explains a flag and a type', async () => {
    await code.openServed('wrong.ll');
    await code.find('.squiggly-warning').waitFor();
    await code.hover('%shifted = shl', 'shl', '%shifted is always poison');
    await code.find('.monaco-hover', 'bitwise or').waitFor();
    await code.page.keyboard.press('Escape');
    await code.hover('%shifted = shl', 'nuw', 'a set bit is shifted out');
    await code.page.keyboard.press('Escape');
    await code.hover('%slot = alloca', '%pair', 'Field 1 at offset 8');
  });
});
