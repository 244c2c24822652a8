import { readFileSync } from 'node:fs';
import { check, open, rewritten } from '../../support/irlens';

export const dump = (name) => readFileSync(`test/dialects/nir/fixtures/${name}`, 'utf8');

export const COMPUTE = 'shader: MESA_SHADER_COMPUTE\nworkgroup_size: 8, 4, 2';

/** A shader around a body, whose first block is b0. */
export const shader = (body, header = COMPUTE) =>
  `${header}\ndecl_function main () (entrypoint)\n\nimpl main {\n    block b0:\n${body.replace(/^\n/, '').replace(/^/gm, '    ')}\n    block b99:\n}\n`;

export const openNir = (text, options) => open(text, { dialect: 'nir', ...options });
export const rewrite = (text, options) => rewritten(text, { dialect: 'nir', ...options });
export const diagnostics = (text, options) => check(text, { dialect: 'nir', ...options });

/** The errors and warnings, as `severity code 'text'`. */
export const problems = (text) =>
  diagnostics(text)
    .filter(({ severity }) => severity !== 'hint')
    .map(({ severity, code, text: covered }) => `${severity} ${code} '${covered}'`);

/** The unsigned bounds of each value by name, as `low..high`. */
export const bounds = (text, options) =>
  Object.fromEntries(
    Array.from(openNir(text, options).document.ranges(), ({ value, range }) => [value, `${range.umin}..${range.umax}`]),
  );
