import { Dominators } from '../../../analysis/dominators';
import { FlowGraph } from '../../../analysis/flow-graph';
import type { SyntaxNode } from '../../../syntax/node';
import type { Statement } from '../../../syntax/statement';
import { wordOf, type Word } from '../../../syntax/word';
import type { Problem } from '../../../text/problem';
import type { Span } from '../../../text/span';
import type { Instruction, NirFunction, Variable } from '../model/function';
import { error } from '../model/problems';
import type { NirChunk } from '../syntax/language';
import { FlowBuilder } from './flow';
import { readVariable } from './header';
import { InstructionReader } from './instructions';

export const readFunction = (chunk: NirChunk): NirFunction => new FunctionReader(chunk).read();

/** A line that is not understood and defines no value may have been meant as a jump, a label or a brace. */
const mayAffectFlow = ({ kind, result, writesRegister, opcode }: Instruction): boolean =>
  (kind === 'broken' || kind === 'other') && !result && !writesRegister && !/^@|^intrinsic$/.test(opcode.text);

class FunctionReader {
  private readonly flow = new FlowBuilder();
  private readonly code = new InstructionReader();
  private readonly variables: Variable[] = [];
  private readonly problems: Problem[] = [];
  private isClosed = false;

  constructor(private readonly chunk: NirChunk) {}

  read(): NirFunction {
    const { chunk, flow, code } = this;
    const { statements, tokens, text } = chunk;
    const name = { ...tokens.spanOf(1), text: tokens.textOf(1) };
    for (const statement of statements.slice(1)) this.readLine(statement, statement === statements.at(-1));
    const areBlocksResolved = this.resolveBlocks();
    flow.finish();
    this.resolveValues();
    // A release prints the width of every value, or of none.
    const predatesWidths = code.withoutWidth.length > 0 && !code.values.some(({ shape }) => shape);
    for (const at of predatesWidths ? [] : code.withoutWidth)
      this.problems.push(error(at, 'width', "Expected a width after this, as in 'vec1 32'"));

    const { blocks, regions } = flow;
    const { instructions, values, uses } = code;
    // A line with a syntax error may hold a brace, and then complaints about the nesting would mislead.
    const isInDoubt = instructions.some(mayAffectFlow);
    const nesting = isInDoubt ? [] : flow.problems;
    if (!this.isClosed && !isInDoubt && !nesting.length)
      nesting.push(error(name, 'control-flow', `'impl ${name.text}' has no closing '}'`));
    const isFlowKnown = areBlocksResolved && !isInDoubt && !nesting.length && blocks.length > 0;
    const graph = isFlowKnown && new FlowGraph(blocks.map(({ exits }) => exits.map(({ to }) => to.index)));
    return {
      start: statements[0].start,
      end: statements.at(-1)!.end,
      text,
      name,
      isLegacy: values[0]?.name.text.startsWith('ssa_') ?? false,
      predatesWidths,
      variables: this.variables,
      blocks,
      regions,
      instructions,
      values,
      uses,
      flow: graph ? { graph, dominators: new Dominators(graph) } : undefined,
      problems: [...chunk.syntaxErrors(), ...nesting, ...code.problems, ...this.problems],
    };
  }

  private readLine(statement: Statement, isLast: boolean): void {
    const { flow } = this;
    const node = statement.node?.first;
    const line: Span = { start: statement.start, end: statement.end };
    switch (node?.rule) {
      case undefined:
        return void this.code.readBroken(statement, flow.blockOf(line));
      case 'Instruction':
      case 'If':
        return this.readInstruction(node, line);
      case 'Label':
        return void flow.label(line, wordOf(node.get('blockName')));
      case 'Loop':
        return flow.openLoop(line);
      case 'Else':
        return flow.openElse(line);
      case 'Continue':
        return flow.openContinue(line);
      case 'Variable':
        return void this.variables.push(...readVariable(node));
      case 'End':
        if (flow.depth) flow.close(line);
        else if (isLast) this.isClosed = true;
        else flow.problems.push(error(line, 'control-flow', "This '}' closes no 'if' or 'loop'"));
    }
  }

  private readInstruction(node: SyntaxNode, line: Span): void {
    const { kind, opcode, block, labels } = this.code.read(node, this.flow.blockOf(line, node.rule === 'If'));
    if (kind === 'if') this.flow.openIf(line, block);
    if (kind === 'jump') this.flow.jump(opcode, block, labels);
  }

  /** Says whether every jump has its one target. */
  private resolveBlocks(): boolean {
    // Old releases give the exit, which nothing names, the number 0 again.
    const named = this.flow.blocks.filter(
      ({ name }, index, all) => name && !(name.text === 'block_0' && index === all.length - 1 && index > 0),
    );
    const blocks = this.byName(named, ({ name }) => name!);
    let areJumpsResolved = blocks.size === named.length;
    for (const { kind, labels } of this.code.instructions) {
      for (const label of labels) {
        label.block = blocks.get(label.text);
        if (label.block) continue;
        this.problems.push(error(label, 'undefined-block', `There is no block ${label.text}`));
        areJumpsResolved &&= kind === 'phi';
      }
    }
    return areJumpsResolved;
  }

  private resolveValues(): void {
    const values = this.byName(this.code.values, ({ name }) => name);
    for (const use of this.code.uses) {
      use.value = values.get(use.name.text);
      if (use.value) use.value.uses.push(use);
      else this.problems.push(error(use.name, 'undefined-value', `${use.name.text} is not defined`));
    }
  }

  private byName<T>(items: readonly T[], nameOf: (item: T) => Word): Map<string, T> {
    const found = new Map<string, T>();
    for (const item of items) {
      const name = nameOf(item);
      const first = found.get(name.text);
      if (!first) found.set(name.text, item);
      else {
        const related = [{ at: nameOf(first), message: 'First defined here' }];
        this.problems.push(error(name, 'redefinition', `${name.text} is defined twice`, { related }));
      }
    }
    return found;
  }
}
