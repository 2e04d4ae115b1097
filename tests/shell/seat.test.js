import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { ENGLISH } from '../../src/framework/language.ts';
import { GAMES } from '../../src/games/list.ts';
import { boundActions, rebind, resetBindings, schemesOf } from '../../src/shell/input/bindings.ts';
import { Seat } from '../../src/shell/input/seat.ts';
import { Seating } from '../../src/shell/input/seating.ts';
import { FloatingStick } from '../../src/shell/input/stick.ts';
import { emptySave } from '../../src/shell/save/format.ts';

const ACTIONS = [
  { id: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'], pad: [PAD.left], direction: 'left' },
  { id: 'right', label: 'Right', keys: ['ArrowRight'], pad: [PAD.right], direction: 'right' },
];
const key = (code) => ({ device: 'keys', code, letter: '', revealedLayout: false });
const held = (now) => ({
  keys: new Set(),
  pads: new Map(),
  touches: () => false,
  stick: { x: 0, y: 0 },
  ...now,
});

describe('a seat', () => {
  const seatOn = (source = { device: 'any' }) => new Seat(source, ACTIONS, 'keys');

  test('two taps between ticks arrive in order over two ticks, once each', () => {
    const seat = seatOn();
    seat.hear(key('ArrowRight'));
    seat.hear(key('KeyA'));
    expect([1, 2, 3].map(() => seat.read(held()).command)).toEqual([
      { held: 2, press: 1, x: 127, y: 0 },
      { held: 1, press: 0, x: -127, y: 0 },
      { held: 0, press: -1, x: 0, y: 0 },
    ]);
  });

  test('of two opposite keys the newer wins', () => {
    const seat = seatOn();
    const both = held({ keys: new Set(['ArrowLeft', 'ArrowRight']) });
    seat.hear(key('ArrowRight'));
    seat.hear(key('ArrowLeft'));
    expect([1, 2, 3].map(() => seat.read(both).command.x).at(-1)).toBe(-127);
  });

  test('a stick has four notches each way, and presses once as it crosses half way', () => {
    const seat = seatOn();
    const push = (x) =>
      seat.read(held({ pads: new Map([[0, { held: new Set(), stick: { x, y: 0 } }]]) })).command;
    const settle = (x) =>
      [1, 2, 3, 4, 5, 6].map(() => push(x)).find(({ press }) => press >= 0) ?? push(x);
    expect([0.25, 0.6, 1].map(settle).map(({ press, x }) => [press, x])).toEqual([
      [-1, 32],
      [1, 64],
      [-1, 127],
    ]);
  });

  test('a turn made while the run waits is kept, and any other press is not', () => {
    const seat = new Seat({ device: 'any' }, [...ACTIONS, { keys: ['Space'], pad: [] }], 'keys');
    for (const code of ['KeyA', 'ArrowRight', 'Space']) seat.hear(key(code));
    seat.wait(held());
    expect([1, 2].map(() => seat.read(held()).command.press)).toEqual([1, -1]);
  });

  test("it is deaf to other people's devices", () => {
    const seat = seatOn({ device: 'pad', pad: 1 });
    const pads = new Map([[0, { held: new Set([PAD.left]), stick: { x: 1, y: 0 } }]]);
    expect(seat.hear(key('KeyA'))).toBe(false);
    expect(seat.read(held({ pads, keys: new Set(['KeyA']) })).command.held).toBe(0);
  });
});

test('the floating stick trails the thumb, so a short move turns it back', () => {
  const stick = new FloatingStick();
  const wayAt = (x) => stick.follow({ id: 1, start: { x: 0, y: 0 }, now: { x, y: 0 } }).x;
  expect([4, 300, 240].map(wayAt)).toEqual([0, 1, -1]);
});

describe('remapping', () => {
  const game = {
    id: 'g',
    controls: {
      actions: ACTIONS,
      seatKeys: [
        ['KeyA', 'KeyD'],
        ['KeyJ', 'KeyL'],
      ],
    },
  };
  const words = { t: ENGLISH, labelOf: (code) => code.replace(/^(Key|Arrow)/, '') };
  const schemeAt = (layout) => ({ game, controls: game.controls, layout });
  const keysOf = (save, layout = 0) => boundActions(schemeAt(layout), save).map(({ keys }) => keys);
  const give = (save, action, code, layout = 0) =>
    rebind(save, schemeAt(layout), action, key(code), words);

  test("taking another action's only key swaps them, says so, and can be reset", () => {
    const save = emptySave();
    expect(give(save, 0, 'KeyD', 1)).toBe(
      'Left is now D. It was in use for Right, which is now A.',
    );
    expect(keysOf(save, 1)).toEqual([['KeyD'], ['KeyA']]);
    resetBindings(game, save);
    expect(save).toEqual(emptySave());
  });

  test("taking another action's second key leaves it the first", () => {
    const save = emptySave();
    give(save, 1, 'KeyA');
    expect(keysOf(save)).toEqual([['ArrowLeft'], ['KeyA']]);
  });

  test.each([
    ['KeyP', 0, 'P pauses, so it is kept free.'],
    ['KeyJ', 1, "J is Player 2's key for Left."],
  ])('%s is refused, with the reason', (code, layout, reason) => {
    const save = emptySave();
    expect(give(save, 0, code, layout)).toBe(`${reason} Nothing was changed.`);
    expect(save).toEqual(emptySave());
  });

  test.each(GAMES)(
    'in $id, no series of changes leaves an action without a key of its own',
    (real) => {
      const codes = [...real.controls.actions.flatMap(({ keys }) => keys), 'KeyJ', 'KeyZ'];
      const change = fc.record({
        scheme: fc.constantFrom(...schemesOf(real)),
        action: fc.nat(),
        to: fc.oneof(
          fc.constantFrom(...codes).map(key),
          fc.nat(15).map((button) => ({ device: 'pad', button })),
        ),
      });
      const property = fc.property(
        fc.array(change, { minLength: 10, maxLength: 30 }),
        (changes) => {
          const save = emptySave();
          for (const { to, scheme, action } of changes)
            rebind(save, scheme, action % scheme.controls.actions.length, to, words);
          const ofModes = real.modes.map(({ controls = real.controls }) => ({
            game: real,
            controls,
            layout: 0,
          }));
          for (const scheme of [...schemesOf(real), ...ofModes]) {
            for (const device of ['keys', 'pad']) {
              const inputs = boundActions(scheme, save).map((action) => action[device]);
              expect(inputs.filter((own) => own.length === 0)).toEqual([]);
              expect(new Set(inputs.flat()).size).toBe(inputs.flat().length);
            }
          }
        },
      );
      fc.assert(property, { seed: 1 });
    },
  );
});

describe('the lobby', () => {
  test('a pad takes one seat, and touch at most two', () => {
    const seating = new Seating(4);
    const pad = { device: 'pad', pad: 2 };
    const touch = { device: 'touch' };
    expect([pad, pad, touch, touch, touch].map((source) => seating.join(source))).toEqual([
      0,
      undefined,
      1,
      2,
      undefined,
    ]);
    seating.keepPads([0]);
    expect([...seating.party.keys()]).toEqual([1, 2]);
  });
});
