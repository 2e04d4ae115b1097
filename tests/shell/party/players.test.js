import { describe, expect, test } from 'vitest';
import { Buttons } from '../../../src/framework/buttons.ts';
import { ENGLISH } from '../../../src/framework/language.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { Players } from '../../../src/shell/input/players.ts';
import { emptySave } from '../../../src/shell/save/format.ts';

const TOUCH = { device: 'touch' };

function seat(party, touch) {
  const buttons = new Buttons();
  const input = { buttons, keyboard: { held: new Set() }, gamepads: { states: new Map() } };
  const services = { input, store: { save: emptySave(), settings: {} } };
  const controls = { ...BUMPER_KART.controls, touch };
  const players = new Players(services, BUMPER_KART, controls, new Map(party));
  buttons.shown = players.halves(measureViewport(960, 540, 1), ENGLISH);
  return {
    players,
    read: (index) => players.read(index, players.seats.get(index)),
    lift: (finger) => buttons.release(finger, false),
    slide(id, from, to) {
      const finger = { id, start: { x: from, y: 400 }, now: { x: from, y: 400 } };
      input.drag = finger;
      players.noticeTouch();
      buttons.press(finger);
      finger.now = { x: to, y: 400 };
      buttons.move(finger);
      return finger;
    },
  };
}

describe('two touch seats', () => {
  // The higher seat joined first.
  const pair = [
    [3, TOUCH],
    [1, TOUCH],
  ];

  test('each has the stick of its own half, even once a thumb strays over the middle', () => {
    const { read, slide, lift } = seat(pair, 'stick');
    const steering = () => [1, 3].map((index) => read(index).command.x);
    const left = slide(1, 450, 520);
    expect(steering()).toEqual([127, 0]);
    slide(2, 800, 740);
    expect(steering()).toEqual([127, -127]);
    lift(left);
    expect(steering()).toEqual([0, -127]);
  });

  test('each has the drag of its own half, and a mouse is in one half at a time', () => {
    const { read, slide, lift } = seat(pair, 'drag');
    lift(slide(1, 100, 150));
    slide(1, 700, 650);
    expect([read(1).drag, read(3).drag.now.x]).toEqual([undefined, 650]);
  });
});

test("alone in seat 3, the lobby's keys are shown, and they and a lone player's both work", () => {
  const { players, read } = seat([[2, { device: 'keys' }]], 'buttons');
  const steer = (code) => players.hear({ device: 'keys', code }) && read(2).command.x;
  expect(
    players.seats
      .get(2)
      .actions.map(({ keys }) => keys[0])
      .join(),
  ).toBe('KeyI,KeyJ,KeyK,KeyL');
  expect(['KeyJ', 'KeyL', 'ArrowLeft'].map(steer)).toEqual([-127, 127, -127]);
});
