// A cabinet of games that lack parts, are broken, or always end alike.
import { expect, test, vi } from 'vitest';
import { HOVER } from '../../examples/smallest.ts';
import { KeyLabels } from '../../src/framework/input/key-labels.ts';
import { createTranslate } from '../../src/framework/language.ts';
import { NO_BOT } from '../../src/games/absent.ts';
import { completeControls } from '../../src/games/define-controls.ts';
import { captionFor } from '../../src/shell/ui/controls-card.ts';
import { openRoom, quickGame } from './party/room.js';

const idsIn = (room) => room.buttons.map(({ id }) => id);

test('the menu opens although no game has a daily round', async () => {
  const room = await openRoom({ games: [HOVER, { ...HOVER, id: 'other' }] });
  expect(room.screen.name).toBe('menu');
  expect(idsIn(room)).not.toContain('daily');
});

test('the records count no medals where there are none to win', async () => {
  const room = await openRoom({ games: [HOVER], alone: HOVER });
  room.click('records');
  expect(room.screen.name).toBe('records');
  expect(room.screen.spoken + room.read()).not.toMatch(/medals/);
});

test('the menu offers no cup where the only party mode has two seats', async () => {
  const game = quickGame('duel');
  const room = await openRoom({ games: [{ ...game, modes: [{ ...game.modes[0], seats: 2 }] }] });
  expect(idsIn(room)).not.toContain('party');
});

test("a title is drawn on at the canvas's own scale when its attract mode throws", async () => {
  const createView = ({ paint }) => ({
    tick() {},
    draw() {
      paint.ctx.scale(7, 7);
      throw new Error('Broken');
    },
  });
  const games = [{ ...quickGame('tag'), createView }];
  const room = await openRoom({ games, address: { game: 'tag' }, size: [1440, 810] });
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  room.read();
  expect([logged.mock.calls.length, room.ui.paint.ctx.getTransform().a]).toEqual([1, 1.5]);
  logged.mockRestore();
});

test('a run that ends just as the one before shows its own result, and not that one', async () => {
  const room = await openRoom({ games: [quickGame('tag')], address: { game: 'tag' } });
  const cards = ['play', 'same-seed'].map((id) => {
    room.click(id);
    while (room.screen.name !== 'result') room.wait(1);
    room.wait(60);
    return room.read();
  });
  expect(cards.map((card) => card.includes('New best!'))).toEqual([true, false]);
});

test('a game without a bot waits for a second person, and its notice stays in the lobby', async () => {
  const games = [{ ...quickGame('tag'), createBot: NO_BOT }];
  const room = await openRoom({ games, address: { game: 'tag' } });
  const dismiss = vi.spyOn(room.ui, 'dismiss');
  room.click('play');
  for (const seat of ['seat-1', 'seat-2']) {
    room.click('play');
    expect(room.screen.name).toBe('lobby');
    room.click(seat);
  }
  room.click('play');
  expect(room.screen.name).toBe('play');
  expect(room.notices.at(-1)).toBe('This game needs a second player.');
  expect(dismiss).toHaveBeenCalledWith(room.notices.at(-1));
});

test('default controls say which key does what, and are translated part by part', () => {
  const controls = completeControls(['left', 'right', { id: 'bark', label: 'Bark' }], 1);
  const t = createTranslate('de', new Map([['Drag to move', 'Ziehen']]));
  const services = { ui: { t }, input: { keyboard: { labels: new KeyLabels() } } };
  const caption = (device) => captionFor(services, { controls, actions: controls.actions }, device);
  expect(['keys', 'pad', 'touch'].map(caption)).toEqual([
    'Move, Bark: Space',
    'Move, Bark: A',
    'Ziehen, Bark',
  ]);
  expect(new KeyLabels().of('Period')).toBe('.');
});
