import { expect, test, vi } from 'vitest';
import CODES from '../golden/codes.json';
import { visit } from '../languages/visitor.js';
import { ZOMBIE } from './support.js';

test("time stands still in a game until its art is read, though the page's text has all come", async () => {
  const { cabinet, window } = await visit({ games: [ZOMBIE], query: 'game=zombie' });
  window.document.readyState = 'complete';
  const speedIf = (isLacking) => {
    cabinet.ui.art.lacks = () => isLacking;
    return cabinet.beginFrame();
  };
  expect([true, false].map(speedIf)).toEqual([0, 1]);
});

test("a game alone keeps a challenge's wider heading apart from that of its own title", async () => {
  const visitor = await visit({ games: [ZOMBIE], isAlone: true });
  const cached = vi.spyOn(visitor.cabinet.ui.paint, 'cached');
  visitor.look();
  await visitor.open({ code: CODES[0].code });
  const headings = cached.mock.calls.map(([key]) => key).filter((key) => key.startsWith('title/'));
  expect(new Set(headings).size).toBe(2);
});
