import { Disposable, Range, type TestController, type TestItem, Uri, workspace } from 'vscode';
import { entriesIn, type Entry } from './discovery';

/** A checkout of another branch changes thousands of files, which then cost one look at each folder. In milliseconds. */
const PAUSE = 300;

const childrenOf = ({ children }: Pick<TestItem, 'children'>): TestItem[] => [...children].map(([, child]) => child);

/** The Test Explorer's items. A folder gets its children when it is first unfolded or run, and then follows the disk. */
export class TestTree implements Disposable {
  private readonly loads = new WeakMap<TestItem, Promise<void>>();
  /** For each folder, the names in it to look at again. */
  private readonly stale = new Map<TestItem, Set<string>>();
  private timer: NodeJS.Timeout | undefined;
  private readonly listeners: Disposable;

  constructor(private readonly controller: TestController) {
    controller.resolveHandler = (item) => item && this.load(item);
    controller.refreshHandler = () => this.reset();
    // A folder that is moved or removed is one event, under its own name.
    const watcher = workspace.createFileSystemWatcher('**');
    this.listeners = Disposable.from(
      watcher,
      watcher.onDidCreate((uri) => this.notice(uri)),
      watcher.onDidDelete((uri) => this.notice(uri)),
      watcher.onDidChange((uri) => uri.path.endsWith('.ll') && this.notice(uri)),
      workspace.onDidChangeWorkspaceFolders(() => this.reset()),
    );
    this.reset();
  }

  get roots(): TestItem[] {
    return childrenOf({ children: this.controller.items });
  }

  async *testsUnder(items: readonly TestItem[], excluded: ReadonlySet<TestItem>): AsyncIterable<TestItem> {
    for (const item of items.filter((each) => !excluded.has(each))) {
      if (!item.canResolveChildren) yield item;
      else {
        await this.load(item);
        yield* this.testsUnder(childrenOf(item), excluded);
      }
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private reset(): void {
    const folders = (workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file');
    this.controller.items.replace([]);
    for (const { uri, name } of folders) this.controller.items.add(this.itemOf(uri, { name }));
  }

  private itemOf(uri: Uri, { name, runLine }: Entry, known?: TestItem): TestItem {
    // A label would show `$(name)` as an icon.
    const item = known ?? this.controller.createTestItem(uri.toString(), name.replaceAll('$(', '\\$('), uri);
    item.canResolveChildren = runLine === undefined;
    item.range = runLine === undefined ? undefined : new Range(runLine, 0, runLine, 0);
    item.sortText = `${Number(runLine !== undefined)}${name}`;
    return item;
  }

  private load(folder: TestItem): Promise<void> {
    if (!this.loads.has(folder)) this.loads.set(folder, this.read(folder));
    return this.loads.get(folder)!;
  }

  private async read({ uri, children }: TestItem, only?: ReadonlySet<string>): Promise<void> {
    const entries = new Map((await entriesIn(uri!.fsPath, only)).map((entry) => [entry.name, entry]));
    for (const name of only ?? entries.keys()) {
      const [child, entry] = [Uri.joinPath(uri!, name), entries.get(name)];
      const known = children.get(child.toString());
      if (!entry) children.delete(child.toString());
      else if (known) this.itemOf(child, entry, known);
      else children.add(this.itemOf(child, entry));
    }
  }

  /** Marks the way to a path in the deepest folder that has been loaded. */
  private notice(uri: Uri): void {
    const root = workspace.getWorkspaceFolder(uri)?.uri;
    let folder = root && this.controller.items.get(root.toString());
    if (!folder || !this.loads.has(folder)) return;
    const names = uri.path.slice(root!.path.length).split('/').filter(Boolean);
    for (const [index, name] of names.entries()) {
      const child: TestItem | undefined = folder.children.get(Uri.joinPath(folder.uri!, name).toString());
      const isLast = index === names.length - 1;
      if (child && this.loads.has(child) && !isLast) {
        folder = child;
        continue;
      }
      // A build writes thousands of other files, deep in a folder with no test.
      if (!isLast && !uri.path.endsWith('.ll')) return;
      this.stale.set(folder, (this.stale.get(folder) ?? new Set<string>()).add(name));
      this.timer ??= setTimeout(() => this.catchUp(), PAUSE);
      return;
    }
  }

  private catchUp(): void {
    for (const [folder, names] of this.stale)
      this.loads.set(
        folder,
        this.load(folder).then(() => this.read(folder, names)),
      );
    this.stale.clear();
    this.timer = undefined;
  }
}
