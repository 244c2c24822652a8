import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

const installed = new Map();

function isInstalled(tool) {
  if (!installed.has(tool)) installed.set(tool, !spawnSync(tool, ['--version']).error);
  return installed.get(tool);
}

/** A test that uses programs such as `llvm-as-22` as its reference. It is skipped, and says so, when one is absent. */
export function itWith(tools, title, body) {
  const missing = tools.filter((tool) => !isInstalled(tool));
  if (!missing.length) return it(title, body);
  console.log(`skipped, as ${missing.join(' and ')} is not installed: ${title}`);
  return it.skip(title, body);
}

export const runTool = (tool, args, input) => spawnSync(tool, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

export const assemble = (version, text) => runTool(`llvm-as-${version}`, ['-disable-output', '-'], text);

export function assertAssembles(version, text) {
  const { status, stderr } = assemble(version, text);
  assert.equal(status, 0, `llvm-as-${version}: ${stderr}\n${text}`);
}
