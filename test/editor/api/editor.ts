import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { commands, languages, Range, Uri, window, workspace, WorkspaceEdit } from 'vscode';

export const run = commands.executeCommand;

/** Tries until the assertions in `check` hold: the server answers when it is ready. */
export async function eventually(check) {
  for (const deadline = Date.now() + 45_000; ; await setTimeout(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const diagnosticsOf = ({ uri }, rule) =>
  languages.getDiagnostics(uri).filter(({ code }) => (code?.value ?? code) === rule);

export const statusOf = ({ uri }) => run('irlens.status', { uri: uri.toString() });

const inWorkspace = (...path) => Uri.joinPath(workspace.workspaceFolders[0].uri, ...path);

export const exampleText = async (name) => Buffer.from(await workspace.fs.readFile(inWorkspace(name))).toString();

/** In a folder of its own, as the extension remembers choices for each file. */
export async function create(path, text) {
  const uri = inWorkspace(randomUUID(), path);
  await workspace.fs.writeFile(uri, Buffer.from(text));
  return uri;
}

/** As a click does: `showTextDocument` would keep the document open after its tab has closed. */
export async function show(uri, options) {
  await run('vscode.open', uri, options);
  return eventually(() => {
    const { document } = window.activeTextEditor;
    assert.equal(document.uri.toString(), uri.toString());
    return document;
  });
}

export async function showServed(uri, options) {
  const document = await show(uri, options);
  await eventually(() => statusOf(document).then(assert.ok));
  return document;
}

/** Opens a copy of an example, and waits until the server has it. */
export const open = async (name, path = name) => showServed(await create(path, await exampleText(name)));

/** Closes a document's own tab, and waits until VS Code has let go of it. */
export async function close(document) {
  await window.tabGroups.close(openTabs().filter(({ input }) => input.uri?.toString() === document.uri.toString()));
  await eventually(() => assert.ok(document.isClosed));
}

export async function withSetting(name, value, action) {
  await workspace.getConfiguration().update(name, value);
  try {
    await action();
  } finally {
    await workspace.getConfiguration().update(name, undefined);
  }
}

export function rangeOf(document, text) {
  const offset = document.getText().indexOf(text);
  assert.notEqual(offset, -1, `no ${text} in the document`);
  return new Range(document.positionAt(offset), document.positionAt(offset + text.length));
}

export async function replace(document, text, replacement) {
  const edit = new WorkspaceEdit();
  edit.replace(document.uri, rangeOf(document, text), replacement);
  assert.ok(await workspace.applyEdit(edit));
}

export async function hoverAt(document, text) {
  const hovers = await run('vscode.executeHoverProvider', document.uri, rangeOf(document, text).start.translate(0, 1));
  return hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join('\n');
}

/** Applies the first quick fix of the first finding of `rule`. */
export async function fixFirst(document, rule) {
  const { edit } = await eventually(async () => {
    const [{ range }] = diagnosticsOf(document, rule);
    const [action] = await run('vscode.executeCodeActionProvider', document.uri, range, 'quickfix', 1);
    assert.ok(action?.edit);
    return action;
  });
  assert.ok(await workspace.applyEdit(edit));
}

export const openTabs = () => window.tabGroups.all.flatMap(({ tabs }) => tabs);

export const tabsBecome = (...titles) =>
  eventually(() =>
    assert.deepEqual(
      openTabs()
        .map(({ label }) => label)
        .sort(),
      titles.sort(),
    ),
  );

export async function shownDiff() {
  const { label, input } = window.tabGroups.activeTabGroup.activeTab;
  assert.ok(input.modified, `${label} is not a diff`);
  const [left, right] = await Promise.all(
    [input.original, input.modified].map((uri) => workspace.openTextDocument(uri)),
  );
  return { title: label, before: left.getText(), after: right.getText(), right };
}

/** The diff in front, once its title matches. */
export const diffTitled = (title) =>
  eventually(async () => {
    const diff = await shownDiff();
    assert.match(diff.title, title);
    return diff;
  });

export async function closeAll() {
  for (const document of workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await window.showTextDocument(document);
    await run('workbench.action.revertAndCloseActiveEditor');
  }
  await run('workbench.action.closeAllEditors');
  await tabsBecome();
}
