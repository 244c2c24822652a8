#!/usr/bin/env node
// Stands in for VS Code's executable: takes the arguments that @vscode/test-electron gives it, and runs the suite in code-server.
import { parseArgs } from 'node:util';
import { startCodeServer } from './code-server';

const TIME_LIMIT_MS = 1_800_000;
const WORKBENCH_CHATTER =
  /^(Ignoring fetching|Updating additional|Creating a socket|Creation of workbench|Resolv\w+ connection|\[reconnection|\[Service Worker)/;

const { values, positionals } = parseArgs({ strict: false });
const { page, origin, stop } = await startCodeServer();
try {
  process.exitCode = await new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error('The suite did not end in time.')), TIME_LIMIT_MS).unref();
    runSuite(resolve).catch(reject);
  });
} finally {
  await stop();
}

async function runSuite(onExit: (status: number) => void): Promise<void> {
  // These two are VS Code's own hooks for its tests in a browser.
  await page.exposeFunction('codeAutomationExit', onExit);
  await page.exposeFunction('codeAutomationLog', (_level: string, parts: string[]) => {
    if (!WORKBENCH_CHATTER.test(parts[0])) console.log(...parts);
  });
  const paths = ['extensionDevelopmentPath', 'extensionTestsPath'].map((name) => [
    name,
    `vscode-remote://${origin.host}${values[name]}`,
  ]);
  const payload = JSON.stringify([...paths, ['skipWelcome', 'true']]);
  await page.goto(`${origin}?${new URLSearchParams({ folder: positionals[0], payload })}`);
}
