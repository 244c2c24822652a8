import type { ValueFacts } from '../dialects/dialect';
import { bitLength, lowMask, MAX_BITS } from '../range/bits';
import { hex } from '../range/describe';
import { isConstant, isFull, within, type Range } from '../range/range';
import { abridged, grouped, plural } from '../text/wording';
import type { Markup } from './markup';

const MOST_LANES = 16;
const WIDEST_BIT_PATTERN = 64;

/** Gives markup that leads to an offset, such as a link that reads "line 10". */
export type LineLink = (offset: number) => string;

/** A few short lines, the upper bound first. Tables render poorly in hovers. */
export function describeValue(value: ValueFacts, markup: Markup, link: LineLink): string {
  const { name, type, range, lanes, reasons, notes } = value;
  const subject = markup.code(`${abridged(type)} ${abridged(name)}`);
  if (!range) return `${subject} has no range: the limit is ${grouped(MAX_BITS)} bits`;
  const facts = [
    `${subject} ${upperBound(range, markup)}`,
    ...intervals(range),
    ...knownBits(range, markup),
    ...laneBounds(lanes),
  ];
  const causes = reasons.map(({ text, at }) => `- ${markup.text(text)}, ${link(at.start)}`);
  return [facts.join(markup.lineBreak), causes.join('\n'), ...notes.map(markup.text)].filter(Boolean).join('\n\n');
}

function upperBound(range: Range, markup: Markup): string {
  const bound = markup.strong(`${isConstant(range) ? '=' : '≤'} ${range.umax}`);
  if (range.bits === 1) return `${bound} (${isFull(range) ? 'true or false' : `always ${range.umax === 1n}`})`;
  const width = isFull(range) ? 'any value' : plural(Math.max(1, bitLength(range.umax)), 'bit');
  return `${bound} (${hex(range.umax)}, ${width})`;
}

function intervals(range: Range): string[] {
  const { bits, umin, umax, smin, smax } = range;
  if (bits === 1) return [];
  if (isConstant(range)) return smin < 0n ? [`signed ${smin}`] : [];
  const unsigned = `${umin} to ${umax}`;
  return smin < 0n ? [`unsigned ${unsigned}`, `signed ${smin} to ${smax}`] : [`unsigned and signed ${unsigned}`];
}

/** Only when they say more than the intervals do. */
function knownBits({ bits, umin, umax, smin, smax, zeros, ones }: Range, markup: Markup): string[] {
  const implied = within(bits, { umin, umax, smin, smax });
  if (implied?.zeros === zeros && implied.ones === ones) return [];
  const shown = bitLength(lowMask(bits) & ~zeros);
  const digits = Array.from({ length: Math.min(shown, WIDEST_BIT_PATTERN) }, (_, index) => {
    const bit = 1n << BigInt(index);
    return (zeros & bit ? '0' : ones & bit ? '1' : '?') + (index && index % 4 === 0 ? ' ' : '');
  });
  return [`known bits ${markup.code((shown > WIDEST_BIT_PATTERN ? '…' : '') + digits.reverse().join(''))}`];
}

function laneBounds(lanes: readonly Range[] = []): string[] {
  const bounds = lanes.slice(0, MOST_LANES).map((lane) => `${isConstant(lane) ? '=' : '≤'} ${lane.umax}`);
  return lanes.length ? [`by lane ${bounds.join(', ')}${lanes.length > MOST_LANES ? ', …' : ''}`] : [];
}
