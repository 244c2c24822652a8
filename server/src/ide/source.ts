import { dialectFor, type DialectClues } from '../dialects';
import type { Dialect, IrDocument } from '../dialects/dialect';
import type { Options } from '../rewrite/options';
import { applyEdits, insert, type TextEdit } from '../text/edit';
import { DEFAULT_OPTIONS, NO_CONFIGURATION, type Configuration } from './configuration';
import { Directives } from './directives';

export const LARGEST_FILE = 256 * 2 ** 20;
export const TOO_LARGE = 'The file is larger than the limit of 256 MiB';

/** Told of a fault in irlens itself. If it returns, the work goes on without the part that failed. */
export type FaultHandler = (error: unknown, during: string) => void;

const rethrow: FaultHandler = (error) => {
  throw error;
};

interface Refused {
  readonly text: string;
  readonly reason: string;
}

/** A text in its dialect, under the user's configuration. Every feature starts from one. */
export class Source {
  readonly dialect: Dialect;
  readonly document: IrDocument;
  directives!: Directives;
  options: Options = DEFAULT_OPTIONS;
  /** Known from the end of a check until the next change. */
  errorCount: number | undefined;
  /** What the user chose for this document alone. It wins over all else. */
  private readonly chosen: Record<string, unknown> = {};
  /** Set when the text cannot be read at all. The document is then empty. */
  private refused: Refused | undefined;

  constructor(
    text: string,
    clues: DialectClues,
    public configuration: Configuration = NO_CONFIGURATION,
    readonly onFault: FaultHandler = rethrow,
  ) {
    this.dialect = dialectFor(text, clues);
    this.refused = this.refusalOf(text, text);
    this.document = this.dialect.open(this.refused ? '' : text, this.options);
    this.resolveOptions();
  }

  get text(): string {
    return this.refused?.text ?? this.document.text;
  }

  get refusal(): string | undefined {
    return this.refused?.reason;
  }

  edit(edits: readonly TextEdit[]): void {
    const { document, refused } = this;
    if (refused) {
      const text = applyEdits(refused.text, edits);
      this.refused = this.refusalOf(text, text);
      if (!this.refused) document.edit([insert(0, text)]);
    } else {
      document.edit(edits);
      this.refused = this.refusalOf(document.text, document.units[0]?.text ?? '');
      if (this.refused) document.edit([{ start: 0, end: document.text.length, text: '' }]);
    }
    this.resolveOptions();
  }

  configure(configuration: Configuration): void {
    this.configuration = configuration;
    this.resolveOptions();
  }

  /** `undefined` takes the choice back. */
  choose(key: string, value: unknown): void {
    if (value === undefined) delete this.chosen[key];
    else this.chosen[key] = value;
    this.resolveOptions();
  }

  /** Who chose an option's value, if anyone did. */
  originOf(key: string): 'file' | 'flag' | 'comment' | 'project' | 'setting' | undefined {
    if (key in this.chosen) return 'file';
    if (key in this.configuration.flags) return 'flag';
    if (key in this.directives.options) return 'comment';
    if (String(this.options[key]) === String(DEFAULT_OPTIONS[key])) return undefined;
    return key in (this.configuration.project?.settings ?? {}) ? 'project' : 'setting';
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

  /** Only the `beginning` is read, as reading a document's text copies all of it. */
  private refusalOf(text: string, beginning: string): Refused | undefined {
    const reason = text.length > LARGEST_FILE ? TOO_LARGE : this.dialect.refusalOf?.(beginning);
    return reason === undefined ? undefined : { text, reason };
  }

  private resolveOptions(): void {
    this.errorCount = undefined;
    this.directives = new Directives(this.document);
    const { flags, settings } = this.configuration;
    const explicit = { ...this.directives.options, ...flags, ...this.chosen };
    const options: Options = { ...DEFAULT_OPTIONS, ...settings, ...explicit };
    if (options.target !== 'auto' && !explicit.target) Object.assign(options, { targetYields: true });
    if (this.chosen.cpu) Object.assign(options, { cpuIsTried: true });
    if (JSON.stringify(options) === JSON.stringify(this.options)) return;
    this.options = options;
    this.document.configure(options);
  }
}
