import { describe, expect, test } from 'vitest';
import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { roadSpot, roomAt } from '../../../src/games/bumper-kart/rules/course.ts';
import { COURSES } from '../../../src/games/bumper-kart/rules/courses.ts';
import { speedOf } from '../../../src/games/bumper-kart/rules/driving.ts';
import { isWrongWay } from '../../../src/games/bumper-kart/rules/progress.ts';
import { TRACK_IDS } from '../../../src/games/bumper-kart/rules/tracks.ts';
import { KART, PROPS, RACE, TOW } from '../../../src/games/bumper-kart/rules/tuning.ts';
import { Run, withBots } from '../../../src/games/run.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { distance } from '../../../src/sim/vector.ts';
import { emptyTrack, GAS, put, rules, run, runUntil, setupOf, started } from './support.js';

/** Carries a kart along the centre line by hand, leaving its progress to the rules. */
function carry(state, seat, from, to) {
  const steps = Math.ceil(Math.abs(to - from) / 100);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = roadSpot(COURSES[state.track], from + ((to - from) * step) / steps);
    Object.assign(state.karts[seat], { x, y, vx: 0, vy: 0 });
    return run(state, 1);
  }).flat();
}

function finishInOrder(state, seats) {
  for (const seat of seats) {
    carry(state, seat, 0, COURSES[state.track].lapLength * state.settings.laps + 90);
  }
}

describe.each(TRACK_IDS)('%s', (track) => {
  const course = COURSES[track];

  test('has 60 props or more, all on the track and none inside another', () => {
    const { props } = started({ track });
    const radiusOf = ({ kind }) => PROPS[kind].radius;
    const clashes = (a) =>
      props.some((b) => a !== b && distance(a, b) < radiusOf(a) + radiusOf(b) - 2.5);
    expect(props.length).toBeGreaterThanOrEqual(60);
    expect(new Set(props.map(({ kind }) => kind)).size).toBe(4);
    expect(props.filter((prop) => roomAt(course, prop) < radiusOf(prop) || clashes(prop))).toEqual(
      [],
    );
  });

  test('its shortcut is shorter than the road that it skips', () => {
    expect(course.cut.to - course.cut.from - course.cut.length).toBeGreaterThan(200);
  });

  test('going backward, or to and fro over the line, earns no checkpoint', () => {
    const state = started({ mode: 'time-trial', track });
    carry(state, 0, -60, -course.lapLength - 300);
    for (let pass = 0; pass < 10; pass++) {
      carry(state, 0, -300, 200);
      carry(state, 0, 200, -300);
    }
    expect(state.karts[0]).toMatchObject({ checkpoints: 0, lapTimes: [] });
  });

  test('skipping a stretch earns nothing, and the lap counts once it is driven', () => {
    const state = started({ mode: 'time-trial', track });
    const [kart] = state.karts;
    carry(state, 0, -60, 500);
    carry(state, 0, course.lapLength * 0.6, course.lapLength + 500);
    expect(kart.checkpoints).toBe(0);
    const events = carry(state, 0, 500, course.lapLength + 50);
    expect(events.filter(({ kind }) => kind === 'lap')).toHaveLength(1);
    expect(kart.checkpoints).toBe(RACE.checkpointsPerLap);
  });
});

test('the first grid is drawn by lot, so every seat has its share of pole positions', () => {
  const poles = [0, 0, 0, 0];
  for (let seed = 1; seed <= 200; seed++) {
    poles[rules.create(setupOf({ seed })).karts.findIndex(({ place }) => place === 1)]++;
  }
  expect(Math.min(...poles)).toBeGreaterThan(35);
});

test('options for bots and events leave a time trial at its defaults', () => {
  const options = { bots: 'expert', 'event-frequency': 'frantic', 'event-duration': '15' };
  expect(setupOf({ mode: 'time-trial', options })).toEqual(setupOf({ mode: 'time-trial' }));
  expect(setupOf({ mode: 'cup', options }).options).toMatchObject(options);
});

test('no kart moves in the countdown', () => {
  const state = rules.create(setupOf());
  const grid = structuredClone(state.karts);
  const events = run(state, RACE.countdown, GAS, GAS, GAS, GAS);
  expect(events.map((event) => event.number ?? event.name)).toEqual([3, 2, 1, 'racing']);
  expect(state.karts).toEqual(grid);
});

test('facing the wrong way brings a warning, which turning round ends', () => {
  const { state, kart } = emptyTrack();
  put(state, 0, kart.progress + 600, { turn: Math.PI });
  runUntil(state, 'wrong-way', GAS);
  expect(isWrongWay(kart)).toBe(true);
  put(state, 0, kart.progress);
  run(state, 1, GAS);
  expect(isWrongWay(kart)).toBe(false);
});

test('a chaser is towed and the leader is not', () => {
  const state = started({ track: 'dock' });
  state.props = [];
  const [leader, chaser] = [put(state, 0, 5200), put(state, 1, 4700)];
  const alone = emptyTrack();
  run(state, 30, GAS, GAS);
  run(alone.state, 30, GAS);
  expect(speedOf(leader)).toBeCloseTo(speedOf(alone.kart));
  expect(speedOf(chaser) / speedOf(leader)).toBeCloseTo(1 + TOW.near.drive / KART.drive);
});

test('once the winner is home the rest have a limited time, and are placed by distance', () => {
  const state = started({ options: { laps: '1' } });
  carry(state, 0, 0, 1500);
  carry(state, 3, 0, 600);
  finishInOrder(state, [1]);
  expect(runUntil(state, 'phase').name).toBe('flag');
  expect(state.clock - state.karts[1].finishedAt).toBe(RACE.graceTicks);
  expect(state.karts.map(({ place }) => place)).toEqual([2, 1, 4, 3]);
  while (!state.over) run(state, 1);
  expect(rules.outcome(state)).toMatchObject({ won: false, place: 2, points: 6, unfinished: 3 });
});

test('a cup adds up points over three tracks, and each grid reverses the standings', () => {
  const state = started({ mode: 'cup', players: [0, 2], options: { laps: '1' } });
  const gridOf = () =>
    state.karts.toSorted((a, b) => b.progress - a.progress).map(({ seat }) => seat);
  const rounds = [
    [2, 0, 3, 1],
    [0, 2, 1, 3],
    [2, 1, 0, 3],
  ].map((order) => {
    const round = [state.track, gridOf()];
    finishInOrder(state, order);
    while (!state.over && state.phase.name !== 'racing') run(state, 1);
    return round;
  });
  expect(rounds).toEqual([
    ['fairground', expect.arrayContaining([0, 1, 2, 3])],
    ['dock', [1, 3, 0, 2]],
    // Level on points, they are split by the latest race.
    ['ice-rink', [3, 1, 2, 0]],
  ]);
  expect(state.tallies.map(({ points }) => points)).toEqual([19, 10, 26, 5]);
  expect(rules.outcome(state)).toMatchObject({ won: true, place: 2, places: [2, 1, 3] });
  expect(rules.outcome(state).unranked).toMatch(/Shared/);
  expect(BUMPER_KART.summarise(state).headline).toBe('Duck wins!');
});

test("a player's press ends the standings, but not a last frantic one", () => {
  const state = started({ mode: 'cup', options: { laps: '1' } });
  const press = { ...IDLE, press: 1 };
  finishInOrder(state, [0, 1, 2, 3]);
  expect(runUntil(state, 'phase').name).toBe('standings');
  run(state, RACE.skipAfter - 1, press);
  run(state, 1, IDLE, press);
  expect(state.phase.name).toBe('standings');
  run(state, 1, press);
  expect(state.phase.name).toBe('countdown');
});

test('a time trial is scored by its time', () => {
  const state = started({ mode: 'time-trial', options: { laps: '2' } });
  finishInOrder(state, [0]);
  while (!state.over) run(state, 1);
  const [first, second] = state.karts[0].lapTimes;
  expect(rules.outcome(state)).toMatchObject({ won: true, score: first + second });
});

test('in a small sweep of cups, bots finish, keep moving and meet every event', () => {
  const sweep = (skill) =>
    [1, 2].map((seed) => {
      const setup = createSetup(BUMPER_KART, { seed });
      const cup = new Run(BUMPER_KART, setup, withBots(BUMPER_KART, setup, skill));
      while (!cup.outcome) cup.step();
      return cup.outcome;
    });
  const [novice, expert] = [sweep('novice'), sweep('expert')];
  const points = (cups) => cups.reduce((sum, cup) => sum + cup.points, 0);
  for (const cup of [...novice, ...expert]) {
    expect(cup).toMatchObject({ unfinished: 0, timesLapped: 0, eventKinds: 7 });
    expect(cup.longestStallSeconds).toBeLessThanOrEqual(5);
    expect(cup.meanLapSeconds).toBeGreaterThan(15);
    expect(cup.meanLapSeconds).toBeLessThan(30);
  }
  const changes = [...novice, ...expert].flatMap((cup) => cup.leadChanges).sort((a, b) => a - b);
  expect(changes[changes.length / 2]).toBeGreaterThanOrEqual(2);
  expect(points(expert)).toBeGreaterThan(2 * points(novice));
});
