import type {
  Position,
  Range,
  TextDocumentContentChangeEvent,
  TextDocumentItem,
  TextEdit as LspEdit,
} from 'vscode-languageserver';
import type { Configuration } from '../ide/configuration';
import { Source, type FaultHandler } from '../ide/source';
import { differenceOf, type TextEdit } from '../text/edit';
import type { Span } from '../text/span';
import { LineMap } from './line-map';

let openings = 0;

/** A document that the editor has open: its source, and the translation between offsets and positions. */
export class OpenDocument {
  readonly uri: string;
  readonly source: Source;
  version: number;
  /** Moves whenever answers may have changed. Work that began before then is stale. */
  epoch = 0;
  private readonly opening = `${Date.now()} ${process.pid} ${++openings}`;
  private readonly lines: LineMap;

  constructor(
    { uri, languageId, version, text }: TextDocumentItem,
    configuration: Configuration,
    onFault: FaultHandler,
  ) {
    this.uri = uri;
    this.version = version;
    this.lines = new LineMap(text);
    this.source = new Source(text, { id: languageId, path: uri }, configuration, onFault);
  }

  /** The epoch for a client to keep: it never comes again, even if the document is reopened or the server restarted. */
  get stamp(): string {
    return `${this.opening} ${this.epoch}`;
  }

  offsetAt(position: Position): number {
    return this.lines.offsetAt(position);
  }

  positionAt(offset: number): Position {
    return this.lines.positionAt(offset);
  }

  spanOf({ start, end }: Range): Span {
    const offsets = [this.offsetAt(start), this.offsetAt(end)];
    return { start: Math.min(...offsets), end: Math.max(...offsets) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  editsOf(edits: readonly TextEdit[]): LspEdit[] {
    return edits.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text }));
  }

  change(changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    this.version = version;
    for (const run of descendingRuns(changes)) {
      const edits = run.map((change) => this.editOf(change)).reverse();
      this.lines.edit(edits);
      this.source.edit(edits);
    }
  }

  private editOf(change: TextDocumentContentChangeEvent): TextEdit {
    return 'range' in change
      ? { ...this.spanOf(change.range), text: change.text }
      : differenceOf(this.source.text, change.text);
  }
}

const isAtOrBefore = (a: Position, b: Position): boolean => (a.line - b.line || a.character - b.character) <= 0;

/** Groups changes that each lie before the last, as the thousands of a fix-all do, so that they are made at once. */
function descendingRuns(changes: readonly TextDocumentContentChangeEvent[]): TextDocumentContentChangeEvent[][] {
  const runs: TextDocumentContentChangeEvent[][] = [];
  changes.forEach((change, index) => {
    const last = changes[index - 1];
    if (last && 'range' in last && 'range' in change && isAtOrBefore(change.range.end, last.range.start))
      runs.at(-1)!.push(change);
    else runs.push([change]);
  });
  return runs;
}
