import { safe } from '../../../rewrite/rule';
import { remove } from '../edits/change';
import { VOID } from '../model/types';
import { callsTo, type LlvmRule } from './rule';

/** The call does nothing when it runs: it only tells the optimiser where an alias scope begins. */
export const xeDropNoaliasScopeDecl: LlvmRule = {
  id: 'xe-drop-noalias-scope-decl',
  summary: 'Remove calls to llvm.experimental.noalias.scope.decl',
  explanation:
    'Xe cannot compile this intrinsic. It has no effect at run time: it marks where an alias scope begins, for ' +
    'passes that copy code. So remove it after optimisation, as ISPC does.',
  severity: 'warning',
  targets: ['xe'],
  example: {
    options: { target: 'xe' },
    before: `define void @f() {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  ret void
}

declare void @llvm.experimental.noalias.scope.decl(metadata)

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}`,
    after: `define void @f() {
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}`,
  },
  *find(subject) {
    for (const { instruction, call } of callsTo(subject, /^llvm\.experimental\.noalias\.scope\.decl$/)) {
      if (instruction.type !== VOID) continue;
      yield {
        at: call.callee,
        within: instruction,
        message: 'Xe cannot compile llvm.experimental.noalias.scope.decl, which does nothing at run time',
        fix: safe('Remove the scope declaration', () => remove(instruction)),
      };
    }
  },
};
