import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { type Session, type SessionOptions, startCodeServer } from './code-server';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const TRY_MS = 5000;
const MOST_TRIES = 12;

/** Uses VS Code as a person does, with the keyboard and the mouse, in a folder that holds the examples. */
export class Workbench {
  readonly page: Page;
  private readonly folder: string;

  private constructor(readonly session: Session) {
    this.page = session.page;
    this.folder = join(session.home, 'examples');
  }

  static async start(options: SessionOptions = {}, extraFiles: Record<string, string> = {}): Promise<Workbench> {
    const workbench = new Workbench(await startCodeServer(options));
    const { page, folder, session } = workbench;
    cpSync('examples', folder, { recursive: true });
    for (const [name, text] of Object.entries(extraFiles)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    await page.goto(`${session.origin}?${new URLSearchParams({ folder })}`);
    await page.locator('.explorer-item', { hasText: 'cuda-rotate.ll' }).waitFor();
    await workbench.run('View: Close Primary Side Bar');
    return workbench;
  }

  get webview(): FrameLocator {
    return this.page.frameLocator('iframe.webview').frameLocator('#active-frame');
  }

  find(selector: string, hasText?: string | RegExp): Locator {
    return this.page.locator(selector, { hasText }).filter({ visible: true }).first();
  }

  line(text: string): Locator {
    return this.find('.editor-instance .view-line', text);
  }

  tab(title: string | RegExp): Locator {
    return this.find('.tab.active', title);
  }

  status(text: string | RegExp): Locator {
    return this.find('.statusbar-item', text);
  }

  /** Does something that may be done twice until it shows: VS Code drops input for what is not ready. */
  async until(shown: Locator, action: () => Promise<unknown>): Promise<void> {
    for (let tries = 1; ; tries++) {
      await action();
      try {
        return await shown.waitFor({ timeout: TRY_MS });
      } catch (error) {
        if (tries === MOST_TRIES) throw error;
      }
    }
  }

  /** A button above the editor. */
  async press(title: string): Promise<void> {
    await this.find(`.editor-actions [aria-label*="${title}"]`).click();
  }

  /** Types into the open picker, and clicks the row that shows `row`. */
  async pick(typed: string, row = typed): Promise<void> {
    await this.find('.quick-input-box input').fill(typed);
    await this.find('.quick-input-list .monaco-list-row', row).click();
  }

  async run(command: string): Promise<void> {
    await this.ask(`>${command}`, command);
  }

  async open(file: string): Promise<void> {
    await this.ask(file, file);
    await this.find('.editor-group-container.active .tab.active', file).waitFor();
    await this.find(`.monaco-editor.focused[data-uri$="/${encodeURIComponent(file)}"] .view-line`).waitFor();
  }

  /** Opens a file that has a target, and waits until the server has it. */
  async openServed(file: string): Promise<void> {
    await this.open(file);
    await this.find('.statusbar-item .codicon-chip').waitFor();
  }

  async goToLine(line: number): Promise<void> {
    await this.ask(`:${line}`, `line ${line}`);
    await this.status(`Ln ${line},`).waitFor();
    await this.find('.monaco-editor.focused').waitFor();
  }

  /** Reloads the window as its command does, which first saves the state of the workspace. */
  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent('load'), this.run('Developer: Reload Window')]);
    await this.find('.tab').waitFor();
  }

  /** The middle of `token`, in the first line that shows `line`. */
  async pointAt(line: string, token: string): Promise<Point> {
    // The editor replaces a line's elements whenever it recolours them, so finding and measuring are one step.
    const found = await this.page.waitForFunction(
      ([line, token]) => {
        const row = [...document.querySelectorAll('.editor-instance .view-line')].find((row) =>
          row.textContent.replaceAll('\xa0', ' ').includes(line),
        );
        if (!row) return undefined;
        let offset = row.textContent.replaceAll('\xa0', ' ').indexOf(token) + Math.floor(token.length / 2);
        const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
        while (texts.nextNode() && offset >= (texts.currentNode as Text).length)
          offset -= (texts.currentNode as Text).length;
        const range = document.createRange();
        range.setStart(texts.currentNode, offset);
        const { x, y, height } = range.getBoundingClientRect();
        return { x, y: y + height / 2 };
      },
      [line, token],
    );
    return (await found.jsonValue()) as Point;
  }

  async click(line: string, token: string): Promise<void> {
    const { x, y } = await this.pointAt(line, token);
    await this.page.mouse.click(x, y);
  }

  async hover(line: string, token: string, shows: string): Promise<void> {
    await this.until(this.find('.monaco-hover', shows), async () => {
      await this.click(line, token);
      await this.run('Show or Focus Hover');
    });
  }

  async showFixes(line: string, token: string): Promise<void> {
    await this.click(line, token);
    // VS Code cancels a request from the keyboard when it makes its own for the light bulb.
    await this.until(this.find('.action-widget'), () => this.page.keyboard.press('Control+.'));
  }

  /** Closes the panel and every editor, and drops their changes. */
  async reset(): Promise<void> {
    await this.page.keyboard.press('Escape');
    // An empty spot, to take the focus out of a webview.
    await this.find('.part.titlebar').click({ position: { x: 150, y: 15 } });
    for (let open = await this.page.locator('.tab').count(); open > 0; open = await this.page.locator('.tab').count()) {
      await this.run('View: Revert and Close Editor');
      await this.page
        .locator('.tab')
        .nth(open - 1)
        .waitFor({ state: 'detached' });
    }
    if (await this.page.locator('.part.panel').isVisible()) await this.run('View: Toggle Panel Visibility');
    await this.run('Notifications: Clear All Notifications');
  }

  private async ask(typed: string, row: string): Promise<void> {
    await this.until(this.find('.quick-input-box input[placeholder*="command"]'), () => this.page.keyboard.press('F1'));
    await this.pick(typed, row);
  }
}
