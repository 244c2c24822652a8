import type { PreviewStep } from '../protocol';
import { countChangedLines } from './changed-lines';

const DUMP = /^\*\*\* IR Dump (?:At Start:?|After (.*?)(?<! omitted because no change| filtered out)) \*\*\*$/;
/** A pass that deletes its loop or function gets no dump, so its work shows in the next. */
const UNDUMPED = /^\*\*\* IR (?:Pass (.*) invalidated|Deleted After (.*)) \*\*\*$/;
const TOP_LEVEL = /^(?:$|[;%$@!^]|(?:source_filename|target|module asm|define|declare|attributes|uselistorder\w*) )/;
const MOST_MESSAGES = 200;

/** `InstCombinePass on f`. Old releases describe a loop by all its blocks. */
const nameOf = (heading: string): string =>
  heading.replace(/ on \[module\]$/, '').replace(/(?:Parallel )?Loop at depth \d+ containing: ([^<,]*).*/, 'loop $1');

/** Reads what `opt -print-changed -print-module-scope` prints, as it comes. */
export class PassLog {
  /** The module as `opt` prints it, so that the first step shows no change of layout. */
  before: string | undefined;
  readonly steps: PreviewStep[] = [];
  /** The first lines that belong to no dump: errors, and what passes print. */
  readonly messages: string[] = [];
  private dump: { readonly heading: string | undefined; readonly lines: string[] } | undefined;
  private isInFunction = false;
  private undumped = new Set<string>();
  private unfinishedLine = '';

  /** A dump counts once something follows it, so one that is cut short is never shown. */
  read(text: string): void {
    const lines = text.split('\n');
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop()!;
    for (const line of lines) this.readLine(line.endsWith('\r') ? line.slice(0, -1) : line);
  }

  /** For when `opt` ended by itself. */
  end(): void {
    this.read(this.unfinishedLine && '\n');
    this.closeDump();
  }

  /** The module that the pipeline ends with. It is one more step, named `name`, unless the last dump shows it. */
  conclude(name: string, text: string): void {
    this.before ??= text;
    this.addStep(name, text);
  }

  private readLine(line: string): void {
    if (this.dump && (this.isInFunction || TOP_LEVEL.test(line))) {
      this.isInFunction = this.isInFunction ? line !== '}' : line.startsWith('define ');
      this.dump.lines.push(line);
      return;
    }
    this.closeDump();
    const dump = DUMP.exec(line);
    const undumped = UNDUMPED.exec(line);
    if (dump) this.dump = { heading: dump[1], lines: [] };
    else if (undumped) this.undumped.add(nameOf(undumped[1] ?? undumped[2]));
    else if (!line.startsWith('*** IR ') && this.messages.length < MOST_MESSAGES) this.messages.push(line);
  }

  private closeDump(): void {
    if (!this.dump) return;
    const { heading, lines } = this.dump;
    const text = `${lines.join('\n').trimEnd()}\n`;
    this.dump = undefined;
    if (heading === undefined) this.before = text;
    else this.addStep(nameOf(heading), text);
  }

  private addStep(name: string, text: string): void {
    const previous = this.steps.at(-1)?.text ?? this.before ?? '';
    const passes = [...this.undumped].filter((pass) => !/PassManager|PassAdaptor/.test(pass));
    this.undumped.clear();
    if (text === previous) return;
    this.steps.push({ name: [...passes, name].join(', then '), changes: countChangedLines(previous, text), text });
  }
}
