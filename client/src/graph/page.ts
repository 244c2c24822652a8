import { randomUUID } from 'node:crypto';
import { pageHead } from '../page-head';

/** No text of a document is in the page: the script puts it there as text nodes. */
export function graphPage(script: string, stylesheet: string, cspSource: string): string {
  const nonce = randomUUID();
  return `${pageHead(stylesheet, cspSource, nonce)}
  <body>
    <header>
      <h1 id="name"></h1>
      <span id="size"></span>
      <button id="zoom-out" title="Zoom out" aria-label="Zoom out">−</button>
      <button id="zoom-in" title="Zoom in" aria-label="Zoom in">+</button>
      <button id="fit" title="Show the whole function">Fit</button>
    </header>
    <p id="notice" role="status" hidden></p>
    <svg id="canvas" aria-label="Flow graph">
      <marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="9" markerHeight="9" markerUnits="userSpaceOnUse" orient="auto">
        <path d="M0 1 10 5 0 9z"/>
      </marker>
      <g id="drawing"></g>
    </svg>
    <script nonce="${nonce}" src="${script}"></script>
  </body>
</html>`;
}
