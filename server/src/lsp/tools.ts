import type { ServerCapabilities } from 'vscode-languageserver';
import type { Publisher } from './diagnostics';
import type { Workspace } from './workspace';

/** What starts other programs: `opt` previews and lit runs. */
export const registerTools: (workspace: Workspace, publisher: Publisher) => ServerCapabilities = () => ({});
