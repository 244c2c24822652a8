import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** VS Code calls this in its extension host. */
export async function run() {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({
    timeout: 120_000,
    slow: 20_000,
    failZero: true,
    color: false,
    forbidPending: Boolean(process.env.CI),
  });
  for (const file of readdirSync(__dirname).sort())
    if (file.endsWith('.test.cjs')) mocha.addFile(join(__dirname, file));
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} editor tests failed`);
}
