// Takes screenshots of the packaged extension in VS Code: every scene in both themes, and from them the manual's.
// Name scenes as arguments to take only those.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workbench } from './editor/workbench';

const ALL = join('.vscode-test', 'screenshots');
const THEMES = { dark: 'Default Dark Modern', light: 'Default Light Modern' };
const IN_THE_MANUAL: Record<string, string> = {
  'hover-dark': 'main',
  'steps-light': 'steps',
  'graph-dark': 'graph',
  'proof-dark': 'proof',
};
const ANIMATIONS_MS = 1500;

interface Scene {
  readonly file: string;
  stage(code: Workbench): Promise<void>;
}

const SCENES: Record<string, Scene> = {
  hover: {
    file: 'cuda-rotate.ll',
    async stage(code) {
      await code.hover('= mul nsw', '%7', '1047552');
    },
  },
  fix: {
    file: 'cuda-rotate.ll',
    async stage(code) {
      await code.find('.squiggly-inline-deprecated').waitFor();
      await code.showFixes('rotate.b32', 'rotate.b32');
    },
  },
  preview: { file: 'cuda-rotate.ll', stage: (code) => showDiff(code, 'IR Lens: Preview After Passes') },
  steps: { file: 'known-results.ll', stage: (code) => showDiff(code, 'IR Lens: Preview Pass by Pass') },
  opt: {
    file: 'lit-test.ll',
    async stage(code) {
      await code.run('IR Lens: Preview an opt Pipeline');
      await code.pick('default<O2>');
      await code.press('Go to Pass...');
    },
  },
  proof: {
    file: 'prove.ll',
    async stage(code) {
      await code.find('.codelens-decoration a', 'Prove all').click();
      await code.webview.locator('.parts a').click();
      await code.status('Ln 31,').waitFor();
      await code.find('.monaco-editor.focused').waitFor();
      await code.run('Notifications: Clear All Notifications');
      await code.page.mouse.move(0, 0);
    },
  },
  graph: { file: 'lit-test.ll', stage: (code) => showGraph(code, '%more = icmp') },
  lit: {
    file: 'lit-test.ll',
    async stage(code) {
      await code.click('CHECK: shl', 'shl');
      await code.page.keyboard.type('r');
      await code.find('.codelens-decoration a').click();
      await code.find('.squiggly-error').waitFor();
    },
  },
  nir: { file: 'shader.nir', stage: (code) => showGraph(code, '= imul') },
  ryujit: { file: 'shuffle.jitdump', stage: showVector },
};

async function showVector(code: Workbench): Promise<void> {
  await code.goToLine(30);
  await code.hover('*  CNS_VEC', 'CNS_VEC', 'CNS_VEC');
}

async function showDiff(code: Workbench, command: string): Promise<void> {
  await code.run(command);
  await code.find('.monaco-diff-editor .line-delete').waitFor();
}

async function showGraph(code: Workbench, line: string): Promise<void> {
  await code.click(line, line);
  await code.press('Show Flow Graph');
  await code.webview.locator('.block.current').waitFor();
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
for (const [shade, theme] of Object.entries(THEMES)) {
  const code = await Workbench.start({ settings: { 'workbench.colorTheme': theme, 'breadcrumbs.enabled': false } });
  try {
    for (const name of names) {
      await code.open(SCENES[name].file);
      await code.find('.editor-actions [aria-label*="Preview After Passes"]').waitFor();
      await code.page.waitForTimeout(ANIMATIONS_MS);
      await SCENES[name].stage(code);
      await code.page.waitForTimeout(ANIMATIONS_MS);
      const path = join(ALL, `${name}-${shade}.png`);
      await code.page.screenshot({ path });
      const manualName = IN_THE_MANUAL[`${name}-${shade}`];
      if (manualName) copyFileSync(path, join('docs', 'images', `${manualName}.png`));
      console.log(path);
      await code.reset();
    }
  } finally {
    await code.session.stop();
  }
}
