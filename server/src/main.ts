#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { version } from '../../package.json';
import { helpCheck } from './cli/check-pool';
import { runProgram } from './cli/program';

// The server is loaded only when asked for, so that the commands start sooner.
if (isMainThread) void runProgram(version, async (flags) => (await import('./lsp/server')).startServer(flags, version));
else helpCheck();
