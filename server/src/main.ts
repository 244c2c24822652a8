#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { version } from '../../package.json';
import { helpCheck } from './cli/check-pool';
import { runProgram } from './cli/program';

// With its usual budget for inlining, V8 compiles for so long that a large file is half read in slow code.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
// Most of the verifier runs too seldom to be optimised, and is slow until it has baseline code and inline caches.
setFlagsFromString('--always-sparkplug --no-lazy-feedback-allocation');
// Node 20's V8 has no middle tier, so it should optimise sooner and spend less on it. Later ones lack the first flag.
if (process.versions.v8.startsWith('11.3.'))
  setFlagsFromString('--ticks-before-optimization=1 --no-turbo-loop-peeling --no-turbo-inline-array-builtins');
// By default the heap may reach four times what is alive, and each edit of a huge function leaves a whole model behind.
setFlagsFromString('--heap-growing-percent=120');

// The server is loaded only when asked for, so that the commands start sooner.
if (isMainThread) void runProgram(version, async (flags) => (await import('./lsp/server')).startServer(flags, version));
else helpCheck();
