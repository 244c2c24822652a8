import assert from 'node:assert/strict';
import { asPlainText, distinctName } from '../../client/src/wording';

describe("the client's wording", () => {
  it('adds folders to a name only as far as another file needs', () => {
    const paths = ['/p/old/x/a.ll', '/p/new/x/a.ll', '/p/y/a.ll', '/p/ba.ll', 'Untitled-1'];
    assert.deepEqual(
      paths.map((path) => distinctName(path, paths)),
      ['old/x/a.ll', 'new/x/a.ll', 'y/a.ll', 'ba.ll', 'Untitled-1'],
    );
  });

  it('lets no text become a link', () => assert.equal(asPlainText('[a](command:b)'), '[a] (command:b)'));
});
