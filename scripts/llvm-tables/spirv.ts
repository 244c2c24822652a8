/** Calls each generic intrinsic in a small module, and writes the names of those that llvm-spirv 15 refuses. */
import { spawnSync } from 'node:child_process';
import { instantiate, sampleOverloads, signatureIn } from '../../server/src/dialects/llvm/intrinsics/declaration';
import { GENERIC, intrinsicsOf, type Intrinsic } from '../../server/src/dialects/llvm/intrinsics/table';
import { integerType, KEYWORD_TYPES, pointerType, vectorType } from '../../server/src/dialects/llvm/model/types';
import { toolOf, writeTable } from './installs';

const RELEASE = 15;
const SCALARS = [integerType(32), integerType(16), KEYWORD_TYPES.get('float')!];
const SAMPLES = [...SCALARS, ...SCALARS.map((scalar) => vectorType(4, scalar))];
const CONSTANTS: Readonly<Record<string, string>> = { metadata: '!{}', token: 'none' };

/** Modules that call the intrinsic, one for each choice of its overloaded types. */
function callers(intrinsic: Intrinsic): Set<string> {
  const signature = signatureIn(intrinsic, RELEASE)!;
  const modules = SAMPLES.flatMap((sample) => {
    const instance = instantiate(
      intrinsic.name,
      signature,
      sampleOverloads(signature, pointerType(0, integerType(8)), sample),
    );
    if (!instance) return [];
    const { name, type, declaration } = instance;
    const values = type.parameters.map(
      ({ text }, at) => `${text} ${CONSTANTS[text] ?? (signature.immediates.includes(at) ? '0' : `%a${at}`)}`,
    );
    const module = `target triple = "spir64"
      ${declaration}
      define spir_func void @f(${values.filter((value) => value.includes('%')).join(', ')}) {
        call ${type.text} @${name}(${values.join(', ')})
        ret void
      }`;
    // The translator of this release reads only typed pointers.
    return [module.replace(/(?<=[ (])ptr(?=[ ,)])/g, 'i8*')];
  });
  return new Set(modules);
}

function translate(input: string): 'translated' | 'refused' | 'unclear' {
  const bitcode = spawnSync(toolOf(RELEASE, 'llvm-as'), ['-disable-verify', '-', '-o', '-'], { input });
  if (bitcode.status !== 0) return 'unclear';
  const run = spawnSync(`llvm-spirv-${RELEASE}`, ['--spirv-ext=+all', '-', '-o', '-'], { input: bitcode.stdout });
  if (run.error) throw run.error;
  if (run.status === 0) return 'translated';
  return run.stderr.includes('Unexpected llvm intrinsic') ? 'refused' : 'unclear';
}

function isRefused(intrinsic: Intrinsic): boolean {
  const outcomes = [...callers(intrinsic)].map(translate);
  return outcomes.includes('refused') && !outcomes.includes('translated');
}

const refused = [...intrinsicsOf(GENERIC).values()].filter(isRefused).map(({ name }) => name.slice('llvm.'.length));

writeTable(
  'intrinsics/spirv.generated.ts',
  'spirv.ts',
  `/** The generic intrinsics that llvm-spirv 15 refuses, one a line and without \`llvm.\`. */
export const REFUSED_BY_SPIRV: string = \`
${refused.sort().join('\n')}
\`;`,
);
