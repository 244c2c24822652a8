/** Templates as text, so that the build can ship what Ohm has matched. */
import { CONTENT_PREFIX, type LoweredGrammar, type NodeName } from './lowered-grammar';
import { HOLE_RULE, type Template } from './template';

/** A token's kind; the content rule of a hole; or the index of a node's name, and then its children. */
type Packed = number | string | Packed[];

export const CONTENT: NodeName = { rule: CONTENT_PREFIX, variant: '' };

const NO_CHILDREN: readonly Template[] = [];

export const holeFor = (variant: string): Template => ({ rule: HOLE_RULE, variant, width: 1, children: NO_CHILDREN });

export class TemplatePacker {
  /** By kind. */
  readonly leaves: readonly Template[];
  private readonly names: readonly NodeName[];

  constructor({ tokenNames, nodeNames }: LoweredGrammar) {
    this.leaves = tokenNames.map((rule) => ({ rule, variant: '', width: 1, children: NO_CHILDREN }));
    this.names = [CONTENT, ...Object.values(nodeNames)];
  }

  pack(template: Template): string {
    return JSON.stringify(this.packed(template));
  }

  unpack(text: string): Template {
    return this.unpacked(JSON.parse(text) as Packed);
  }

  private packed(template: Template): Packed {
    const { rule, variant, children } = template;
    if (rule === HOLE_RULE) return variant;
    if (this.leaves.includes(template)) return this.leaves.indexOf(template);
    const name = this.names.findIndex((each) => each.rule === rule && each.variant === variant);
    return [name, ...children.map((child) => this.packed(child))];
  }

  private unpacked(packed: Packed): Template {
    if (typeof packed === 'number') return this.leaves[packed];
    if (typeof packed === 'string') return holeFor(packed);
    const children = new Array<Template>(packed.length - 1);
    let width = 0;
    for (let at = 0; at < children.length; at++) width += (children[at] = this.unpacked(packed[at + 1])).width;
    const { rule, variant } = this.names[packed[0] as number];
    return { rule, variant, width, children };
  }
}
