import { mergeEdits, shiftedEdit, type TextEdit } from '../../../text/edit';
import { Declarations } from '../edits/declarations';
import { keptApart, planEdits, useListOrders } from '../edits/plan';
import type { LlvmUnit, Module } from '../module/module';
import type { Piece, Rebuilding, Respelling } from './step';

export interface Placed<Kind = Piece> {
  readonly unit: LlvmUnit;
  readonly piece: Kind;
}

export interface PiecePlan {
  /** In document offsets. */
  readonly edits: readonly TextEdit[];
  readonly taken: ReadonlySet<Piece>;
}

const [REPLACED, INSERTED_BEFORE] = [1, 2];

/** The text that edits have taken so far. */
class Claims {
  private readonly marks: Uint8Array;

  constructor(length: number) {
    this.marks = new Uint8Array(length + 1);
  }

  allows({ start, end }: TextEdit): boolean {
    const { marks } = this;
    if (start === end) return !(marks[start] & marks[start - 1] & REPLACED);
    for (let at = start + 1; at < end; at++) if (marks[at]) return false;
    return !(marks[start] & REPLACED);
  }

  add({ start, end }: TextEdit): void {
    if (start === end) this.marks[start] |= INSERTED_BEFORE;
    else this.marks.fill(REPLACED, start, end);
  }
}

function planRespellings(text: string, respellings: readonly Placed<Respelling>[]): PiecePlan {
  const claims = new Claims(text.length);
  const declarationsOf = new Map<Module, Declarations>();
  const [edits, taken]: [TextEdit[], Set<Piece>] = [[], new Set()];
  const take = (own: readonly TextEdit[]): boolean => {
    if (!own.every((edit) => claims.allows(edit))) return false;
    for (const edit of own) {
      claims.add(edit);
      edits.push(keptApart(text, edit));
    }
    return true;
  };
  for (const { module } of respellings.map(({ unit }) => unit)) {
    if (declarationsOf.has(module)) continue;
    declarationsOf.set(module, new Declarations(text, module));
    take(useListOrders(text, module));
  }
  for (const { unit, piece } of respellings) {
    if (!take(piece.edits.map((edit) => shiftedEdit(edit, unit.start)))) continue;
    taken.add(piece);
    const declarations = declarationsOf.get(unit.module)!;
    if (piece.needs) declarations.need(...piece.needs);
    if (piece.loses) declarations.loseCallTo(piece.loses);
    if (piece.retires) declarations.retire(piece.retires);
  }
  const ofDeclarations = [...declarationsOf.values()].flatMap((declarations) => declarations.edits());
  return { edits: mergeEdits(ofDeclarations, edits), taken };
}

function planRebuildings(text: string, rebuildings: readonly Placed<Rebuilding>[]): PiecePlan {
  const proposals = new Map(rebuildings.map(({ unit, piece: { change } }) => [change, { unit, change }]));
  const { edits, taken } = planEdits(text, [...proposals.values()]);
  const pieces = rebuildings.map(({ piece }) => piece);
  return { edits, taken: new Set(pieces.filter(({ change }) => taken.has(proposals.get(change)!))) };
}

/** The pieces are all of one kind. One that conflicts with an earlier one is not taken. */
export const planPieces = (text: string, pieces: readonly Placed[]): PiecePlan =>
  'change' in pieces[0].piece
    ? planRebuildings(text, pieces as readonly Placed<Rebuilding>[])
    : planRespellings(text, pieces as readonly Placed<Respelling>[]);
