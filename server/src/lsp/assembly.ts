import type { CancellationToken } from 'vscode-languageserver';
import { definitionsIn, type Definition } from '../dialects/llvm/editor/definitions';
import { lineAround } from '../text/line-index';
import type { Problem } from '../text/problem';
import type { OpenDocument } from './open-document';
import { compile, flagsFor, type Failure } from './programs/llc';
import { llvmDocumentOf, programInput } from './programs/modules';
import { Refusal } from './programs/process';
import type { Assembly } from './protocol';
import type { Publisher } from './publisher';
import { reasonOf, toolchainFor } from './trusted-toolchain';
import type { Workspace } from './workspace';

/** By the name that the back end uses: a leading byte 1 only tells it not to add the platform's prefix. */
type Definitions = ReadonlyMap<string, Definition>;

const symbolOf = (name: string): string => (name[0] === '\x01' ? name.slice(1) : name);

/** None for a failure that names no place, nor for a reader's complaint about a text whose errors are shown already. */
function problemsOf(
  document: OpenDocument,
  definitions: Definitions,
  { message, line, function: name }: Failure,
): Problem[] {
  if (line && document.source.errorCount) return [];
  const at = line
    ? lineAround(document.source.text, document.offsetAt({ line: line - 1, character: 0 }))
    : definitions.get(symbolOf(name ?? ''))?.nameAt;
  return at ? [{ at, severity: 'error', code: 'llc-failure', message }] : [];
}

async function assemble(
  workspace: Workspace,
  publisher: Publisher,
  document: OpenDocument,
  token: CancellationToken,
): Promise<Assembly> {
  const { epoch, source } = document;
  try {
    const module = llvmDocumentOf(source, 'llc');
    const [flags, input] = [flagsFor(module), programInput(module.text)];
    const llc = await (await toolchainFor(workspace, document)).find('llc');
    if (!llc) throw new Refusal('llc was not found. Install LLVM, or set irlens.llvmPath to its bin folder');
    const { text, command, functions, failures } = await compile(llc, flags, input, token);
    const refusal = failures[0]?.message;
    if (document.epoch !== epoch) return { text, command, functions: [], refusal };

    const definitions: Definitions = new Map(definitionsIn(module).map((each) => [symbolOf(each.name), each]));
    const distinct = new Map(failures.map((failure) => [`${failure.function} ${failure.message}`, failure]));
    const problems = [...distinct.values()].flatMap((failure) => problemsOf(document, definitions, failure));
    publisher.showUntilChange(document, problems, 'llc');
    const placed = functions.flatMap((compiled) => {
      const definition = definitions.get(compiled.name);
      return definition ? { ...compiled, range: document.rangeOf(definition.span) } : [];
    });
    return { text, command, functions: placed, refusal };
  } catch (error) {
    return { text: '', command: '', functions: [], refusal: reasonOf(error) };
  }
}

export function registerAssembly(workspace: Workspace, publisher: Publisher): void {
  workspace.onCommand('irlens.assembly', (document, _, token) => assemble(workspace, publisher, document, token));
}
