import { expect, test } from 'vitest';
import { cheapest, cycle, itemAt } from '../../src/sim/list.ts';

test('itemAt returns any item that exists, and throws on a miss', () => {
  expect([0, 1].map((index) => itemAt([0, null], index))).toEqual([0, null]);
  for (const index of [-1, 0.5, 2]) expect(() => itemAt([1, 2], index)).toThrow(RangeError);
});

test('cycle wraps at both ends', () => {
  const list = [...'abc'];
  expect([cycle(list, 'a'), cycle(list, 'c'), cycle(list, 'a', -1)]).toEqual([...'bac']);
  expect([cycle(list, 'a', 7), cycle(list, 'a', -7)]).toEqual([...'bc']);
});

test('cheapest takes the first of equals, and nothing that costs Infinity', () => {
  expect(cheapest(['ccc', 'a', 'b'], (word) => word.length)).toBe('a');
  expect(cheapest([], () => 0)).toBeUndefined();
  expect(cheapest(['a'], () => Infinity)).toBeUndefined();
});
