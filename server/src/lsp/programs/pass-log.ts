import type { PreviewStep } from '../protocol';
import { countChangedLines } from './changed-lines';
import { printedFunction } from './modules';

const BANNER = '*** IR ';
const DUMP = /^\*\*\* IR Dump (?:At Start:?|(After|Before) (.*?)(?<! omitted because no change| filtered out)) \*\*\*$/;
/** A pass that deletes its loop or function gets no dump, so its work shows in the next. */
const UNDUMPED = /^\*\*\* IR (?:Pass (.*) invalidated|Deleted After (.*)) \*\*\*$/;
const TOP_LEVEL =
  /^(?:$|[;%$@!^]| \(loop: |(?:source_filename|target|module asm|define|declare|attributes|uselistorder\w*) )/;
const MOST_MESSAGES = 200;
const REMAINING = 'the remaining passes';
const ELSEWHERE = 'passes on other functions';

/** `InstCombinePass on f`. Old releases describe a loop by all its blocks. */
export const nameOfPass = (heading: string): string =>
  heading.replace(/ on \[module\]$/, '').replace(/(?:Parallel )?Loop at depth \d+ containing: ([^<,]*).*/, 'loop $1');

/** A function's nodes and attribute groups are numbered anew when others change, and when it is printed by itself. */
export const unnumbered = (text: string): string => text.replace(/([!#])\d+/g, '$1');

interface Dump {
  readonly side: string | undefined;
  readonly heading: string;
  readonly lines: string[];
}

/**
 * Reads what `opt -print-changed` prints, as it comes: whole modules with `-print-module-scope`, or `only` one function
 * with `-filter-print-funcs` and `-print-before-changed`.
 */
export class PassLog {
  /** As `opt` prints it, so that the first step shows no change of layout. */
  before: string | undefined;
  readonly steps: PreviewStep[] = [];
  /** For each step, how many passes had run. This tells the same step in another run of the pipeline. */
  readonly runs: number[] = [];
  /** The first lines that belong to no dump: errors, and what passes print. */
  readonly messages: string[] = [];
  private passCount = 0;
  private dump: Dump | undefined;
  private isInBody = false;
  /** The passes have come to a function that is not shown. */
  private isElsewhere = false;
  private undumped = new Set<string>();
  private unfinishedLine = '';

  constructor(private readonly only?: string) {}

  get latest(): string | undefined {
    return this.steps.at(-1)?.text ?? this.before;
  }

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

  /** The module that the pipeline ends with. It is one more step, unless the last dump shows it. */
  conclude(pipeline: string, module: string): void {
    const text = this.partOf(module);
    this.before ??= text;
    this.passCount++;
    if (this.only !== undefined) this.catchUp(text);
    else this.addStep(this.steps.length ? REMAINING : pipeline, text);
  }

  /** The same for a log that was cut short. */
  skipTo(pipeline: string, input: string, module: string): void {
    this.before ??= this.partOf(input);
    this.passCount = Infinity;
    this.addStep(this.steps.length ? REMAINING : pipeline, this.partOf(module));
  }

  private partOf(module: string): string {
    const text = module.replaceAll('\r\n', '\n');
    return this.only === undefined ? text : (printedFunction(text, this.only) ?? '; The function is gone.\n');
  }

  private readLine(line: string): void {
    if (this.dump && !line.startsWith(BANNER) && (this.isInBody || TOP_LEVEL.test(line))) {
      this.isInBody = this.isInBody ? line !== '}' : /^(?:define |; Preheader:|; Loop:)/.test(line);
      this.dump.lines.push(line);
      return;
    }
    this.closeDump();
    if (line.startsWith(BANNER)) this.readBanner(line);
    else if (this.messages.length < MOST_MESSAGES) this.messages.push(line);
  }

  private readBanner(line: string): void {
    const dump = DUMP.exec(line);
    const undumped = UNDUMPED.exec(line);
    if (!dump || dump[1] === 'After') this.passCount++;
    if (line.endsWith(' filtered out ***')) this.isElsewhere = true;
    else if (dump || line.includes(` on ${this.only} `)) this.isElsewhere = false;
    if (dump) this.dump = { side: dump[1], heading: dump[2], lines: [] };
    else if (undumped && (undumped[2] || !this.isElsewhere)) this.undumped.add(nameOfPass(undumped[1] ?? undumped[2]));
  }

  private closeDump(): void {
    if (!this.dump) return;
    const { side, heading, lines } = this.dump;
    const printed = `${lines.join('\n').trimEnd()}\n`;
    const text = this.only === undefined ? printed : printedFunction(printed, this.only);
    [this.dump, this.isInBody] = [undefined, false];
    if (side === undefined) this.before = text;
    else if (side === 'Before') return text === undefined ? undefined : this.catchUp(text);
    // Releases before 20 print only the loop of a loop pass.
    else if (text === undefined) this.undumped.add(nameOfPass(heading));
    else this.addStep(nameOfPass(heading), text);
  }

  /** Gives what has become of the function since its last dump to the passes that had none. */
  private catchUp(text: string): void {
    if (unnumbered(text) !== unnumbered(this.latest ?? text)) return this.addStep(undefined, text);
    if (!this.steps.length) this.before = text;
    this.undumped.clear();
  }

  private addStep(pass: string | undefined, text: string): void {
    const previous = this.latest ?? '';
    const passes = [...this.undumped].filter((each) => !/PassManager|PassAdaptor/.test(each));
    this.undumped.clear();
    if (text === previous) return;
    const name = passes.concat(pass ?? []).join(', then ') || ELSEWHERE;
    this.steps.push({ name, changes: countChangedLines(previous, text), text });
    this.runs.push(this.passCount);
  }
}
