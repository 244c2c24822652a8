import { createVSIX } from '@vscode/vsce';
import { VSIX } from './artifacts';

await createVSIX({ packagePath: VSIX, dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });
