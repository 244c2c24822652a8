import assert from 'node:assert/strict';
import { excerptOf } from '../../client/src/graph/excerpt';
import { graphPage } from '../../client/src/graph/page';
import { layOut } from '../../client/webview/layout';

function layoutOf(...edges) {
  const names = new Set(edges.flatMap(([from, to]) => [from, to]));
  const blocks = [...names].map((name) => ({ name, lines: ['text'] }));
  return layOut({ name: 'f', blocks, edges: edges.map(([from, to, label]) => ({ from, to, label })) }, 7);
}

describe('the flow graph', () => {
  it('runs downwards, and marks the edges that close a loop', () => {
    const { boxes, routes } = layoutOf(
      ['entry', 'head'],
      ['head', 'body'],
      ['body', 'body'],
      ['body', 'head'],
      ['head', 'exit'],
    );
    assert.ok(boxes.get('entry').y < boxes.get('head').y && boxes.get('head').y < boxes.get('body').y);
    assert.deepEqual(
      routes.map(({ backward }) => backward),
      [false, false, true, true, false],
    );
    assert.ok(routes.every(({ link, points }) => !link && points.length >= 2));
  });

  it('gives cases with one target one edge', () => {
    const { routes } = layoutOf(['a', 'b', '1'], ['a', 'b', '2'], ['a', 'c', 'default']);
    assert.deepEqual(
      routes.map(({ edge }) => edge.label),
      ['1, 2', 'default'],
    );
  });

  it('takes any name for a block', () => {
    const { boxes } = layoutOf(['constructor', '__proto__']);
    assert.ok(boxes.get('constructor').y < boxes.get('__proto__').y);
  });

  it('turns only the longest edges of a big function into links', () => {
    const guards = Array.from({ length: 60 }, (_, n) => [
      [`b${n}`, `b${n + 1}`],
      [`b${n}`, 'exit'],
    ]);
    const linked = layoutOf(...guards.flat()).routes.filter(({ link }) => link);
    assert.ok(linked.every(({ edge }) => edge.to === 'exit'));
    assert.deepEqual(
      ['b0', 'b59'].map((block) => linked.some(({ edge }) => edge.from === block)),
      [true, false],
    );
  });

  it("shows a block's start and end, without its label", () => {
    assert.deepEqual(excerptOf('%loop', 'loop: ; preds = %0\r\n  a   b\r\n'), ['a b']);
    assert.deepEqual(excerptOf('0', [...'abcdefghij'].join('\n')), ['a', 'b', 'c', 'd', '⋯ 4 more lines', 'i', 'j']);
    assert.equal(excerptOf('0', 'x'.repeat(100))[0], `${'x'.repeat(43)}…`);
  });

  it('lets the page load nothing but its own script and style', () => {
    const page = graphPage('graph.js', 'graph.css', 'source');
    const [, nonce] = /<script nonce="(.+?)"/.exec(page);
    assert.ok(page.includes(`content="default-src 'none'; style-src source; script-src 'nonce-${nonce}'"`));
    assert.ok(!graphPage('graph.js', 'graph.css', 'source').includes(nonce));
  });
});
