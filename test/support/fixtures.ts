import { readdirSync, readFileSync } from 'node:fs';

/** Real compiler output, from small programs written for this project. */
export const FIXTURES = readdirSync('test/fixtures').filter((name) => name.endsWith('.ll'));

export const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
