/** A counter-example as a page without a script. Its links carry only a side and a number. */
import type { CounterExample, ProofReport, ProofRun, ProofSide, TraceStep } from '../../../server/src/lsp/protocol';
import { pageHead } from '../page-head';

export const GO_TO_STEP = 'irlens.goToProofLine';
export const COPY = 'irlens.copyProof';

/** Of a longer run, so many steps are shown at its start, at its end, and before the parting. */
const SHOWN_STEPS = 200;
const STALE = 'The text has changed since. This is what it did before.';

export interface PageContent {
  readonly report: ProofReport & { readonly counterExample: CounterExample };
  /** What each side is to the user, such as "the saved file". */
  readonly captions?: Readonly<Record<ProofSide, string>>;
  /** The sides whose lines can be gone to. */
  readonly linked: readonly ProofSide[];
  /** What was compared, unless the title says it. */
  readonly context?: string;
  readonly isStale: boolean;
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const prose = (text: string): string => escaped(text).replace(/`([^`]+)`/g, '<code>$1</code>');

const sentence = (text: string): string => prose(text.replace(/^[a-z]/, (letter) => letter.toUpperCase()));

function lineLink({ linked }: PageContent, side: ProofSide, line: number, text: string): string {
  const address = `command:${GO_TO_STEP}?${encodeURIComponent(JSON.stringify([side, line]))}`;
  return linked.includes(side) ? `<a href="${address}" title="Go to line ${line}">${text}</a>` : text;
}

function rowsOf(content: PageContent, side: ProofSide, step: TraceStep, showsBlocks: boolean): string {
  const { line, text, enters, result = '', parts } = step;
  const { cause } = content.report.counterExample.parting;
  return [
    showsBlocks && enters ? `<tr class="block"><td></td><td colspan="2">${escaped(enters.slice(1))}:</td></tr>` : '',
    `<tr${parts ? ' class="parts"' : ''}><td class="line">${lineLink(content, side, line, String(line))}</td>`,
    `<td class="code">${escaped(text)}</td><td class="value">${escaped(result)}</td></tr>`,
    parts ? `<tr class="parts"><td></td><td class="cause" colspan="2">${sentence(cause)}</td></tr>` : '',
  ].join('');
}

function runSection(content: PageContent, side: ProofSide, { name, trace }: ProofRun): string {
  const parting = trace.findIndex(({ parts }) => parts);
  const isShown = (at: number): boolean =>
    at < SHOWN_STEPS || at >= trace.length - SHOWN_STEPS || (at <= parting && at > parting - SHOWN_STEPS);
  const showsBlocks = trace.some(({ enters }, at) => at && enters);
  const gap = '<tr class="block"><td></td><td colspan="2">… steps are left out here</td></tr>';
  const rows = trace.map((step, at) =>
    isShown(at) ? rowsOf(content, side, step, showsBlocks) : isShown(at - 1) ? gap : '',
  );
  const caption = content.captions ? ` <span class="remark">(${escaped(content.captions[side])})</span>` : '';
  return `<section><h2>${sentence(side)} <code>@${escaped(name)}</code>${caption}</h2>
    <table class="run">${rows.join('')}</table></section>`;
}

function argumentsSection({ arguments: given }: CounterExample): string {
  const rows = given.map(
    ({ type, name, value, remark }) =>
      `<tr><td class="code">${escaped(`${type} ${name}`)}</td><td class="value">${escaped(value)}` +
      `${remark ? ` <span class="remark">(${prose(remark)})</span>` : ''}</td></tr>`,
  );
  return rows.length ? `<h2>Arguments</h2><table>${rows.join('')}</table>` : '';
}

export function proofPage(content: PageContent, stylesheet: string, cspSource: string): string {
  const { report, context, isStale } = content;
  const { title, verdict, reason = '', warnings, counterExample } = report;
  const { side, line, cause } = counterExample.parting;
  const place = lineLink(content, side, line, `line ${line}`);
  return `${pageHead(stylesheet, cspSource)}
  <body>
    ${isStale ? `<p class="notice" role="status">${STALE}</p>` : ''}
    <header>
      <h1><span class="${verdict}">${sentence(verdict)}</span> <code>${escaped(title)}</code></h1>
      <a class="button" href="command:${COPY}">Copy as Text</a>
    </header>
    <main${isStale ? ' class="stale"' : ''}>
      ${context ? `<p class="remark">${escaped(context)}</p>` : ''}
      <p>${sentence(reason)}.<br>They part at ${place} of the ${side}: ${prose(cause)}.</p>
      ${warnings.map((warning) => `<p class="notice">${prose(warning)}</p>`).join('')}
      ${argumentsSection(counterExample)}
      <div class="sides">
        ${runSection(content, 'source', counterExample.source)}
        ${runSection(content, 'target', counterExample.target)}
      </div>
    </main>
  </body>
</html>`;
}
