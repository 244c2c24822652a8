import type { ParameterInformation, ServerCapabilities } from 'vscode-languageserver';
import type { Workspace } from './workspace';

export function registerSignatureHelp(workspace: Workspace): ServerCapabilities {
  const { connection, client } = workspace;
  const declared = client.textDocument?.signatureHelp?.signatureInformation;

  connection.onSignatureHelp(({ textDocument: { uri }, position }) => {
    const document = workspace.documentAt(uri);
    const signature = document.source.document.editor.signatureAt?.(document.offsetAt(position));
    if (!signature) return null;
    const { label, documentation, activeParameter } = signature;
    const parameters = signature.parameters.map(({ start, end }): ParameterInformation => ({
      label: declared?.parameterInformation?.labelOffsetSupport ? [start, end] : label.slice(start, end),
    }));
    // An index past the last parameter stands for the first.
    const isSurplus = activeParameter >= parameters.length && declared?.noActiveParameterSupport;
    return {
      signatures: [{ label, documentation, parameters }],
      activeSignature: 0,
      activeParameter: isSurplus ? null : activeParameter,
    };
  });

  return { signatureHelpProvider: { triggerCharacters: ['(', ','] } };
}
