import { describe, expect, test, vi } from 'vitest';
import { createTranslate, ENGLISH } from '../../../src/framework/language.ts';
import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { Run, withBots } from '../../../src/games/run.ts';
import { createDailySetup } from '../../../src/games/setup.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { rules, setupOf } from './support.js';

const { daily, summarise } = BUMPER_KART;

function playDaily(seed, driver) {
  const setup = createDailySetup(BUMPER_KART, seed);
  const run = new Run(BUMPER_KART, setup, withBots(BUMPER_KART, setup, driver), daily.limitTicks);
  const events = [];
  while (!run.outcome) events.push(...run.step());
  return { ...run, events, summary: daily.timeUp(run.state, ENGLISH) };
}

/** A run on its podium, with the seats home in `order`. */
function finished(order, choices) {
  const state = rules.create(setupOf(choices));
  order.forEach((seat, index) => {
    Object.assign(state.karts[seat], { place: index + 1, finishedAt: seconds(60 + index) });
    Object.assign(state.tallies[seat], { points: [10, 6, 3, 1][index], places: [index + 1] });
  });
  return Object.assign(state, { phase: { name: 'podium', age: 200 } });
}

/** The seat whose face is nearest before the trophy in the drawing, if there is a trophy. */
function trophyHolder(state) {
  const { paint } = fakeStage();
  const sprite = vi.spyOn(paint, 'sprite');
  BUMPER_KART.drawPicture(paint, summarise(state).picture, state);
  const trophy = sprite.mock.calls.findIndex(([name]) => name === 'bumper-kart/trophy');
  const before = sprite.mock.calls.slice(0, Math.max(0, trophy));
  return before.findLast(([name]) => name.includes('face'))?.[3].frame;
}

function textsOf(state) {
  const stage = fakeStage();
  BUMPER_KART.createView(stage, setupOf(), state).draw(state, 1);
  return stage.texts;
}

describe('a daily round that time cuts off', () => {
  test.each([1, 7])('is won by a kart that is home first (seed %i)', (seed) => {
    const { state, outcome, summary } = playDaily(seed, 'expert');
    expect([state.over, state.karts[0].place]).toEqual([false, 1]);
    expect([outcome.won, summary.headline, summary.picture]).toEqual([true, 'You win!', 'won']);
  });

  test('gives the place of a kart that is home while others still drive', () => {
    const state = finished([2, 0]);
    state.phase.name = 'racing';
    for (const tally of state.tallies) Object.assign(tally, { points: 0, places: [] });
    expect(daily.won(state)).toBe(false);
    expect(daily.timeUp(state, ENGLISH)).toMatchObject({
      headline: '2nd place',
      detail: 'Duck won the race.',
    });
  });

  test('says that a kart was still driving', () => {
    const { outcome, summary } = playDaily(1, () => IDLE);
    expect([outcome.won, summary.headline]).toEqual([false, 'Time up!']);
    expect(summary.detail).toMatch(/^You were running 4th, on lap \d\.$/);
  });

  test('is not won by leading', () => {
    const state = rules.create(setupOf());
    state.karts[0].place = 1;
    expect(daily.won(state)).toBe(false);
  });
});

test('a race leaves a handful of marks, and one flag', () => {
  const marks = playDaily(2, 'regular').events.flatMap((event) => BUMPER_KART.markOf(event) ?? []);
  expect(marks.filter((mark) => mark === 'bumper-kart/flag')).toHaveLength(1);
  expect(marks.length).toBeLessThanOrEqual(7);
});

test.each([[[0]], [[1, 3]]])('the picture gives the winner the trophy (players %j)', (players) => {
  const orders = [0, 1, 2, 3].map((first) => [0, 1, 2, 3].map((next) => (first + next) % 4));
  expect(orders.map((order) => trophyHolder(finished(order, { players })))).toEqual([0, 1, 2, 3]);
});

test('a kart that is not home at the flag is told so', () => {
  expect(summarise(finished([3, 1, 2]))).toMatchObject({
    headline: 'Did not finish',
    detail: 'Frog won the race.',
  });
});

test.each([
  [103, {}, 'Finished', undefined],
  [65.5, {}, 'Good time!', 0],
  [58, {}, 'Flying!', 0],
  [20, { laps: '1' }, 'Finished', undefined],
])('a time trial of %d s with options %j says "%s"', (time, options, headline, holder) => {
  const state = finished([0], { mode: 'time-trial', options });
  state.karts[0].finishedAt = seconds(time);
  expect([summarise(state).headline, trophyHolder(state)]).toEqual([headline, holder]);
});

test('both boards and the result say what settled a tie, and only a tie', () => {
  const state = finished([2, 1, 3, 0], { mode: 'cup' });
  const reasons = () =>
    ['standings', 'podium']
      .flatMap((name) => textsOf({ ...state, phase: { name, age: 200 } }))
      .concat(summarise(state).detail)
      .filter((text) => /Level on points|broke a tie/.test(text));
  expect(reasons()).toEqual([]);
  state.tallies[1].points = 10;
  expect(reasons()).toHaveLength(3);
  expect(summarise(state).detail).toBe('The last race broke a tie: Duck won the cup.');
});

test.each(['countdown', 'standings', 'podium'])('people and bots keep their names: %s', (name) => {
  const state = { ...finished([2, 1, 3, 0], { mode: 'cup' }), phase: { name, age: 200 } };
  expect(textsOf(state)).toEqual(expect.arrayContaining(['Fox', 'Raccoon', 'Duck', 'Frog']));
});

test("a summary is in the player's language", () => {
  const catalogue = new Map([
    ['Duck', 'Ente'],
    ['{name} won the race.', 'Sieg für {name}.'],
  ]);
  const { detail } = summarise(finished([2, 0, 1, 3]), createTranslate('de', catalogue));
  expect(detail).toBe('Sieg für Ente.');
});
