import { type DecorationOptions, Disposable, type Range, type TextEditor, ThemeColor, window } from 'vscode';
import type { CounterExample, ProofSide } from '../../../server/src/lsp/protocol';
import { linesNotRun, valuesByLine } from './values';

/** Draws a counter-example into the text, in the colours of a debugger. */
export class InPlace implements Disposable {
  private readonly value = window.createTextEditorDecorationType({
    after: {
      margin: '0 0 0 2ch',
      color: new ThemeColor('editor.foreground'),
      backgroundColor: new ThemeColor('editor.inlineValuesBackground'),
    },
  });
  private readonly parting = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor('editor.stackFrameHighlightBackground'),
    overviewRulerColor: new ThemeColor('editorOverviewRuler.errorForeground'),
  });
  private readonly notRun = window.createTextEditorDecorationType({ opacity: '0.4' });

  /** With no sides, it takes all away. */
  draw(editor: TextEditor, example: CounterExample | undefined, sides: readonly ProofSide[]): void {
    const { document } = editor;
    const rangeOf = (line: number): Range => document.lineAt(line - 1).range;
    const runs = example ? sides.map((side) => example[side]) : [];
    const given = example?.arguments.map(({ name, value }) => `${name} = ${value}`).join(', ');
    const values = runs.flatMap((run) => [...(given ? [[run.line, given] as const] : []), ...valuesByLine(run)]);
    const afterLine = ([line, text]: readonly [number, string]): DecorationOptions => ({
      range: rangeOf(line).with({ start: rangeOf(line).end }),
      renderOptions: { after: { contentText: `\xa0${text}\xa0` } },
    });
    const notRun = runs.flatMap((run) => linesNotRun(run, (line) => document.lineAt(line - 1).text));
    const parting = example && sides.includes(example.parting.side) ? [example.parting.line] : [];
    editor.setDecorations(this.value, values.map(afterLine));
    editor.setDecorations(this.notRun, notRun.map(rangeOf));
    editor.setDecorations(this.parting, parting.map(rangeOf));
  }

  dispose(): void {
    Disposable.from(this.value, this.parting, this.notRun).dispose();
  }
}
