import { expect, test } from 'vitest';
import { createBot } from '../../../src/games/speedway/rules/bot.ts';
import { rules } from '../../../src/games/speedway/rules/rules.ts';
import { FUEL, RACE, ROAD } from '../../../src/games/speedway/rules/tuning.ts';
import { AXIS_MAX, IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { drive, emptyRoad, PEDAL, putCan, putCar, kindsOf } from './drive.js';

const topUp = (command) => (state) => ((state.race.fuel = 1), command);

function flatOut() {
  const state = emptyRoad('race');
  drive(state, seconds(3), topUp(PEDAL));
  return state;
}

function putRival(state, x, y, speed) {
  const [rival] = state.race.rivals;
  return Object.assign(rival, { x, targetX: x, speed, distance: state.player.distance + y });
}

test('a lap takes 4 s flat out, and scores 10', () => {
  const state = flatOut();
  expect(
    kindsOf(drive(state, seconds(20), topUp(PEDAL))).filter((kind) => kind === 'lap'),
  ).toHaveLength(5);
  expect(rules.score(state)).toBe(50);
});

test('without the pedal the race ends after 110 s, with the place paid at the flag', () => {
  const state = emptyRoad('race');
  drive(state, seconds(300), topUp(IDLE));
  expect(state.tick).toBe(seconds(110));
  expect(rules.outcome(state)).toMatchObject({
    won: false,
    extended: false,
    laps: 14,
    place: 1,
    score: 140 + 60,
  });
});

test('the shown score earns one extended play of equal length, and only one', () => {
  const state = emptyRoad('race');
  const kinds = kindsOf(drive(state, seconds(600), topUp(PEDAL)));
  expect(state.tick).toBe(seconds(220));
  expect(kinds.filter((kind) => kind === 'flag')).toHaveLength(2);
  expect(rules.outcome(state)).toMatchObject({ won: true, extended: true, score: 540 + 120 });
});

test.each([
  [RACE.extendAt - 61, false],
  [RACE.extendAt - 60, true],
])('%i points and first place at the flag: extended is %s', (points, extended) => {
  const state = emptyRoad('race');
  state.basePoints = points;
  state.race.ticksLeft = 1;
  drive(state, 1);
  expect(state.endedBy).toBe(extended ? null : 'flag');
});

test('a crash is a spin that costs about 3 s, and cannot be followed at once by another', () => {
  const [clean, crashed] = [flatOut(), flatOut()];
  putCar(crashed, 0, 80);
  drive(crashed, 10, topUp(PEDAL));
  drive(crashed, 10, topUp({ ...PEDAL, x: AXIS_MAX }));
  expect(crashed.player).toMatchObject({ x: 0, phase: { kind: 'spinning' } });
  putCar(crashed, 0, 150);
  drive(crashed, 580, topUp(PEDAL));
  drive(clean, 600, topUp(PEDAL));
  const lost = (clean.player.distance - crashed.player.distance) / RACE.topSpeed;
  expect(Math.abs(lost - seconds(3))).toBeLessThan(seconds(0.25));
  expect(crashed).toMatchObject({
    crashes: 1,
    endedBy: null,
    player: { phase: { kind: 'driving' } },
  });
});

test('fuel drains with speed, an empty tank is a crawl, and a can ends it', () => {
  const [fast, slow] = [emptyRoad('race'), emptyRoad('race')];
  drive(slow, seconds(24));
  const kinds = kindsOf(drive(fast, seconds(24), PEDAL));
  expect(slow.race.fuel).toBeGreaterThan(0.6);
  expect(kinds.filter((kind) => kind.startsWith('fuel'))).toEqual(['fuelLow', 'fuelOut']);
  expect(fast.player.speed).toBe(RACE.crawlSpeed);

  putCan(fast, 100, 40);
  putCan(fast, 0, 40);
  drive(fast, 1, PEDAL);
  expect(fast.race).toMatchObject({ fuel: FUEL.can, cans: 1 });
  drive(fast, seconds(2), PEDAL);
  expect(fast.player.speed).toBe(RACE.topSpeed);
});

test("running into a rival's tail is a crash, and leaning on its side is not", () => {
  const [rammed, leant] = [flatOut(), flatOut()];
  putRival(rammed, 0, 72, 10);
  const rival = putRival(leant, 42, 0, RACE.topSpeed);
  expect(kindsOf(drive(rammed, 2, PEDAL))).toContain('crash');
  drive(leant, 40, { ...PEDAL, x: AXIS_MAX });
  expect(leant).toMatchObject({ crashes: 0, player: { x: ROAD.reach } });
  expect(rival.x).toBeGreaterThan(100);
});

test('a rival that comes from behind goes round the player', () => {
  const state = emptyRoad('race');
  drive(state, seconds(2));
  putRival(state, 0, -90, RACE.topSpeed);
  expect(kindsOf(drive(state, seconds(3)))).toEqual(['place']);
  expect(state.race.place).toBe(2);
});

test('from 7th on the grid, rivals are passed and pass again', () => {
  const state = rules.create({ seed: 2, mode: 'race' });
  expect(state.race.place).toBe(7);
  const changes = drive(state, seconds(80), createBot('expert', 2)).filter(
    ({ kind }) => kind === 'place',
  );
  expect(changes.filter(({ gained }) => gained).length).toBeGreaterThan(5);
  expect(changes.filter(({ gained }) => !gained).length).toBeGreaterThan(1);
});
