import { randomBytes } from 'node:crypto';
import { accessSync, closeSync, constants, fchmodSync, fchownSync, fstatSync, fsyncSync, ftruncateSync } from 'node:fs';
import { openSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeSync, type Stats } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { causeOf, FileError, hasCode, withPlainErrors } from './failure';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** A folder that takes no new file, an owner that cannot be given, or a file that is mounted or open elsewhere. */
const CANNOT_SWAP = ['EACCES', 'EPERM', 'EROFS', 'EINVAL', 'ENOTSUP', 'ENOSYS', 'EBUSY', 'EXDEV'];
const CHANGED = 'The file changed while irlens ran, so it was left as it is. Run the command again';

/**
 * Gives the file that a path leads to new contents, unless it no longer holds `before`. Its owner, mode and links stay.
 * It is swapped in one step where that can keep them, and otherwise overwritten beside a backup.
 */
export function replaceFile(path: string, before: Buffer, after: Buffer): Promise<void> {
  return uninterrupted(() =>
    withPlainErrors(() => {
      const stats = statSync(path);
      if (!stats.isFile()) throw new FileError('--write can replace only a regular file');
      const target = realpathSync.native(path);
      accessSync(target, constants.W_OK);
      const checkUnchanged = (): void => {
        if (!holds(target, stats, before)) throw new FileError(CHANGED);
      };
      if (stats.nlink > 1 || !swap(target, stats, after, checkUnchanged))
        overwrite(target, before, after, checkUnchanged);
    }),
  );
}

/** Holds back the signals that end the process until `action` is over. */
async function uninterrupted(action: () => void): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => void (received ??= signal);
  for (const signal of ENDING_SIGNALS) process.on(signal, hold);
  try {
    action();
  } finally {
    // Signals arrive when the event loop polls, which it surely does between two turns.
    await nextTurn();
    await nextTurn();
    for (const signal of ENDING_SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

/** The second look at the file's times catches a write made while its bytes were compared. */
function holds(file: string, earlier: Stats, bytes: Buffer): boolean {
  if (earlier.size !== bytes.length || !readFileSync(file).equals(bytes)) return false;
  const now = statSync(file);
  return (['ino', 'size', 'mtimeMs', 'ctimeMs'] as const).every((key) => now[key] === earlier[key]);
}

function withOpen(descriptor: number, action: (descriptor: number) => void): void {
  try {
    action(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function fill(descriptor: number, bytes: Buffer): void {
  for (let at = 0; at < bytes.length;) at += writeSync(descriptor, bytes, at, bytes.length - at, at);
  ftruncateSync(descriptor, bytes.length);
  fsyncSync(descriptor);
}

/** Its name owes nothing to the file's, which may be as long as a name can be. */
function temporaryFile(folder: string, bytes: Buffer, like?: Stats): string {
  const path = join(folder, `.irlens-${randomBytes(6).toString('hex')}`);
  const created = openSync(path, 'wx', 0o600);
  try {
    withOpen(created, (descriptor) => {
      fill(descriptor, bytes);
      if (!like) return;
      const { uid, gid } = fstatSync(descriptor);
      if (uid !== like.uid || gid !== like.gid) fchownSync(descriptor, like.uid, like.gid);
      fchmodSync(descriptor, like.mode);
    });
    return path;
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}

/** False, with nothing done, where a new file cannot take the old one's place. */
function swap(target: string, stats: Stats, after: Buffer, checkUnchanged: () => void): boolean {
  let temporary: string | undefined;
  try {
    temporary = temporaryFile(dirname(target), after, stats);
    checkUnchanged();
    renameSync(temporary, target);
    return true;
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
    if (hasCode(error, ...CANNOT_SWAP)) return false;
    throw error;
  }
}

function backUp(target: string, before: Buffer): string {
  try {
    return temporaryFile(dirname(target), before);
  } catch (error) {
    if (!hasCode(error, ...CANNOT_SWAP)) throw error;
    return temporaryFile(tmpdir(), before);
  }
}

/** The backup stays only if the file holds neither the old text nor the new. */
function overwrite(target: string, before: Buffer, after: Buffer, checkUnchanged: () => void): void {
  const backup = backUp(target, before);
  let isWhole = true;
  try {
    withOpen(openSync(target, 'r+'), (descriptor) => {
      checkUnchanged();
      try {
        fill(descriptor, after);
      } catch (error) {
        isWhole = false;
        withPlainErrors(() => fill(descriptor, before));
        isWhole = true;
        throw error;
      }
    });
  } catch (error) {
    throw isWhole
      ? error
      : new FileError(`${causeOf(error)}. The file is half written, and its old text is in ${backup}`);
  } finally {
    if (isWhole) rmSync(backup, { force: true });
  }
}
