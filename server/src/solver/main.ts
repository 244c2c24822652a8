/** The solver's own process: it answers one request at a time, and ends with its parent. */
import {
  init,
  Z3_error_code,
  Z3_lbool,
  type Z3_context,
  type Z3_model,
  type Z3_solver,
  type Z3_tactic,
  type Z3Core,
} from 'z3-solver/build/low-level';
import load from 'z3-solver/build/z3-built';
import { WITH_FUNCTIONS, type Answer } from '../smt/solver';
import { MOST_MEGABYTES, READY, type Request } from './messages';

function valuesIn(z3: Z3Core, context: Z3_context, model: Z3_model): Record<string, string> {
  const values: Record<string, string> = {};
  z3.model_inc_ref(context, model);
  for (let at = 0, count = z3.model_get_num_consts(context, model); at < count; at++) {
    const constant = z3.model_get_const_decl(context, model, at);
    const name = z3.get_symbol_string(context, z3.get_decl_name(context, constant));
    values[name] = z3.ast_to_string(context, z3.model_get_const_interp(context, model, constant)!);
  }
  return values;
}

/** Reasoning about equalities settles most questions on memory at once. For the rest, Z3 turns all into bits. */
function solverForFunctions(z3: Z3Core, context: Z3_context, milliseconds: number): Z3_solver {
  const kept = (tactic: Z3_tactic): Z3_tactic => (z3.tactic_inc_ref(context, tactic), tactic);
  const inTurn = (...names: string[]): Z3_tactic =>
    names.map((name) => kept(z3.mk_tactic(context, name))).reduce((a, b) => kept(z3.tactic_and_then(context, a, b)));
  const byEqualities = inTurn('simplify', 'propagate-values', 'solve-eqs', 'elim-uncnstr', 'simplify', 'smt');
  const briefly = kept(z3.tactic_try_for(context, byEqualities, Math.ceil(milliseconds / 3)));
  return z3.mk_solver_from_tactic(context, kept(z3.tactic_or_else(context, briefly, inTurn('qfufbv'))));
}

/** Each query gets a context of its own, as Z3's other ways to read text have given garbled answers. */
async function answer(z3: Z3Core, { text, milliseconds }: Request): Promise<Answer> {
  const configuration = z3.mk_config();
  z3.set_param_value(configuration, 'timeout', String(Math.ceil(milliseconds)));
  const context = z3.mk_context(configuration);
  z3.del_config(configuration);
  try {
    const solver = text.startsWith(WITH_FUNCTIONS)
      ? solverForFunctions(z3, context, milliseconds)
      : z3.mk_solver(context);
    z3.solver_inc_ref(context, solver);
    z3.solver_from_string(context, solver, text);
    const error = z3.get_error_code(context);
    if (error !== Z3_error_code.Z3_OK)
      return { kind: 'failed', reason: `the solver refused a query: ${z3.get_error_msg(context, error).trim()}` };
    const result = await z3.solver_check(context, solver);
    if (result === Z3_lbool.Z3_L_FALSE) return { kind: 'unsatisfiable' };
    if (result === Z3_lbool.Z3_L_TRUE)
      return { kind: 'satisfiable', values: valuesIn(z3, context, z3.solver_get_model(context, solver)) };
    return z3.solver_get_reason_unknown(context, solver).includes('memory')
      ? { kind: 'failed', reason: `the solver reached its limit of ${MOST_MEGABYTES} MB of memory` }
      : { kind: 'undecided' };
  } finally {
    z3.del_context(context);
  }
}

// A plain exit would wait for the thread that is solving.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

void init(load).then(({ Z3: z3 }) => {
  z3.global_param_set('memory_max_size', String(MOST_MEGABYTES));
  process.on('message', (request: Request) => void answer(z3, request).then((reply) => process.send!(reply)));
  process.send!(READY);
});
