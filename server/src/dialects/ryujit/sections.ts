import { lastAtOrBefore, shifted, touches, type Span } from '../../text/span';
import type { OutlineEntry, OutlineKind } from '../editor-support';
import type { Heading } from './read/passages';
import type { DumpUnit } from './unit';

/** What a section can lie in, the outermost first. */
const LEVELS = ['method', 'phase', 'inlinee phase', 'block', 'statement'] as const;
type Level = (typeof LEVELS)[number];

const OUTLINE_KINDS: Readonly<Record<Level, OutlineKind>> = {
  method: 'function',
  phase: 'section',
  'inlinee phase': 'section',
  block: 'block',
  statement: 'statement',
};

export interface Section extends OutlineEntry {
  readonly level: Level;
  readonly span: { readonly start: number; end: number };
  readonly children: Section[];
}

/** Nests the headings of a log. A section runs to the next heading of its own level or an outer one. */
class Nesting {
  readonly roots: Section[] = [];
  private readonly open: Section[] = [];
  private namesPhases = false;

  constructor(private readonly text: string) {}

  add(heading: Heading): void {
    const phase = heading.inlinee ? 'inlinee phase' : 'phase';
    this.namesPhases ||= heading.kind === 'Phase' || heading.kind === 'PhaseEnd';
    switch (heading.kind) {
      case 'Method':
        return this.begin('method', heading);
      case 'MethodEnd':
        this.closeFrom('phase', heading.start);
        return this.closeFrom('method', heading.end);
      case 'Phase':
        return this.begin(phase, heading);
      // The trees that a phase leaves are printed after this line, so the phase goes on.
      case 'PhaseEnd':
        if (!this.isIn(phase, heading)) return this.begin(phase, heading);
        return this.closeFrom(LEVELS[LEVELS.indexOf(phase) + 1], heading.start);
      case 'Step':
        return this.namesPhases ? undefined : this.begin('phase', heading);
      // The JIT repeats the block's name before each statement.
      case 'Block':
        return this.isIn('block', heading) ? undefined : this.begin('block', heading);
      case 'Statement':
        this.begin('statement', heading);
        return this.closeFrom('statement', heading.end);
    }
  }

  closeFrom(level: Level, offset: number): void {
    let end = offset;
    while (end > 0 && this.text[end - 1] <= ' ') end--;
    while (this.open.length && LEVELS.indexOf(this.open.at(-1)!.level) >= LEVELS.indexOf(level)) {
      const { span, nameAt } = this.open.pop()!;
      span.end = Math.max(end, nameAt.end);
    }
  }

  private isIn(level: Level, { name }: Heading): boolean {
    return this.open.some((section) => section.level === level && section.name === name.text);
  }

  private begin(level: Level, { start, end, name, inlinee }: Heading): void {
    this.closeFrom(level, start);
    const section: Section = {
      level,
      name: name.text,
      detail: inlinee,
      kind: OUTLINE_KINDS[level],
      span: { start, end },
      nameAt: { start: name.start, end: name.end },
      children: [],
    };
    (this.open.at(-1)?.children ?? this.roots).push(section);
    this.open.push(section);
  }
}

export function sectionsOf(text: string, units: readonly DumpUnit[]): Section[] {
  const nesting = new Nesting(text);
  for (const { start, contents } of units)
    for (const heading of contents.headings) {
      const name = { ...shifted(heading.name, start), text: heading.name.text };
      nesting.add({ ...heading, ...shifted(heading, start), name });
    }
  nesting.closeFrom('method', text.length);
  return nesting.roots;
}

const indexAt = (sections: readonly Section[], offset: number): number =>
  lastAtOrBefore(sections.length, (index) => sections[index].span.start, offset);

export function innermostAt(sections: readonly Section[], offset: number): Section | undefined {
  const section: Section | undefined = sections[indexAt(sections, offset)];
  return section && touches(section.span, offset) ? (innermostAt(section.children, offset) ?? section) : undefined;
}

/** Where an id or a local means one thing: the method around an offset, or else all that lies between methods. */
export function methodAround(sections: readonly Section[], offset: number, textLength: number): Span {
  const methods = sections.filter(({ level }) => level === 'method');
  const index = indexAt(methods, offset);
  const before: Span | undefined = methods[index]?.span;
  if (before && touches(before, offset)) return before;
  return { start: before?.end ?? 0, end: methods[index + 1]?.span.start ?? textLength };
}
