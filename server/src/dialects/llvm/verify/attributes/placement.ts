/** Each attribute by itself: whether it exists, may stand where it does, and is well formed. */
import { abridged, alternatives, nearestWord } from '../../../../text/spelling';
import type { Attribute } from '../../model/values';
import { attributes, type Place } from '../../vocabulary/attributes';
import { includes } from '../../vocabulary/releases';
import { callingConventions } from '../../vocabulary/words';
import type { Verdicts } from '../verdicts';
import { checkArguments } from './arguments';

const PLACE_NAMES: Readonly<Record<Place, string>> = {
  function: 'a function',
  parameter: 'a parameter',
  result: 'a return value',
};
const PLACES = Object.keys(PLACE_NAMES) as Place[];

/** Neither a string attribute nor a group. */
export const isKeyword = ({ name }: Attribute): boolean => name[0] !== '"' && name[0] !== '#';

export const isConvention = ({ name }: Attribute): boolean => callingConventions().has(name) || /^cc\d*$/.test(name);

function reportUnknown({ name, start }: Attribute, place: Place, verdicts: Verdicts): void {
  const fitting = [...attributes()].filter(([, { places }]) => places[place]).map(([word]) => word);
  const candidates = place === 'result' ? [...fitting, ...callingConventions().keys()] : fitting;
  const noun = place === 'result' ? 'attribute or calling convention' : 'attribute';
  const at = { start, end: start + name.length };
  verdicts.unforeseen('unknown-attribute', at, `Unknown ${noun} '${abridged(name)}'`, nearestWord(name, candidates));
}

function checkConvention(attribute: Attribute, isFirst: boolean, verdicts: Verdicts): void {
  const { name } = attribute;
  const message = 'A calling convention stands once, before the return type and its attributes';
  if (!isFirst) return verdicts.reject('calling-convention', { at: attribute, message });
  const releases = callingConventions().get(name);
  if (releases && verdicts.requireRelease(attribute, `'${name}'`, releases)) checkArguments(attribute, false, verdicts);
}

export function checkPlacement(
  list: readonly Attribute[],
  place: Place,
  verdicts: Verdicts,
  isInGroup: boolean = false,
): void {
  for (const attribute of list) {
    if (!isKeyword(attribute)) continue;
    const { name } = attribute;
    const facts = attributes().get(name);
    if (!facts) {
      if (isConvention(attribute)) checkConvention(attribute, place === 'result' && attribute === list[0], verdicts);
      else reportUnknown(attribute, place, verdicts);
    } else if (!facts.places[place]) {
      const homes = PLACES.filter((each) => facts.places[each]).map((each) => PLACE_NAMES[each]);
      const message = `'${name}' belongs on ${alternatives(homes)}, not on ${PLACE_NAMES[place]}`;
      verdicts.reject('attribute', { at: attribute, message });
    } else if (includes(facts.places[place], verdicts.release)) {
      checkArguments(attribute, isInGroup, verdicts);
    } else {
      const isElsewhere = includes(facts.releases, verdicts.release);
      verdicts.requireRelease(
        attribute,
        isElsewhere ? `'${name}' on ${PLACE_NAMES[place]}` : `'${name}'`,
        facts.places[place],
      );
    }
  }
}
