/** Each attribute by itself: whether it exists, may stand where it does, and is well formed. */
import { alternatives } from '../../../../text/wording';
import type { Attribute } from '../../model/code';
import { attributes, type Place } from '../../vocabulary/attributes';
import { callingConventions } from '../../vocabulary/words';
import type { Report } from '../report';
import { requireRelease } from '../words';
import { checkArguments } from './arguments';

const PLACE_NAMES: Readonly<Record<Place, string>> = {
  function: 'a function',
  parameter: 'a parameter',
  result: 'a return value',
};
const PLACES = Object.keys(PLACE_NAMES) as Place[];

/** Neither a string attribute nor a group. */
const isKeyword = ({ name }: Attribute): boolean => name[0] !== '"' && name[0] !== '#';

const isConvention = ({ name }: Attribute): boolean => callingConventions().has(name) || /^cc\d*$/.test(name);

function reportUnknown({ name, start }: Attribute, place: Place, report: Report): void {
  const fitting = [...attributes()].filter(([, { places }]) => places[place]).map(([word]) => word);
  const candidates = place === 'result' ? [...fitting, ...callingConventions().keys()] : fitting;
  const noun = place === 'result' ? 'attribute or calling convention' : 'attribute';
  const at = { start, end: start + name.length };
  report.unknownWord(at, name, noun, candidates);
}

function checkConvention(attribute: Attribute, isFirst: boolean, report: Report): void {
  const { name } = attribute;
  const message = 'A calling convention stands once, before the return type and its attributes';
  if (!isFirst) return report.add({ at: attribute, message });
  const releases = callingConventions().get(name);
  if (releases && requireRelease(report, attribute, `'${name}'`, releases)) checkArguments(attribute, false, report);
}

export function checkPlacement(
  list: readonly Attribute[],
  place: Place,
  report: Report,
  isInGroup: boolean = false,
): void {
  for (const attribute of list) {
    if (!isKeyword(attribute)) continue;
    const { name } = attribute;
    const facts = attributes().get(name);
    if (!facts) {
      if (isConvention(attribute)) checkConvention(attribute, place === 'result' && attribute === list[0], report);
      else reportUnknown(attribute, place, report);
    } else if (!facts.places[place]) {
      const homes = PLACES.filter((each) => facts.places[each]).map((each) => PLACE_NAMES[each]);
      const message = `'${name}' belongs on ${alternatives(homes)}, not on ${PLACE_NAMES[place]}`;
      report.add({ at: attribute, message });
    } else if (report.judgesBy(facts.places[place])) {
      checkArguments(attribute, isInGroup, report);
    } else {
      const isElsewhere = report.judgesBy(facts.releases);
      requireRelease(
        report,
        attribute,
        isElsewhere ? `'${name}' on ${PLACE_NAMES[place]}` : `'${name}'`,
        facts.places[place],
      );
    }
  }
}
