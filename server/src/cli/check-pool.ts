import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { isNamedAsBitcode, withDisassembly } from './bitcode';
import { sizeOf, STANDARD_INPUT } from './files';
import type { InputOptions } from './input';
import { checkFile, type Report } from './report';

/** A thread must load the grammar and warm up, which pays only for about this many bytes. */
const BYTES_FOR_A_THREAD = 4_000_000;
const MOST_THREADS = 16;

interface Job {
  readonly files: readonly string[];
  readonly inputOptions: InputOptions;
  readonly namesDefinitions: boolean;
  /** Shared by the threads: the index of the next file that nobody has taken. */
  readonly next: Int32Array;
}

function takeFiles(
  { files, inputOptions, namesDefinitions, next }: Job,
  onProgress?: (taken: number) => void,
): Map<number, Report> {
  const reports = new Map<number, Report>();
  for (let index; (index = Atomics.add(next, 0, 1)) < files.length;) {
    onProgress?.(index);
    if (!isNamedAsBitcode(files[index])) reports.set(index, checkFile(files[index], inputOptions, namesDefinitions));
  }
  return reports;
}

/** What the bundle does when it is started as a thread. */
export const helpCheck = (): void => parentPort!.postMessage(takeFiles(workerData as Job));

/** Checks files on as many cores as pay, and gives the reports in the order of the files. */
export async function checkFiles(request: Omit<Job, 'next'>, onProgress: (taken: number) => void): Promise<Report[]> {
  const { files } = request;
  const job: Job = { ...request, next: new Int32Array(new SharedArrayBuffer(4)) };
  const bytes = files.includes(STANDARD_INPUT) ? 0 : files.reduce((sum, file) => sum + sizeOf(file), 0);
  const threads = Math.min(availableParallelism(), MOST_THREADS, files.length, Math.floor(bytes / BYTES_FOR_A_THREAD));
  const helpers = Array.from({ length: Math.max(0, threads - 1) }, async () => {
    const [reports] = await once(new Worker(__filename, { workerData: job }), 'message');
    return reports as Map<number, Report>;
  });
  const reports: Report[] = [];
  for (const share of [takeFiles(job, onProgress), ...(await Promise.all(helpers))])
    for (const [index, report] of share) reports[index] = report;
  // Bitcode waits for a program, which the threads cannot do.
  for (const [index, file] of files.entries())
    reports[index] ??= checkFile(file, await withDisassembly(file, job.inputOptions), job.namesDefinitions);
  return reports;
}
