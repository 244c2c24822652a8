import { basename } from 'node:path';
import {
  commands,
  Disposable,
  ProgressLocation,
  Range,
  type TextDocument,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from 'vscode';
import { isSource, requireEditor } from '../documents';
import type { Server } from '../server';
import { allTabs, rightSideOf, tabsShowing } from '../tabs';
import { asPlainText } from '../wording';

const SCHEME = 'irlens-checks';

interface Update {
  readonly test: Uri;
  readonly before: string;
  readonly after: string;
}

/** Fresh CHECK lines, shown as a diff until they are applied or closed. */
export class CheckUpdates implements Disposable {
  /** By the query of the diff's right side. */
  private readonly updates = new Map<string, Update>();
  private count = 0;
  private readonly listeners = Disposable.from(
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => this.updates.get(query)?.after ?? '',
    }),
    window.tabGroups.onDidChangeTabs(({ closed }) => {
      for (const uri of closed.map(rightSideOf))
        if (uri?.scheme === SCHEME && !tabsShowing(uri).length) this.updates.delete(uri.query);
    }),
  );

  constructor(private readonly server: Server) {
    // One from an earlier window would propose an empty file.
    void window.tabGroups.close(allTabs().filter((tab) => rightSideOf(tab)?.scheme === SCHEME));
  }

  async show(uri?: Uri): Promise<void> {
    const document = uri ? await workspace.openTextDocument(uri) : requireEditor().document;
    if (!isSource(document)) throw new Error('CHECK lines are updated in the test itself, not in a preview.');
    const before = document.getText();
    const progress = { location: ProgressLocation.Notification, title: 'Writing CHECK lines', cancellable: true };
    const result = await window.withProgress(progress, (_, token) =>
      this.server
        .execute('irlens.generateChecks', { uri: document.uri.toString() }, token)
        .catch((error) => (token.isCancellationRequested ? undefined : Promise.reject(error))),
    );
    if (!result) return;
    const { text: after, generator, program, refusal, warning = refusal } = result;
    if (warning) void window.showWarningMessage(asPlainText(warning));
    if (refusal) return;
    if (after !== before) return this.showDiff(document, { test: document.uri, before, after }, generator!);
    if (!warning) void window.showInformationMessage(asPlainText(`The CHECK lines are up to date for ${program}.`));
  }

  /** The button above the diff passes its right side. */
  async apply(shown: Uri | undefined = rightSideOf(window.tabGroups.activeTabGroup.activeTab)): Promise<boolean> {
    const update = shown?.scheme === SCHEME ? this.updates.get(shown.query) : undefined;
    if (!shown || !update) throw new Error('There are no fresh CHECK lines to apply. Update them first.');
    const document = await workspace.openTextDocument(update.test);
    if (document.getText() !== update.before) {
      void window.showWarningMessage('The test has changed since these CHECK lines were written. Update them again.');
      return false;
    }
    const edit = new WorkspaceEdit();
    edit.replace(update.test, new Range(0, 0, document.lineCount, 0), update.after);
    await window.showTextDocument(document);
    if (!(await workspace.applyEdit(edit))) return false;
    await window.tabGroups.close(tabsShowing(shown));
    return true;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async showDiff({ uri, fileName }: TextDocument, update: Update, generator: string): Promise<void> {
    const query = String(++this.count);
    this.updates.set(query, update);
    const title = `${basename(fileName)}: after ${generator}`;
    await commands.executeCommand('vscode.diff', uri, uri.with({ scheme: SCHEME, query }), title, { preview: false });
    const earlier = allTabs().filter((tab) => {
      const shown = rightSideOf(tab);
      return shown?.scheme === SCHEME && shown.path === uri.path && shown.query !== query;
    });
    await window.tabGroups.close(earlier);
  }
}
