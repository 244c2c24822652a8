import assert from 'node:assert/strict';
import { anchorAfter } from '../../client/src/graph/anchor';
import { graphPage } from '../../client/src/graph/page';
import { layOut } from '../../client/webview/layout';

function layoutOf(...edges) {
  const names = new Set(edges.flatMap(([from, to]) => [from, to]));
  const blocks = [...names].map((name) => ({ name, lines: ['text'] }));
  return layOut(
    { name: 'f', blocks, edges: edges.map(([from, to, label, bounds]) => ({ from, to, label, bounds })) },
    7,
  );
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

  it('leads a loop out of its block and back in, clear of its caption and of the next block', () => {
    const { boxes, routes, width } = layoutOf(['a', 'b'], ['a', 'c'], ['b', 'b', 'true', ['%i ≤ 63']], ['c', 'c']);
    for (const { edge, points, caption } of routes.slice(2)) {
      const box = boxes.get(edge.from);
      for (const { x, y } of [points[0], points.at(-1)])
        assert.ok(x === box.x + box.width && y > box.y && y < box.y + box.height);
      const reach = Math.max(...points.map(({ x }) => x));
      const neighbour = [boxes.get('b'), boxes.get('c')].find(({ x }) => x > box.x);
      assert.ok(reach > box.x + box.width && reach <= (neighbour?.x ?? width));
      if (edge.label) assert.ok(caption.x >= reach);
    }
  });

  it('claims no bound on an edge that stands for two', () =>
    assert.deepEqual(layoutOf(['a', 'b', '1', ['%x = 1']], ['a', 'b', '2', ['%x = 2']]).routes[0].edge.bounds, []));

  it('keeps hold of its function through edits', () => {
    const after = (rangeOffset, rangeLength, text) =>
      anchorAfter({ name: 'f', offset: 10 }, [{ rangeOffset, rangeLength, text }]).offset;
    assert.deepEqual(
      [after(0, 0, 'abc'), after(2, 8, ''), after(10, 5, 'a'), after(8, 5, ''), after(0, 20, 'a'.repeat(30))],
      [13, 2, 10, 8, 10],
    );
  });

  it('lets the page load nothing but its own script and style', () => {
    const page = graphPage('graph.js', 'graph.css', 'source');
    const [, nonce] = /<script nonce="(.+?)"/.exec(page);
    assert.ok(page.includes(`content="default-src 'none'; style-src source; script-src 'nonce-${nonce}'"`));
    assert.ok(!graphPage('graph.js', 'graph.css', 'source').includes(nonce));
  });
});
