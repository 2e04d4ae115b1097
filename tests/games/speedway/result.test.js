import { describe, expect, test, vi } from 'vitest';
import { ENGLISH } from '../../../src/framework/language.ts';
import { SPEEDWAY } from '../../../src/games/speedway/index.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { drive, emptyRoad, putCar } from './drive.js';

const { rules, daily, summarise, markOf } = SPEEDWAY;

function pictureOf(state, { picture } = summarise(state)) {
  const { paint, texts } = fakeStage();
  const icon = vi.spyOn(paint, 'icon');
  SPEEDWAY.drawPicture(paint, picture, state);
  return { texts, sprites: new Map(icon.mock.calls.map(([name, , , , pose]) => [name, pose])) };
}

// The pack's own tests cover doing nothing among rivals.
const SOLO_MODES = SPEEDWAY.modes.filter(({ seats }) => seats === 1);

describe.each(SOLO_MODES)('doing nothing in $id', ({ id: mode, medals }) => {
  const bronze = Math.min(medals[0], mode === daily.mode ? daily.medals[0] : Infinity);
  const restingThumb = { id: 1, start: { x: 9, y: 9 }, now: { x: 9, y: 9 } };

  function handsOff(input, seed) {
    const state = rules.create({ seed, mode });
    const view = SPEEDWAY.createView(fakeStage(), { seed, mode }, state);
    return {
      state,
      command: () => view.resolve({ command: IDLE, device: 'touch', ...input }, state),
    };
  }

  test('is the same with automatic throttle', () => {
    expect(handsOff({ autoThrottle: true }, 1).command()).toEqual(IDLE);
  });

  test.each([
    ['no hands', {}],
    ['a resting thumb', { drag: restingThumb }],
  ])(
    'with %s earns no medal, daily or otherwise, and no praise',
    (_, input) => {
      for (let seed = 1; seed <= 20; seed++) {
        const { state, command } = handsOff(input, seed);
        drive(state, Infinity, command);
        expect(rules.score(state)).toBeLessThan(bronze);
        expect(summarise(state).picture).not.toBe('won');
      }
    },
    60_000,
  );
});

test.each(['car', 'van', 'truck'])('a result names and pictures the %s that was hit', (kind) => {
  const state = emptyRoad('endless');
  putCar(state, 120, 200, 'van');
  const { id } = putCar(state, 0, 300, kind);
  drive(state, 100);
  expect(summarise(state).detail).toBe(`You ran into a ${kind}.`);
  expect(pictureOf(state).sprites.get(`speedway/${kind}`).frame).toBe(id);
});

test.each([
  [1, '1st place!', true],
  [3, '3rd place!', false],
  [7, '7th place', false],
])("a race's picture shows place %i, with the trophy for the winner", (place, headline, trophy) => {
  const state = emptyRoad('race');
  state.race.place = place;
  const { texts, sprites } = pictureOf(state);
  expect(summarise(state).headline).toBe(headline);
  expect(texts).toEqual([String(place)]);
  expect(sprites.has('speedway/trophy')).toBe(trophy);
});

test('a daily round that is driven to its end says so', () => {
  const state = emptyRoad('endless');
  drive(state, daily.limitTicks);
  const summary = daily.timeUp(state, ENGLISH);
  expect(summary).toMatchObject({ headline: 'You made it!', picture: 'won' });
  expect(summary.figures[0]).toEqual(['Time', '1:15.0']);
});

test.each([
  ['endless', 'expert', 'speedway/bang'],
  ['race', 'novice', 'speedway/flag'],
])("a replay of %s by the %s has a few marks, and the run's end is one", (mode, skill, last) => {
  for (const seed of [1, 2, 3]) {
    const state = rules.create({ seed, mode });
    const events = drive(state, Infinity, SPEEDWAY.createBot(skill, seed, 0));
    const marks = events.flatMap((event) => markOf(event) ?? []);
    expect(marks.at(-1)).toBe(last);
    expect(marks.length / (state.tick / seconds(60))).toBeLessThan(7);
  }
});
