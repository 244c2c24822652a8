import { dialectFor, type DialectClues } from '../dialects';
import type { Dialect, IrDocument } from '../dialects/dialect';
import { DEFAULT_OPTIONS, type Options } from '../rewrite/options';
import { applyEdits, type TextEdit } from '../text/edit';
import { NO_CONFIGURATION, type Configuration } from './configuration';
import { Directives } from './directives';

export const LARGEST_FILE = 256 * 2 ** 20;
export const TOO_LARGE = 'The file is larger than the limit of 256 MiB';

/** Told of a fault in irlens itself. If it returns, the work goes on without the part that failed. */
export type FaultHandler = (error: unknown, during: string) => void;

const rethrow: FaultHandler = (error) => {
  throw error;
};

/** A text in its dialect, under the user's configuration. Every feature starts from one. */
export class Source {
  readonly dialect: Dialect;
  readonly document: IrDocument;
  directives!: Directives;
  options: Options = DEFAULT_OPTIONS;
  /** Why the text cannot be read at all. The document is then empty. */
  refusal: string | undefined;

  constructor(
    public text: string,
    clues: DialectClues,
    public configuration: Configuration = NO_CONFIGURATION,
    readonly onFault: FaultHandler = rethrow,
  ) {
    this.dialect = dialectFor(text, clues);
    this.refusal = this.refusalOf(text);
    this.document = this.dialect.open(this.refusal ? '' : text, this.options);
    this.resolveOptions();
  }

  /** `text`, if the caller has it already, is the result of the edits. */
  edit(edits: readonly TextEdit[], text: string = applyEdits(this.text, edits)): void {
    const wasRefused = this.refusal !== undefined;
    this.text = text;
    this.refusal = this.refusalOf(text);
    const readable = this.refusal ? '' : text;
    const whole: TextEdit = { start: 0, end: this.document.text.length, text: readable };
    this.document.edit(wasRefused || this.refusal ? [whole] : edits, readable);
    this.resolveOptions();
  }

  configure(configuration: Configuration): void {
    this.configuration = configuration;
    this.resolveOptions();
  }

  /** Who chose an option's value, if anyone did. */
  originOf(key: keyof Options): 'flag' | 'comment' | 'setting' | undefined {
    if (key in this.configuration.flags) return 'flag';
    if (key in this.directives.options) return 'comment';
    return String(this.options[key]) === String(DEFAULT_OPTIONS[key]) ? undefined : 'setting';
  }

  /** Runs one part of a feature so that a fault in it costs only that part. */
  guarded<T>(during: string, part: () => readonly T[]): readonly T[] {
    try {
      return part();
    } catch (error) {
      this.onFault(error, during);
      return [];
    }
  }

  private refusalOf(text: string): string | undefined {
    return text.length > LARGEST_FILE ? TOO_LARGE : this.dialect.refusalOf?.(text);
  }

  private resolveOptions(): void {
    this.directives = new Directives(this.document);
    const { flags, settings } = this.configuration;
    const options = { ...DEFAULT_OPTIONS, ...settings, ...this.directives.options, ...flags };
    if (JSON.stringify(options) === JSON.stringify(this.options)) return;
    this.options = options;
    this.document.configure(options);
  }
}
