import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { VSIX } from '../artifacts';

/** Where conda installed code-server, which is VS Code's workbench and extension host for a browser. */
export const CODE_SERVER_PREFIX = process.env.CODE_SERVER_PREFIX;

const PATIENCE_MS = 60_000;

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.enableExperiments': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.editor.enablePreview': false,
  'workbench.reduceMotion': 'on',
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'files.autoSave': 'off',
  'git.enabled': false,
  'editor.minimap.enabled': false,
};

const OFFLINE_CHROMIUM = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export interface SessionOptions {
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly untrusted?: boolean;
}

export interface Session {
  readonly page: Page;
  readonly origin: URL;
  /** Holds the settings and the installed extension. */
  readonly home: string;
  stop(): Promise<void>;
}

/** Starts a throw-away VS Code on the loopback address, with the packaged extension installed, and a browser for it. */
export async function startCodeServer({ settings, untrusted }: SessionOptions = {}): Promise<Session> {
  if (!CODE_SERVER_PREFIX) throw new Error('Set CODE_SERVER_PREFIX to the conda prefix that holds code-server.');
  const home = mkdtempSync(join(tmpdir(), 'irlens-editor-'));
  mkdirSync(join(home, 'data', 'User'), { recursive: true });
  writeFileSync(join(home, 'data', 'User', 'settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));

  // The `code-server` wrapper would take Node from the PATH and split arguments at spaces.
  const node = join(CODE_SERVER_PREFIX, 'bin', 'node');
  const common = [
    join(CODE_SERVER_PREFIX, 'share', 'code-server', 'out', 'node', 'entry.js'),
    `--config=${join(home, 'config.yaml')}`,
    `--user-data-dir=${join(home, 'data')}`,
    `--extensions-dir=${join(home, 'extensions')}`,
  ];
  const env = { PATH: process.env.PATH, CI: process.env.CI, HOME: home, EXTENSIONS_GALLERY: '{}' };
  execFileSync(node, [...common, '--install-extension', VSIX], { env });

  const flags = [
    '--bind-addr=127.0.0.1:0',
    '--auth=none',
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-proxy',
  ];
  if (!untrusted) flags.push('--disable-workspace-trust');
  // In a process group of its own, so that the extension host and the language server end with it.
  const server = spawn(node, [...common, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  const kill = (): void => void (server.pid && server.exitCode === null && process.kill(-server.pid, 'SIGKILL'));
  process.once('exit', kill);

  let browser: Browser | undefined;
  async function stop(): Promise<void> {
    await browser?.close();
    process.off('exit', kill);
    kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const origin = await addressOf(server);
    browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE_CHROMIUM });
    const page = await browser.newPage({ viewport: { width: 1280, height: 680 } });
    page.setDefaultTimeout(PATIENCE_MS);
    return { page, origin, home, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function addressOf(server: ChildProcess): Promise<URL> {
  return new Promise((resolve, reject) => {
    let log = '';
    const fail = (): void => reject(new Error(`code-server did not start:\n${log}`));
    server.stdout?.on('data', (text) => {
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+\/)/.exec((log += text));
      if (address) resolve(new URL(address[1]));
    });
    server.once('exit', fail);
    setTimeout(fail, PATIENCE_MS).unref();
  });
}

function findChromium(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error('Put chromium on the PATH, or set CHROMIUM to it.');
  return found;
}
