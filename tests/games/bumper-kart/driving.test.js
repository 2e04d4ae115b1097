import { describe, expect, test } from 'vitest';
import { roomAt, spotAt } from '../../../src/games/bumper-kart/rules/course.ts';
import { COURSES } from '../../../src/games/bumper-kart/rules/courses.ts';
import { rollOf, slipOf, speedOf } from '../../../src/games/bumper-kart/rules/driving.ts';
import { bumperAt } from '../../../src/games/bumper-kart/rules/hazards.ts';
import { TRACK_IDS } from '../../../src/games/bumper-kart/rules/tracks.ts';
import { KART, PROPS, SHOVE } from '../../../src/games/bumper-kart/rules/tuning.ts';
import { chance, createRandom, pick } from '../../../src/sim/random.ts';
import { distance } from '../../../src/sim/vector.ts';
import { active, emptyTrack, GAS, holding, put, run, runUntil, started } from './support.js';

const BRAKE = holding(['brake']);
const TOP_SPEED = KART.drive / KART.drag;

describe('on an empty track', () => {
  test('a kart gathers speed up to its top speed, and rolls on when let go', () => {
    const { state, kart } = emptyTrack();
    run(state, 20, GAS);
    expect(speedOf(kart)).toBeLessThan(TOP_SPEED / 2);
    run(state, 160, GAS);
    expect(speedOf(kart) / TOP_SPEED).toBeCloseTo(1, 1);
    run(state, 15);
    expect(speedOf(kart)).toBeGreaterThan(TOP_SPEED / 2);
  });

  test('reverse has two thirds of the power', () => {
    const [forward, backward] = [emptyTrack(), emptyTrack()];
    run(forward.state, 30, GAS);
    run(backward.state, 30, BRAKE);
    expect(rollOf(backward.kart) / rollOf(forward.kart)).toBeCloseTo(-2 / 3);
  });

  test('the brake stops it within a third of a second, even under automatic throttle', () => {
    const { state, kart } = emptyTrack();
    run(state, 100, holding(['autoThrottle']));
    expect(rollOf(kart)).toBeGreaterThan((0.9 * KART.drive) / KART.drag);
    run(state, 20, holding(['autoThrottle', 'brake']));
    expect(rollOf(kart)).toBeLessThan(0);
  });

  test.each([
    [1, true],
    [0.5, false],
  ])('at top speed, a lock of %d slides: %s', (lock, slides) => {
    const { state, kart } = emptyTrack();
    run(state, 100, GAS);
    run(state, 20, holding(['accelerate'], lock));
    expect(Math.abs(slipOf(kart)) > 40).toBe(slides);
  });

  test('a long slide ends in a kick of speed', () => {
    const state = started({ mode: 'time-trial', track: 'dock' });
    state.props = [];
    const { road } = COURSES.dock;
    const kart = put(state, 0, road[0].to + 40, { side: -60, speed: TOP_SPEED });
    run(state, 42, holding(['accelerate'], 1));
    const before = rollOf(kart);
    runUntil(state, 'kick', GAS);
    expect(rollOf(kart)).toBeGreaterThan(before + 100);
  });

  test('a wall throws a kart back, and swings it to face down the track', () => {
    const { state, kart } = emptyTrack();
    put(state, 0, kart.progress, { turn: Math.PI / 2, speed: TOP_SPEED });
    expect(runUntil(state, 'hit', GAS).against).toBe('wall');
    expect(rollOf(kart)).toBeLessThan(0);
    run(state, 25);
    expect(Math.cos(kart.angle)).toBeLessThan(-0.8);
  });
});

test('karts trade momentum, and an off-centre blow spins', () => {
  const state = started({ track: 'dock' });
  const [rammer, victim] = [put(state, 0, 4700, { speed: 300 }), put(state, 1, 4770, { side: 25 })];
  expect(runUntil(state, 'hit').seats).toEqual([0, 1]);
  expect(speedOf(victim)).toBeGreaterThan(speedOf(rammer));
  expect(Math.abs(victim.spin)).toBeGreaterThan(1);
});

describe('props', () => {
  test('a pile is scattered, and stays where it lands', () => {
    const state = started({ mode: 'time-trial', track: 'dock' });
    const before = structuredClone(state.props);
    put(state, 0, 0.78 * COURSES.dock.lapLength - 90, { side: 46, speed: TOP_SPEED });
    run(state, 30, GAS);
    run(state, 200);
    const landed = structuredClone(state.props);
    run(state, 300);
    const moved = landed.filter((prop, index) => distance(prop, before[index]) > 10);
    expect(moved.length).toBeGreaterThanOrEqual(4);
    expect(state.props).toEqual(landed);
  });

  test.each(TRACK_IDS)('%s: the shortcut is shut to a crawl, and opens to a charge', (track) => {
    const { shortcut, cut } = COURSES[track];
    const approach = (speed) => {
      const state = started({ mode: 'time-trial', track });
      const progress = cut.from + (cut.to - cut.from) * 0.36;
      const { x, y, dx, dy } = spotAt(shortcut, progress);
      const start = { x: x - dx * 56, y: y - dy * 56, angle: Math.atan2(dy, dx), progress };
      const kart = Object.assign(state.karts[0], start, { vx: dx * speed, vy: dy * speed });
      run(state, 40);
      return {
        smashed: state.tallies[0].smashed,
        through: (kart.x - x) * dx + (kart.y - y) * dy > 0,
      };
    };
    expect(approach(120)).toEqual({ smashed: 0, through: false });
    expect(approach(TOP_SPEED).through).toBe(true);
    expect(approach(TOP_SPEED).smashed).toBeGreaterThan(0);
  });
});

describe('hazards', () => {
  const standOn = (track, kind) => {
    const state = started({ mode: 'time-trial', track });
    const { floors, lapLength } = COURSES[track];
    const floor = floors.find((one) => one.kind === kind);
    return { state, floor, kart: put(state, 0, floor.at * lapLength, { side: floor.side + 30 }) };
  };

  test('the turntable carries a kart round and turns it', () => {
    const { state, floor, kart } = standOn('fairground', 'turntable');
    const before = { ...kart };
    run(state, 60);
    expect(distance(kart, floor)).toBeCloseTo(30);
    expect(kart.angle - before.angle).toBeCloseTo(0.9);
  });

  test('a belt carries a kart across the road', () => {
    const { state, kart } = standOn('dock', 'belt');
    const { x, y } = kart;
    run(state, 10);
    expect([kart.x - x, kart.y - y].map(Math.round)).toEqual([0, 20]);
  });

  test('black ice lets a slide run on', () => {
    const slipAfter = (offset) => {
      const { state, floor, kart } = standOn('ice-rink', 'slick');
      put(state, 0, kart.progress + offset, { side: floor.side, speed: 150 }).angle += Math.PI / 2;
      run(state, 14);
      return Math.abs(slipOf(kart));
    };
    expect(slipAfter(0)).toBeGreaterThan(2 * slipAfter(-200));
  });

  test('the swinging cargo knocks a parked kart aside', () => {
    const state = started({ mode: 'time-trial', track: 'dock' });
    const { bumpers, lapLength } = COURSES.dock;
    const kart = put(state, 0, bumpers[0].at * lapLength + 40, { side: 70 });
    expect(runUntil(state, 'hit').against).toBe('bumper');
    expect(speedOf(kart)).toBeGreaterThan(100);
    expect(distance(bumperAt(bumpers[0], state.clock), bumpers[0])).toBeGreaterThan(10);
  });
});

test('a kart that pushes at fences for a second is shoved clear, never teleported', () => {
  const { state, kart } = emptyTrack();
  const [fence] = started().props;
  state.props = [-30, 30].map((side) => ({ ...fence, x: kart.x - 39, y: kart.y + side }));
  const start = { ...kart };
  const shoves = (events) => events.filter(({ kind }) => kind === 'shove').length;
  expect(shoves(run(state, 200))).toBe(0);
  expect(shoves(run(state, SHOVE.after - 1, GAS))).toBe(0);
  expect(shoves(run(state, 1, GAS))).toBe(1);
  for (let tick = 0; tick < 60; tick++) {
    const before = { ...kart };
    run(state, 1, GAS);
    expect(distance(before, kart)).toBeLessThan(10);
  }
  expect(kart.progress - start.progress).toBeGreaterThan(250);
});

test.each(TRACK_IDS)('%s: nothing leaves the track under Total Chaos with both coins', (track) => {
  const state = started({ track, options: { laps: '7' } });
  const random = createRandom(5, track);
  const commands = state.karts.map(() => GAS);
  const worst = { kart: 0, prop: 0, leap: 0 };
  state.chaos = active('total-chaos');
  for (const { boosts } of state.karts) Object.assign(boosts, { red: 9999, blue: 9999 });
  state.coins = [];
  for (let tick = 0; tick < 1500; tick++) {
    for (const { seat } of state.karts) {
      if (chance(random, 0.1))
        commands[seat] = holding(['autoThrottle'], pick(random, [-1, 0, 0, 1]));
    }
    const before = state.karts.map(({ x, y }) => ({ x, y }));
    run(state, 1, ...commands);
    for (const kart of state.karts) {
      worst.kart = Math.max(worst.kart, KART.radius - roomAt(COURSES[track], kart));
      worst.leap = Math.max(worst.leap, distance(before[kart.seat], kart));
    }
    for (const prop of tick % 20 === 0 ? state.props : []) {
      worst.prop = Math.max(worst.prop, PROPS[prop.kind].radius - roomAt(COURSES[track], prop));
    }
  }
  expect(state.tallies.some(({ smashed }) => smashed > 0)).toBe(true);
  expect(worst.kart).toBeLessThan(0.001);
  expect(worst.prop).toBeLessThan(0.001);
  // Two roads are never nearer than this, so no leap crossed a wall.
  expect(worst.leap).toBeLessThan(2 * KART.radius);
});
