import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startEditor } from '../support/editor';

const TEXT = `define void @f() {
entry:
  br label %done, !dbg !1
done:
  ret void, !dbg !4
}
!1 = !DILocation(line: 6, column: 3, scope: !2)
!2 = distinct !DISubprogram(name: "f", file: !3)
!3 = !DIFile(filename: "a.c", directory: "/irlens/gone")
!4 = !DILocation(line: 7, scope: !5, inlinedAt: !1)
!5 = distinct !DISubprogram(name: "g", file: !6)
!6 = !DIFile(filename: "/irlens/include/b.h", directory: "/irlens/gone")
`;

describe('the links of a hover', () => {
  let editor, root;
  before(async () => {
    editor = await startEditor({ capabilities: { textDocument: { hover: { contentFormat: ['markdown'] } } } });
    root = mkdtempSync(join(tmpdir(), 'irlens-'));
  });
  after(() => {
    editor.stop();
    rmSync(root, { recursive: true });
  });

  async function hover(uri, needle) {
    const document = editor.open(TEXT, { uri });
    return (await document.ask('hover', { position: document.at(needle) })).contents.value;
  }

  function folderWithSource(name) {
    mkdirSync(join(root, name));
    writeFileSync(join(root, name, 'a.c'), '');
    return join(root, name);
  }

  it('lead to the source beside a file with an odd path', async () => {
    for (const name of ['100%', '%41', 'a b#c?d', 'é😀', '(x)[y]']) {
      const folder = folderWithSource(name);
      const shown = await hover(pathToFileURL(join(folder, `${name}.ll`)).href, '!dbg !1');
      assert.ok(shown.startsWith(`[a.c:6:3](<${pathToFileURL(join(folder, 'a.c'))}#L6,3>)`), shown);
      assert.doesNotMatch(shown, /not found/);
    }
  });

  it('lead there however the editor spells the address', async () => {
    const folder = pathToFileURL(folderWithSource('50% off')).pathname;
    const bare = decodeURIComponent(folder);
    for (const uri of [`file://${bare}/100%.ll`, `file:${folder}/a.ll`, `file://localhost${folder}/a.ll`])
      assert.ok((await hover(uri, '!dbg !1')).includes(`(<file://${folder}/a.c#L6,3>)`), uri);
  });

  it('are left out where the address spells no path', async () => {
    for (const uri of ['file:///caf%E9.ll', 'file:///a%2Fb.ll', 'file:///a%00/b.ll', 'untitled:100%'])
      assert.match(await hover(uri, '!dbg !1'), /^a\.c:6:3 in `f`/);
  });

  it('lead to a line of the same document, whatever its address', async () => {
    const addresses = {
      'untitled:Untitled-1': 'untitled:Untitled-1',
      'irlens-opt:/a.ll?id%3D1': 'irlens-opt:/a.ll?id%3D1',
      'file:///100%.ll': 'file:///100%25.ll',
      'file:///a <b>&copy;.ll': 'file:///a%20%3Cb%3E%26copy;.ll',
    };
    for (const [uri, address] of Object.entries(addresses))
      assert.equal(await hover(uri, 'done:'), `\`%done\` is reached from [%entry](<${address}#L3>)`);
  });

  it('give way to a note on each source that is not found', async () => {
    const note = async (uri) => (await hover(uri, '!dbg !4')).split('\n').at(-1);
    assert.equal(await note('file:///irlens/a.ll'), 'Source not found: `/irlens/include/b.h`, `/irlens/gone/a.c`');
    const beside = pathToFileURL(join(folderWithSource('moved'), 'a.ll')).href;
    assert.equal(await note(beside), 'Source not found: `/irlens/include/b.h`');
  });
});
