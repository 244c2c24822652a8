import { lowMask, signedMin } from '../../../range/bits';
import type { SyntaxNode } from '../../../syntax/node';
import type { Statement } from '../../../syntax/statement';
import { wordOf, type Word } from '../../../syntax/word';
import type { Problem } from '../../../text/problem';
import type { Span } from '../../../text/span';
import { abridged, alternatives, plural } from '../../../text/wording';
import type { Block, Instruction, InstructionKind, Shape, Use, Value } from '../model/function';
import { error } from '../model/problems';
import { kindOf } from '../syntax/grammar';

const WIDTHS = [1, 8, 16, 32, 64];
const COMPONENT_COUNTS = [1, 2, 3, 4, 5, 8, 16];
const NONE: readonly never[] = [];

const KINDS: Readonly<Record<string, InstructionKind>> = {
  Alu: 'alu',
  Constant: 'constant',
  Intrinsic: 'intrinsic',
  Deref: 'deref',
  Phi: 'phi',
  Texture: 'texture',
  Undefined: 'undefined',
  Call: 'call',
  Jump: 'jump',
  Goto: 'jump',
  If: 'if',
  Other: 'other',
};

/** Reads the instructions of one function, and lists what they define and use. */
export class InstructionReader {
  readonly instructions: Instruction[] = [];
  readonly values: Value[] = [];
  readonly uses: Use[] = [];
  readonly problems: Problem[] = [];
  /** The shapes that give no width, as none did until 2016. */
  readonly withoutWidth: Span[] = [];
  private readonly shapes = new Map<string, Shape>();

  /** `node` is an `Instruction` or an `If`. */
  read(node: SyntaxNode, block: Block): Instruction {
    const result = node.find('Result');
    const operation = result ? node.last.first : node.rule === 'If' ? node : node.first;
    const kind = KINDS[operation.rule];
    const instruction = this.add(kind, opcodeOf(operation), node, block);
    if (result?.variant === 'value') this.readResult(result, instruction);
    else if (result) {
      instruction.writesRegister = true;
      this.operandsIn(result, instruction);
    }
    if (kind === 'constant') this.readConstant(operation.get('Components'), instruction.result);
    else instruction.operands = this.operandsIn(operation, instruction);
    readExtras(operation, instruction);
    return instruction;
  }

  /** Keeps the value that a line with a syntax error defines, so that its uses raise no more errors. */
  readBroken(statement: Statement, block: Block): Instruction {
    const { tokens, firstToken, endToken } = statement;
    const wordAt = (token: number): Word => ({ ...tokens.spanOf(token), text: tokens.textOf(token) });
    const instruction = this.add('broken', wordAt(firstToken), statement, block);
    const kinds = tokens.kinds.subarray(firstToken, endToken);
    const name = kinds.indexOf(kindOf('value'));
    if (name >= 0 && (name < kinds.indexOf(kindOf('=')) || kinds[name - 1] === kindOf('shape')))
      this.define(instruction, wordAt(firstToken + name), undefined);
    return instruction;
  }

  private add(kind: InstructionKind, opcode: Word, { start, end }: Span, block: Block): Instruction {
    const instruction: Instruction = {
      start,
      end,
      kind,
      opcode,
      block,
      result: undefined,
      writesRegister: false,
      operands: NONE,
      flags: NONE,
      labels: NONE,
    };
    block.instructions.push(instruction);
    this.instructions.push(instruction);
    return instruction;
  }

  private define(instruction: Instruction, name: Word, shape?: Shape, debugName = '', divergence?: Word): void {
    instruction.result = { name, debugName, shape, divergence, instruction, uses: [], constant: undefined };
    this.values.push(instruction.result);
  }

  private readResult(node: SyntaxNode, instruction: Instruction): void {
    const [name, shape] = [wordOf(node.get('value')), this.readShape(node.get('shape'))];
    this.define(instruction, name, shape, node.find('debugName')?.text, wordOf(node.find('Divergence')));
  }

  private readShape(node: SyntaxNode): Shape | undefined {
    const { text } = node;
    if (this.shapes.has(text)) return this.shapes.get(text);
    if (/^vec\d+$/.test(text)) return void this.withoutWidth.push(wordOf(node));
    const [bits, components = 1] = (text.startsWith('vec') ? text.slice(3).split(/ +/).reverse() : text.split('x')).map(
      Number,
    );
    if (!WIDTHS.includes(bits)) return this.refuse(node, `A value has ${alternatives(WIDTHS.map(String))} bits`);
    if (COMPONENT_COUNTS.includes(components)) return this.shapes.set(text, { bits, components }).get(text);
    return this.refuse(node, `A value has ${alternatives(COMPONENT_COUNTS.map(String))} components`);
  }

  private readConstant(node: SyntaxNode, value: Value | undefined): void {
    if (!value?.shape) return;
    const { bits, components } = value.shape;
    const read = node.children('Readings').map(({ first }) => this.readComponent(first, bits));
    if (read.length !== components)
      this.refuse(node, `${value.name.text} has ${plural(components, 'component')}, but this gives ${read.length}`);
    else if (read.every((component) => component !== undefined)) value.constant = read;
  }

  private readComponent(node: SyntaxNode, bits: number): bigint | undefined {
    const text = node.text.replaceAll(' ', '');
    if (text === 'true' || text === 'false') return text === 'true' ? lowMask(bits) : 0n;
    if (!/^(?:0x[\da-f]+|[-+]?\d+)$/i.test(text))
      return this.refuse(node, `A constant starts with its exact bits in hexadecimal, not with '${abridged(text)}'`);
    const value = BigInt(text);
    if (value >= signedMin(bits) && value <= lowMask(bits)) return BigInt.asUintN(bits, value);
    return this.refuse(node, `${abridged(text)} does not fit ${plural(bits, 'bit')}`);
  }

  private refuse(at: Span, message: string): undefined {
    this.problems.push(error(at, 'width', message));
    return undefined;
  }

  private operandsIn(node: SyntaxNode, user: Instruction): (Use | undefined)[] {
    const operands: (Use | undefined)[] = [];
    for (const child of node.children()) {
      if (child.rule === 'Operand') operands.push(this.readOperand(child, user));
      else if (child.childCount) operands.push(...this.operandsIn(child, user));
    }
    return operands;
  }

  private readOperand(node: SyntaxNode, user: Instruction): Use | undefined {
    if (node.variant !== 'value') return void this.operandsIn(node, user);
    const use: Use = {
      start: node.start,
      end: node.end,
      name: wordOf(node.first),
      inlineConstant: wordOf(node.find('inlineConstant')),
      swizzle: wordOf(node.find('suffix')),
      user,
      value: undefined,
    };
    this.uses.push(use);
    return use;
  }
}

function opcodeOf(operation: SyntaxNode): Word {
  const word = wordOf(operation.find('intrinsicName') ?? operation.find('word') ?? operation.first);
  return word.text.startsWith('@') ? { start: word.start + 1, end: word.end, text: word.text.slice(1) } : word;
}

function readExtras(node: SyntaxNode, instruction: Instruction): void {
  const words = (rule: string): Word[] => node.children(rule).map((child) => wordOf(child));
  switch (instruction.kind) {
    case 'alu':
      if (node.has('!') || node.has('suffix')) instruction.flags = [...words('!'), ...words('suffix')];
      break;
    case 'phi':
      instruction.labels = node.children('Incoming').map(({ first }) => wordOf(first));
      break;
    case 'jump':
      instruction.labels = words('blockName');
      break;
    case 'intrinsic':
      instruction.detail = wordOf(node.find('indices'));
      break;
    case 'deref':
    case 'call':
      instruction.target = wordOf(node.find('name'));
      instruction.detail = wordOf(node.find('text'));
  }
}
