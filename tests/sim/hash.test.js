import { expect, test } from 'vitest';
import { hashState, hashText } from '../../src/sim/hash.ts';

test('hashText gives the standard FNV-1a values', () => {
  expect(['', 'a', 'foobar'].map(hashText)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

test('hashState is eight hex digits that follow the content', () => {
  const hashes = Array.from({ length: 200 }, (_, x) => hashState({ cars: [{ x }] }));
  for (const hash of hashes) expect(hash).toMatch(/^[0-9a-f]{8}$/);
  expect(new Set(hashes).size).toBe(200);
  expect(hashState({ cars: [{ x: 7 }] })).toBe(hashes[7]);
});
