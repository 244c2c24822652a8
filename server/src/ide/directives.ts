/** Comments such as `; irlens: target=xe disable=narrow-imul`. */
import { addToGroup } from '../collections/groups';
import { memoised } from '../collections/memoised';
import type { Options } from '../rewrite/options';
import type { Rewritable, Unit } from '../rewrite/rewritable';
import { lineAround } from '../text/line-index';
import type { Problem } from '../text/problem';
import { shifted, touches, type Span } from '../text/span';
import { didYouMean, nearestWord } from '../text/spelling';
import { complaintAboutCode } from './codes';
import { OPTION_KEYS, OPTION_SPECS } from './configuration';

const MARKER = 'irlens:';
const SILENCERS = ['disable', 'disable-line', 'disable-next-line'];
/** The marker follows a comment's opening, which is outside any string. */
const BEFORE_MARKER = /^(?:[^"]*"[^"]*")*[^"]*(?:;|\/\/|\/\*|#)\s*$/;

interface Setting {
  readonly at: Span;
  readonly name: string;
  readonly value: string;
}

const settingsIn = memoised(({ text }: Unit): readonly Setting[] => [...readSettings(text)]);

function* readSettings(text: string): Iterable<Setting> {
  for (let marker = text.indexOf(MARKER); marker >= 0;) {
    const line = lineAround(text, marker);
    const start = marker + MARKER.length;
    if (BEFORE_MARKER.test(text.slice(line.start, marker)))
      for (const { 0: whole, 1: name, 2: value, index } of text
        .slice(start, line.end)
        .matchAll(/([\w-]+)=([\w,.+-]*)/g))
        yield { at: { start: start + index, end: start + index + whole.length }, name, value };
    marker = text.indexOf(MARKER, line.end);
  }
}

/** What the comments of one version of a document say. Spans count from its start. */
export class Directives {
  readonly options: Partial<Options> = {};
  /** Where each of the options is set. */
  readonly places: Partial<Record<string, Span>> = {};
  readonly problems: Problem[] = [];
  private readonly silenced = new Map<string, Span[]>();

  constructor({ text, units }: Rewritable) {
    for (const unit of units)
      for (const setting of settingsIn(unit)) this.obey(text, { ...setting, at: shifted(setting.at, unit.start) });
  }

  silences(code: string, offset: number): boolean {
    return this.silenced.get(code)?.some((span) => touches(span, offset)) ?? false;
  }

  private obey(text: string, setting: Setting): void {
    const { at, name, value } = setting;
    if (SILENCERS.includes(name)) return this.silence(setting, reachOf(name, text, at.start));
    const key = OPTION_KEYS.find((each) => OPTION_SPECS[each].comment === name);
    if (!key) {
      const meant = nearestWord(name, [...OPTION_KEYS.map((each) => OPTION_SPECS[each].comment), ...SILENCERS]);
      return this.complain(at, `irlens has no option '${name}'${didYouMean(meant)}`, meant && `${meant}=${value}`);
    }
    const parsed = OPTION_SPECS[key].parse(value);
    if (parsed === undefined) return this.complain(at, `'${name}' takes ${OPTION_SPECS[key].takes}, not '${value}'`);
    Object.assign(this.options, { [key]: parsed });
    this.places[key] = at;
  }

  private silence({ at, name, value }: Setting, reach: Span): void {
    if (!value) this.complain(at, `'${name}' takes a list of rules, with no blanks`);
    for (const { 0: code, index } of value.matchAll(/[^,]+/g)) {
      addToGroup(this.silenced, code, reach);
      const slip = complaintAboutCode(code);
      const start = at.end - value.length + index;
      if (slip) this.complain({ start, end: start + code.length }, slip.message, slip.suggestion);
    }
  }

  private complain(at: Span, message: string, suggestion?: string): void {
    this.problems.push({ at, severity: 'warning', code: 'directive', message, suggestion });
  }
}

function reachOf(silencer: string, text: string, offset: number): Span {
  if (silencer === 'disable') return { start: 0, end: text.length };
  const line = lineAround(text, offset);
  if (silencer === 'disable-line') return line;
  return lineAround(text, Math.min(text.length, line.end + (text.startsWith('\r\n', line.end) ? 2 : 1)));
}
