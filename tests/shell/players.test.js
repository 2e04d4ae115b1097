import { expect, test } from 'vitest';
import { Buttons } from '../../src/framework/buttons.ts';
import { ENGLISH } from '../../src/framework/language.ts';
import { Notches } from '../../src/shell/input/notches.ts';
import { ALONE } from '../../src/shell/input/party.ts';
import { Players } from '../../src/shell/input/players.ts';
import { KART, openVenue, ZOMBIE } from './support.js';

function seat(game, party, device = 'keys') {
  const input = {
    device,
    keyboard: { held: new Set() },
    gamepads: { states: new Map() },
    buttons: new Buttons(),
  };
  const players = new Players({ input, store: openVenue().store }, game, game.controls, party);
  return { input, players, read: (index = 0) => players.read(index, players.seats.get(index)) };
}
const key = (code) => ({ device: 'keys', code, letter: '' });

test('a lone player has the device that is being played with, and its throttle', () => {
  const { players, read } = seat(KART, ALONE);
  expect([players.touchSeats, read().autoThrottle]).toEqual([[], false]);
  players.noticeTouch();
  expect([players.touchSeats, read().autoThrottle]).toEqual([[0], true]);
  players.hear(key('ArrowLeft'));
  expect([players.touchSeats, read().autoThrottle]).toEqual([[], false]);
});

test('on a shared keyboard each cluster works its own seat, with automatic throttle', () => {
  const { players, read } = seat(KART, new Map([0, 2].map((index) => [index, { device: 'keys' }])));
  expect([players.hear(key('KeyJ')), players.hear(key('ArrowLeft'))]).toEqual([true, false]);
  expect([read(0), read(2)]).toMatchObject([
    { command: { x: 0 } },
    { command: { x: -127 }, autoThrottle: true },
  ]);
});

test.each([
  [ZOMBIE, [0, -1]],
  [KART, [0, 1]],
])(
  'a thumb that slides onto the next control presses it only where controls are held (%#)',
  (game, presses) => {
    const { input, players, read } = seat(game, ALONE, 'touch');
    input.buttons.shown = game.controls.actions.map(({ id }, index) =>
      players.buttonFor({ action: id, rect: { x: 50 * index, y: 0, w: 50, h: 50 } }, ENGLISH),
    );
    input.buttons.press({ id: 1, now: { x: 40, y: 9 } });
    input.buttons.move({ id: 1, now: { x: 60, y: 9 } });
    expect([read(), read()].map(({ command }) => command.press)).toEqual(presses);
  },
);

test('a stick ignores a tremble, and never delays a start, a stop, a turn back or full lock', () => {
  const notches = new Notches();
  const at = (x) => notches.follow({ x, y: 0 }).x;
  expect([0.5, 0.64, 0.36, 0.62, 0.4, 0.6, 0.72].map(at)).toEqual([
    0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.75,
  ]);
  expect([1, -0.3, 0, 0.25].map(at)).toEqual([1, -0.25, 0, 0.25]);
});

test('in a maze a stick gives a first direction and perhaps a second, however far it is pushed', () => {
  const notches = new Notches(true);
  const ways = [
    [0.2, 0.05],
    [0.9, 0.6],
    [0.7, 0.74],
    [0.6, 0.8],
    [0.2, 0.9],
    [0, 0],
  ];
  expect(
    ways.map(([x, y]) => Object.values([1, 2, 3, 4].map(() => notches.follow({ x, y })).at(-1))),
  ).toEqual([
    [1, 0],
    [1, 0.75],
    [1, 0.75],
    [0.75, 1],
    [0, 1],
    [0, 0],
  ]);
});
