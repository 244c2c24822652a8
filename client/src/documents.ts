import { extensions, type TextDocument, type TextEditor, Uri, window } from 'vscode';
import { servedLanguages } from './languages';

export const LANGUAGES = servedLanguages(
  extensions.all.flatMap(({ packageJSON }) => packageJSON.contributes?.languages ?? []),
);

/** The text of a bitcode file, which is a source that cannot be edited. */
export const BITCODE_SCHEME = 'irlens-bitcode';
const SOURCE_SCHEMES = ['file', 'untitled', BITCODE_SCHEME];

/** One scheme for each kind of preview, so that the manifest can give each its own buttons. */
export const PREVIEW_SCHEMES = ['irlens-passes', 'irlens-steps', 'irlens-opt', 'irlens-port'] as const;
export type PreviewScheme = (typeof PREVIEW_SCHEMES)[number];

/** The server sees previews too, which gives them hover, navigation and the same colours as their source. */
export const SELECTOR = [...SOURCE_SCHEMES, ...PREVIEW_SCHEMES].flatMap((scheme) =>
  LANGUAGES.map((language) => ({ scheme, language })),
);

export const isPreview = (uri: Uri): boolean => PREVIEW_SCHEMES.some((scheme) => scheme === uri.scheme);

/** The document that a preview is made from. Any other is its own source. */
export const sourceOf = (uri: Uri): Uri =>
  isPreview(uri) ? Uri.parse(new URLSearchParams(uri.query).get('source') ?? uri.toString()) : uri;

export const hasSourceScheme = ({ scheme }: Uri): boolean => SOURCE_SCHEMES.includes(scheme);

/** The user's own IR, and no preview of it. */
export const isSource = ({ uri, languageId }: TextDocument): boolean =>
  hasSourceScheme(uri) && LANGUAGES.includes(languageId);

export const isServed = (document: TextDocument): boolean =>
  isSource(document) || (isPreview(document.uri) && LANGUAGES.includes(document.languageId));

/** For commands: VS Code shows the user what they throw. */
export function requireEditor(): TextEditor {
  const editor = window.activeTextEditor;
  if (editor && isServed(editor.document)) return editor;
  throw new Error('IR Lens needs an open file of LLVM IR, NIR or a RyuJIT dump.');
}
