/** The module flag that tells AMDGPU's back end where a kernel's hidden arguments lie. */
import { replace } from '../../../../text/edit';
import { Kind } from '../../syntax/grammar';
import { tokensSpelt } from '../search';
import type { Obstacle, Piece, Step } from '../step';

const FLAG = new Set(['"amdhsa_code_object_version"']);
const OLDER_FLAG = '"amdgpu_code_object_version"';
const FIRST_THAT_READS_IT = 17;
const FIRST_WITH_THIS_NAME = 19;

/** Version 5 moved the hidden arguments. Version 6 left them, and came with the flag's new name. */
const VERSION_5 = 500;

export const codeObjects: Step = {
  id: 'code-object-version',
  *find({ chunk: { tokens }, module }, release): Iterable<Piece | Obstacle> {
    if (release >= FIRST_WITH_THIS_NAME || module.target.architecture !== 'amdgcn') return;
    for (const token of tokensSpelt(tokens, Kind.string, FLAG)) {
      const [at, version] = [tokens.spanOf(token), Number(tokens.textOf(token + 3))];
      if (release < FIRST_THAT_READS_IT && version >= VERSION_5 && module.symbols.has('@llvm.amdgcn.implicitarg.ptr')) {
        const advice = 'compile with -mcode-object-version=4';
        yield {
          at,
          obstacle: `LLVM ${release} ignores this flag, and would put the hidden arguments elsewhere: ${advice}`,
        };
      } else {
        const older = version > VERSION_5 ? [replace(tokens.spanOf(token + 3), String(VERSION_5))] : [];
        yield { at, title: `Change to ${OLDER_FLAG}`, edits: [replace(at, OLDER_FLAG), ...older] };
      }
    }
  },
};
