#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { version } from '../../package.json';
import { helpCheck } from './cli/check-pool';
import { runProgram } from './cli/program';

// With its usual budget for inlining, V8 compiles for so long that a large file is half read in slow code.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');

// The server is loaded only when asked for, so that the commands start sooner.
if (isMainThread) void runProgram(version, async (flags) => (await import('./lsp/server')).startServer(flags, version));
else helpCheck();
