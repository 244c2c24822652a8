import type { Word } from '../../../syntax/word';
import type { Problem } from '../../../text/problem';
import type { Span } from '../../../text/span';
import type { Block, BlockUse, Region } from '../model/function';
import { error } from '../model/problems';

/** An edge whose target is still to come. */
interface Exit {
  readonly from: Block;
  readonly when?: boolean;
}

interface Loop {
  readonly header: number;
  readonly breaks: Exit[];
  continues: Exit[];
}

interface OpenRegion {
  readonly kind: Region['kind'];
  readonly line: Span;
  /** The innermost loop, which may be this region. */
  readonly loop: Loop | undefined;
  /** For an arm of an `if`: the edges that go round it. */
  readonly bypass: Exit[];
}

/** Derives blocks and edges from the nesting, as Mesa prints edges only in comments. */
export class FlowBuilder {
  readonly blocks: Block[] = [];
  readonly regions: Region[] = [];
  readonly problems: Problem[] = [];
  private readonly open: OpenRegion[] = [];
  private readonly returns: Exit[] = [];
  private readonly gotos: [Exit, BlockUse][] = [];
  private arriving: Exit[] = [];
  private current: Block | undefined;
  private hasJumped = false;

  get depth(): number {
    return this.open.length;
  }

  label(line: Span, name: Word | undefined): Block {
    this.leave();
    const { start, end } = line;
    const block: Block = { index: this.blocks.length, name, start, end, instructions: [], exits: [] };
    connect(this.arriving, block);
    this.arriving = [];
    this.blocks.push(block);
    return (this.current = block);
  }

  /** The block that a line belongs to. Until dead code is removed, an `if` may follow a jump; it is never reached. */
  blockOf(line: Span, isIf = false): Block {
    if (this.hasJumped && isIf) this.leave();
    if (this.hasJumped) this.report(line, 'A jump ends its block, so nothing can follow it there');
    const block = this.current ?? this.label(line, undefined);
    block.end = line.end;
    return block;
  }

  jump(keyword: Word, from: Block, targets: readonly BlockUse[]): void {
    const loop = this.open.at(-1)?.loop;
    if (keyword.text === 'goto')
      targets.forEach((target, at) => this.gotos.push([{ from, when: targets[1] && at === 0 }, target]));
    else if (keyword.text !== 'break' && keyword.text !== 'continue') this.returns.push({ from });
    else if (loop) (keyword.text === 'break' ? loop.breaks : loop.continues).push({ from });
    else this.report(keyword, `'${keyword.text}' must be inside a loop`);
    this.hasJumped = true;
  }

  openIf(line: Span, from: Block): void {
    this.leave();
    this.arriving = [{ from, when: true }];
    this.open.push({ kind: 'if', line, loop: this.open.at(-1)?.loop, bypass: [{ from, when: false }] });
  }

  openElse(line: Span): void {
    const then = this.closePart(line, 'if', "'else' must follow the first arm of an 'if'");
    if (!then) return;
    this.open.push({ kind: 'else', line, loop: then.loop, bypass: this.arriving });
    this.arriving = then.bypass;
  }

  openLoop(line: Span): void {
    // The entry must not be a loop's header.
    if (!this.blocks.length) this.label(line, undefined);
    this.leave();
    this.open.push({ kind: 'loop', line, loop: { header: this.blocks.length, breaks: [], continues: [] }, bypass: [] });
  }

  openContinue(line: Span): void {
    const loop = this.closePart(line, 'loop', "'} continue {' must follow the body of a loop")?.loop;
    if (!loop) return;
    this.arriving = this.arriving.concat(loop.continues);
    loop.continues = [];
    this.open.push({ kind: 'continue', line, loop, bypass: [] });
  }

  close(line: Span): void {
    const { kind, loop, bypass } = this.pop(line);
    if (loop && (kind === 'loop' || kind === 'continue')) {
      connect(this.arriving.concat(loop.continues), this.blocks[loop.header]);
      this.arriving = loop.breaks;
    } else this.arriving = this.arriving.concat(bypass);
  }

  /** Call once the names of blocks are resolved. The last block is the exit, if it is as empty as Mesa prints it. */
  finish(): void {
    for (const { line, kind } of this.open) this.report(line, `This '${kind}' has no closing '}'`);
    for (const [exit, { block }] of this.gotos) if (block) connect([exit], block);
    const last = this.blocks.at(-1);
    if (last && !last.instructions.length) connect(this.returns, last);
  }

  private closePart(line: Span, kind: Region['kind'], complaint: string): OpenRegion | undefined {
    if (this.open.at(-1)?.kind === kind) return this.pop(line);
    this.leave();
    this.report(line, complaint);
    return undefined;
  }

  private pop(line: Span): OpenRegion {
    const region = this.open.pop()!;
    if (region.loop?.header === this.blocks.length) this.label(line, undefined);
    this.leave();
    this.regions.push({ kind: region.kind, start: region.line.start, end: line.start + 1 });
    return region;
  }

  private leave(): void {
    if (this.current && !this.hasJumped) this.arriving.push({ from: this.current });
    this.current = undefined;
    this.hasJumped = false;
  }

  private report(at: Span, message: string): void {
    this.problems.push(error(at, 'control-flow', message));
  }
}

function connect(exits: readonly Exit[], to: Block): void {
  for (const { from, when } of exits) from.exits.push({ to, when });
}
