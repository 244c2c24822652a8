import type { Section } from '../sections';
import type { DumpUnit } from '../unit';

/** A document as the editor's features see it. */
export interface Dump {
  readonly text: string;
  readonly units: readonly DumpUnit[];
  readonly sections: readonly Section[];
  unitAt(offset: number): DumpUnit | undefined;
}
