import {
  type CancellationToken,
  commands,
  type Position,
  Range,
  Selection,
  TabInputTextDiff,
  type TextDocument,
  type TextEditor,
  TextEditorRevealType,
  window,
} from 'vscode';
import type { FlowGraph } from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { tabsShowing } from '../tabs';
import { anchorAfter, type Change } from './anchor';
import type { Anchor, Bookmark } from './messages';

/** The document whose graph is drawn, and its function: the one at the cursor, or else the last that was. */
export class Subject {
  private blocks: FlowGraph['blocks'] = [];

  constructor(
    private readonly server: Server,
    readonly document: TextDocument,
    private anchor?: Anchor,
  ) {}

  get bookmark(): Bookmark {
    return { uri: this.document.uri.toString(), anchor: this.anchor };
  }

  get blockAtCursor(): string | undefined {
    const line = this.editor?.selection.active.line ?? -1;
    return this.blocks.findLast(({ range: { start, end } }) => start.line <= line && line <= end.line)?.name;
  }

  onEdit(changes: readonly Change[]): void {
    this.anchor &&= anchorAfter(this.anchor, changes);
  }

  async findGraph(token: CancellationToken): Promise<FlowGraph | undefined> {
    const cursor = this.editor?.selection.active;
    const graph = (cursor && (await this.graphAt(cursor, token))) ?? (await this.anchoredGraph(token));
    if (token.isCancellationRequested) return undefined;
    this.blocks = graph?.blocks ?? [];
    // The anchor outlives a slip that breaks its function for a moment.
    if (graph?.blocks.length)
      this.anchor = { name: graph.name, offset: this.document.offsetAt(rangeOf(graph.blocks[0]).end) };
    return graph;
  }

  /** Asks where the block is now, as the drawing may be older than the text. */
  async select(name: string): Promise<void> {
    const block = (await this.anchoredGraph())?.blocks.find((each) => each.name === name);
    const editor = block && (this.editor ?? (await this.bringToFront()));
    if (!block || !editor) return;
    // The graph keeps the focus, so the text is selected: a cursor would not show.
    const range = rangeOf(block);
    editor.selection = new Selection(range.end, range.start);
    editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private get editor(): TextEditor | undefined {
    return [window.activeTextEditor, ...window.visibleTextEditors].find((editor) => editor?.document === this.document);
  }

  private async anchoredGraph(token?: CancellationToken): Promise<FlowGraph | undefined> {
    const { anchor } = this;
    const graph = anchor && (await this.graphAt(this.document.positionAt(anchor.offset), token));
    return graph?.name === anchor?.name ? graph : undefined;
  }

  private async graphAt({ line, character }: Position, token?: CancellationToken): Promise<FlowGraph | undefined> {
    const argument = { uri: this.document.uri.toString(), position: { line, character } };
    return (await this.server.execute('irlens.cfg', argument, token)) ?? undefined;
  }

  /** In the tab that it has: a side of a preview must not get one of its own. */
  private async bringToFront(): Promise<TextEditor | undefined> {
    const [tab] = tabsShowing(this.document.uri);
    if (!tab) return undefined;
    const { input, label, group } = tab;
    const options = { viewColumn: group.viewColumn, preserveFocus: true };
    if (!(input instanceof TabInputTextDiff)) return window.showTextDocument(this.document, options);
    await commands.executeCommand('vscode.diff', input.original, input.modified, label, options);
    return this.editor;
  }
}

const rangeOf = ({ range: { start, end } }: FlowGraph['blocks'][number]): Range =>
  new Range(start.line, start.character, end.line, end.character);
