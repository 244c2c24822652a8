import type { IntegerConstant, Metadata } from '../../model/code';

export const integerIn = (operand: Metadata | undefined): IntegerConstant | undefined =>
  operand?.kind === 'value' && operand.value.kind === 'integer' ? operand.value : undefined;

/** A constant that is spelt another way, such as `zeroinitializer`, may still be an integer. */
export const mayBeInteger = (operand: Metadata | undefined): boolean =>
  operand?.kind === 'value' && (operand.value.type.kind === 'integer' || operand.value.type.kind === 'unknown');

export const isNode = ({ kind }: Metadata): boolean =>
  kind === 'reference' || kind === 'tuple' || kind === 'specialized';
