import { and, any, FALSE, is, ite, not, or, TRUE } from '../../../smt/build';
import type { Term } from '../../../smt/term';
import type { Attribute } from '../model/code';
import type { LlvmFunction } from '../module/module';
import { ACCESSES, ACCESS_LIMITS, allows, CAPTURE_LIMITS, POINTER_PROMISES, spelt, type Access } from './attributes';
import { isOnStack, type Origin, type Pointer } from './pointers';

const LIMITS_ON_POINTERS = new Set([...ACCESS_LIMITS, ...CAPTURE_LIMITS, ...POINTER_PROMISES]);

/** What a function's header promises about its use of memory. */
export class Contract {
  readonly attributes: readonly Attribute[];
  readonly parameters: readonly (readonly Attribute[])[];

  constructor({ header, scope }: LlvmFunction) {
    this.attributes = scope.expand(header!.attributes);
    this.parameters = header!.parameters.map(({ attributes }) => attributes);
  }

  /** Whether it matters which parameter a pointer is based on. */
  get tellsParametersApart(): boolean {
    return (
      this.parameters.flat().some(({ name }) => LIMITS_ON_POINTERS.has(name)) ||
      ACCESSES.some((access) => allows(this.attributes, access) !== allows(this.attributes, access, 'other'))
    );
  }

  /** Holds if the pointer is based on a parameter that has such an attribute. */
  marks({ tag }: Origin, isWanted: (attribute: Attribute, parameter: number) => boolean): Term {
    return any(this.parameters.map((own, at) => (own.some((each) => isWanted(each, at)) ? is(tag, at + 1) : FALSE)));
  }

  /** The same for a limit that the `other` contract lacks. */
  adds(pointer: Origin, other: Contract, kind: ReadonlySet<string> = LIMITS_ON_POINTERS): Term {
    return this.marks(
      pointer,
      (attribute, at) => kind.has(attribute.name) && !other.parameters[at].map(spelt).includes(spelt(attribute)),
    );
  }

  /** `isConstant` holds for the memory that anything may read. */
  forbids(pointer: Pointer, access: Access, isConstant: Term): Term {
    const [inRest, inArguments] = (['other', 'argmem'] as const).map((region) =>
      allows(this.attributes, access, region) ? FALSE : TRUE,
    );
    const isShared = not(or(isOnStack(pointer.block), access === 'read' ? isConstant : FALSE));
    return or(
      this.marks(pointer, (attribute) => !allows([attribute], access)),
      and(isShared, ite(is(pointer.tag, 0), inRest, inArguments)),
    );
  }
}
