import type { ValueFacts } from '../dialects/dialect';
import { bitLength, lowMask, MAX_BITS } from '../range/bits';
import { hex } from '../range/describe';
import { isConstant, isFull, within, type Range } from '../range/range';
import { abridged, grouped, plural } from '../text/wording';
import { escapeMarkdown, inlineCode } from './markdown';

const MOST_LANES = 16;
const WIDEST_BIT_PATTERN = 64;

/** Gives Markdown that leads to an offset, such as a link that reads "line 10". */
export type LineLink = (offset: number) => string;

/** A few short lines, the upper bound first. Tables render poorly in hovers. */
export function describeValue({ name, type, range, lanes, reasons, notes }: ValueFacts, link: LineLink): string {
  const subject = inlineCode(`${abridged(type)} ${abridged(name)}`);
  if (!range) return `${subject} has no range: the limit is ${grouped(MAX_BITS)} bits`;
  const facts = [`${subject} ${upperBound(range)}`, ...intervals(range), ...knownBits(range), ...laneBounds(lanes)];
  const causes = reasons.map(({ text, at }) => `- ${escapeMarkdown(text)}, ${link(at.start)}`);
  return [facts.join('  \n'), causes.join('\n'), ...notes.map(escapeMarkdown)].filter(Boolean).join('\n\n');
}

function upperBound(range: Range): string {
  const bound = `**${isConstant(range) ? '=' : '≤'} ${range.umax}**`;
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
function knownBits({ bits, umin, umax, smin, smax, zeros, ones }: Range): string[] {
  const implied = within(bits, { umin, umax, smin, smax });
  if (implied?.zeros === zeros && implied.ones === ones) return [];
  const shown = bitLength(lowMask(bits) & ~zeros);
  const digits = Array.from({ length: Math.min(shown, WIDEST_BIT_PATTERN) }, (_, index) => {
    const bit = 1n << BigInt(index);
    return (zeros & bit ? '0' : ones & bit ? '1' : '?') + (index && index % 4 === 0 ? ' ' : '');
  });
  return [`known bits ${inlineCode((shown > WIDEST_BIT_PATTERN ? '…' : '') + digits.reverse().join(''))}`];
}

function laneBounds(lanes: readonly Range[] = []): string[] {
  const bounds = lanes.slice(0, MOST_LANES).map((lane) => `${isConstant(lane) ? '=' : '≤'} ${lane.umax}`);
  return lanes.length ? [`by lane ${bounds.join(', ')}${lanes.length > MOST_LANES ? ', …' : ''}`] : [];
}
