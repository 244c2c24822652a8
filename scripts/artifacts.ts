import { resolve } from 'node:path';
import manifest from '../package.json';

/** What `npm run package` leaves behind. */
export const VSIX = resolve(`${manifest.name}-${manifest.version}.vsix`);
export const COMMAND = resolve(manifest.bin.irlens);
