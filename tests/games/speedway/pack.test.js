import { describe, expect, test } from 'vitest';
import { median, playOut } from '../../../scripts/play-out.ts';
import { overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { createSetup, modeOf } from '../../../src/games/setup.ts';
import { SPEEDWAY } from '../../../src/games/speedway/index.ts';
import { packRules } from '../../../src/games/speedway/rules/party/heats.ts';
import { PACK_ACTION } from '../../../src/games/speedway/rules/party/state.ts';
import {
  BALLOON,
  GRACE_TICKS,
  HEAT,
  VIEW,
} from '../../../src/games/speedway/rules/party/tuning.ts';
import { BODY, ROAD } from '../../../src/games/speedway/rules/tuning.ts';
import { layOutPack } from '../../../src/games/speedway/view/party/layout.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';
import { AXIS_MAX, IDLE } from '../../../src/sim/command.ts';
import { createRandom, nextInt } from '../../../src/sim/random.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { advance, PHONES, show, startRun } from '../contract/support.js';

const setupFor = (seed, players) => createSetup(SPEEDWAY, { seed, mode: 'party', players });
const steer = (side) => ({ ...IDLE, x: side * AXIS_MAX });
const shove = (side = 0) => ({ ...steer(side), press: PACK_ACTION.shove });

/** A heat under way on an empty road, with each seat at its x. */
function heatAt(xs, changes = {}) {
  const pack = { ...packRules.create(setupFor(1)), phase: { kind: 'racing', age: 0 }, ...changes };
  pack.traffic.nextCarAt = 1e9;
  xs.forEach((x, seat) => Object.assign(pack.racers[seat], { x }));
  return pack;
}

function play(pack, ticks, commands = {}) {
  const step = () =>
    packRules.step(
      pack,
      [0, 1, 2, 3].map((seat) => commands[seat] ?? IDLE),
    );
  return Array.from({ length: ticks }, step).flat();
}

/** A truck that stands level with the pack. */
function parkTruck({ traffic }, x) {
  const showsAt = traffic.clock - (ROAD.ahead + BODY.truck.halfLength) * 1000;
  traffic.cars.push({
    id: 0,
    kind: 'truck',
    x,
    showsAt,
    closing: 0.001,
    shift: 0,
    status: 'ahead',
  });
}

function wreck(pack, ...seats) {
  for (const seat of seats) {
    pack.racers[seat].dentedAt = -GRACE_TICKS;
    parkTruck(pack, pack.racers[seat].x);
  }
  return play(pack, 1);
}

describe('shoving', () => {
  test('it sends the nearest rival sliding, and must recharge', () => {
    const pack = heatAt([-40, 15, -150, -102]);
    const events = play(pack, 40, { 0: shove() });
    expect(events.filter(({ kind }) => kind === 'lunge')).toHaveLength(1);
    expect(pack.racers[1].x).toBeGreaterThan(90);
    expect(pack.racers[0].x).toBeLessThan(-15);
  });

  test("a blow that is passed along is still the shover's, and pays for the crash", () => {
    const pack = heatAt([-100, -50, 0, -150]);
    parkTruck(pack, 90);
    const crashes = play(pack, 30, { 0: shove(1) }).filter(({ kind }) => kind === 'dent');
    expect(crashes).toMatchObject([{ seat: 2, by: [0] }]);
    expect(pack.points).toEqual([1, 0, 0, 0]);
  });

  test('two that shove each other at once both fly back', () => {
    const pack = heatAt([-28, 28, -150, 150]);
    play(pack, 12, { 0: shove(1), 1: shove(-1) });
    expect(pack.racers[0].x).toBeLessThan(-60);
    expect(pack.racers[0].x).toBe(-pack.racers[1].x);
  });

  test('a car that is pinned to the wall can squeeze past', () => {
    const pack = heatAt([-150, -103, 100, 150]);
    play(pack, 40, { 0: steer(1), 1: steer(-1) });
    expect(pack.racers[0].x).toBeGreaterThan(pack.racers[1].x);
  });

  test.each([1, 2, 3])(
    'with the seats reversed, a whole brawl goes the same way (seed %i)',
    (seed) => {
      const [pack, mirror] = [0, 1].map(() => packRules.create(setupFor(seed)));
      const random = createRandom(seed, 'brawl');
      mirror.racers = mirror.racers.reverse().map((racer, seat) => ({ ...racer, seat }));
      let commands = [];
      while (pack.phase.kind !== 'flag') {
        if (pack.tick % 10 === 0)
          commands = pack.racers.map(() =>
            [steer, shove][nextInt(random, 2)](nextInt(random, 3) - 1),
          );
        packRules.step(pack, commands);
        packRules.step(mirror, commands.toReversed());
      }
      expect(mirror.points.toReversed()).toEqual(pack.points);
      expect(mirror.racers.map(({ x }) => x).reverse()).toEqual(pack.racers.map(({ x }) => x));
    },
  );
});

describe('crashes', () => {
  test('the first dents, and only after a grace can a second wreck', () => {
    const pack = heatAt([-150, 0, 60, 120]);
    parkTruck(pack, -150);
    expect(play(pack, 1)).toMatchObject([{ kind: 'dent', seat: 0, by: [] }]);
    parkTruck(pack, -150);
    expect(play(pack, GRACE_TICKS - 1)).toEqual([]);
    expect(play(pack, 1)[0]).toMatchObject({ kind: 'wreck', seat: 0 });
    expect(pack.points).toEqual([0, 1, 1, 1]);
  });

  test('two wrecked together outlast nobody, and the last heat pays double', () => {
    const pack = heatAt([-150, -90, 60, 120], { heat: HEAT.count });
    wreck(pack, 0, 1);
    expect(pack.points).toEqual([0, 0, 4, 4]);
  });

  test("a wrecked driver's tyres pay double for the leader", () => {
    const pack = heatAt([-150, -60, 60, 120], { points: [0, 5, 0, 0] });
    wreck(pack, 0);
    play(pack, BALLOON.riseTicks + 15, { 0: steer(1) });
    play(pack, 1, { 0: shove() });
    expect(play(pack, seconds(2))).toContainEqual(
      expect.objectContaining({ kind: 'dent', seat: 1, by: [0] }),
    );
    expect(pack.points).toEqual([2, 6, 1, 1]);
  });

  test('the last car cannot be hurt, and all four start the next heat', () => {
    const pack = heatAt([-150, -90, -30, 120]);
    expect(wreck(pack, 0, 1, 2)).toContainEqual({ kind: 'flag' });
    parkTruck(pack, 120);
    expect(play(pack, HEAT.flagTicks).map(({ kind }) => kind)).toEqual(['scatter', 'grid']);
    expect(pack).toMatchObject({ heat: 2, heatsWon: [0, 0, 0, 1] });
    expect(pack.racers.map(({ wreckedAt }) => wreckedAt)).toEqual([null, null, null, null]);
  });

  test('a tie for the lead gets one more heat, and then stands', () => {
    const placesAfter = (heat) => {
      const pack = heatAt([], { heat, points: [3, 9, 9, 1], phase: { kind: 'flag', age: 0 } });
      play(pack, HEAT.flagTicks);
      return packRules.places(pack);
    };
    expect(placesAfter(HEAT.count)).toBeUndefined();
    expect(placesAfter(HEAT.count + 1)).toEqual([3, 1, 1, 4]);
  });
});

describe('the screen', () => {
  const viewports = [...PHONES, measureViewport(810, 540, 1), measureViewport(540, 810, 1)];

  test.each(viewports)(
    'nothing covers the road or another control at $width×$height',
    (viewport) => {
      for (const touchSeats of [[2], [1, 3]]) {
        const stage = fakeStage({ viewport, touchSeats });
        const { setup, state } = startRun(SPEEDWAY, setupFor(1, touchSeats), 'regular');
        const buttons = SPEEDWAY.createView(stage, setup, state).touchButtons(state);
        const { origin, scale, top, plates, heat } = layOutPack(stage);
        const [w, h] = [2 * ROAD.halfWidth * scale, (VIEW.ahead + VIEW.behind) * scale - 0.01];
        const road = { x: origin.x - w / 2, y: top, w, h };
        const rects = [
          road,
          heat,
          ...plates,
          ...buttons.map(({ rect }) => ({ ...rect, w: rect.w - 0.01, h: rect.h - 0.01 })),
          shellCorner(viewport),
        ];
        expect(buttons.map(({ seat }) => seat)).toEqual(
          touchSeats.flatMap((seat) => [seat, seat, seat]),
        );
        expect(
          rects.filter((one) => rects.some((other) => other !== one && overlaps(one, other))),
        ).toEqual([]);
        expect(buttons.filter(({ rect }) => overlaps(rect, hostCorner(viewport)))).toEqual([]);
      }
    },
  );

  test('a view made at any moment draws, and the end names the winner', () => {
    const run = startRun(SPEEDWAY, setupFor(2, [1, 2]), 'regular');
    const stage = fakeStage();
    let view;
    advance(run, seconds(200), (events) => {
      if (run.tick % 200 === 1) view = SPEEDWAY.createView(stage, run.setup, run.state);
      show(view, events, run.state);
      if (run.tick % 100 === 1 || run.outcome) view.draw(run.state, 0.5);
    });
    const { headline } = SPEEDWAY.summarise(run.state);
    expect(stage.texts).toEqual(expect.arrayContaining(['Heat 2 of 5', 'Last heat', headline]));
    expect(stage.announced.at(-1)).toBe(headline);
  });
});

// A small sweep. The full one is in docs/games/speedway.md.
test('skill tells, rounds last 45 to 100 s, and standing still earns nothing', () => {
  const sweep = (skill) => [1, 2, 3].map((seed) => playOut(SPEEDWAY, setupFor(seed), skill));
  const [novice, expert] = [sweep('novice'), sweep('expert')];
  const middle = (reports, figure) => median(reports.map((report) => report[figure]));
  expect(middle(expert, 'score')).toBeGreaterThan(1.5 * middle(novice, 'score'));
  expect(middle(expert, 'seconds')).toBeGreaterThan(45);
  expect(middle(expert, 'seconds')).toBeLessThan(100);
  const { won, score } = advance(
    startRun(SPEEDWAY, setupFor(1), () => IDLE),
    seconds(200),
  ).outcome;
  expect(won).toBe(false);
  expect(score).toBeLessThan(modeOf(SPEEDWAY, 'party').medals[0]);
});
