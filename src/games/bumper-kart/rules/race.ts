// One race: laying it out, and one tick of it.
import { IDLE, type Command } from '../../../sim/command.ts';
import { progress } from '../../../sim/math.ts';
import { createRandom } from '../../../sim/random.ts';
import { cos, sin } from '../../../sim/trig.ts';
import { bumpBumpers, bumpKarts, bumpWall } from './bumping.ts';
import { calmSpell, stepChaos } from './chaos.ts';
import { stepCoins } from './coins.ts';
import type { Course } from './course.ts';
import { courseOf } from './courses.ts';
import { drive, DT, kickOutOfSlide, move, readControls, rollOf } from './driving.ts';
import { carry, floorUnder } from './hazards.ts';
import { placeCoins, placeKart, placeProps } from './layout.ts';
import type { Settings } from './options.ts';
import { downTheTrack, isInShortcut, stepProgress } from './progress.ts';
import { stepProps } from './props.ts';
import { fly, shoveIfStuck } from './shove.ts';
import type { Kart, KartEvent, Race, State } from './state.ts';
import { statsOf } from './stats.ts';
import { CHAOS, FLOOR, RACE, TOW } from './tuning.ts';

/** `grid` lists the seats from pole position back. */
export function createRace(
  seed: number,
  settings: Settings,
  at: Pick<State, 'track' | 'tracks'>,
  grid: number[],
): Race {
  const course = courseOf(at);
  const timing = createRandom(seed, `event times at ${course.id}`);
  return {
    track: at.track,
    clock: 0,
    karts: grid.map((_, seat) => placeKart(course, seat, grid.indexOf(seat))),
    props: placeProps(course),
    coins: placeCoins(course),
    chaos: calmSpell(settings, timing),
    timing,
    leader: null,
  };
}

/** The extra drive that a kart has for being behind. */
export function towOf({ karts }: Race, kart: Kart): number {
  const gap = karts.reduce((most, other) => Math.max(most, other.progress - kart.progress), 0);
  const { near, far } = TOW;
  return (
    near.drive * progress(gap, near.from, near.to) + far.drive * progress(gap, far.from, far.to)
  );
}

function slowRetreat(course: Course, kart: Kart): void {
  const heading = downTheTrack(course, kart);
  const excess = Math.max(0, -rollOf({ ...kart, angle: heading }) - CHAOS.retreat);
  kart.vx += cos(heading) * excess * CHAOS.retreatDrag * DT;
  kart.vy += sin(heading) * excess * CHAOS.retreatDrag * DT;
}

function driveKart(state: State, course: Course, kart: Kart, command: Command): void {
  const stats = statsOf(kart, state.chaos);
  const isHome = kart.finishedAt !== null;
  readControls(kart, isHome ? IDLE : command, stats);
  if (kart.hop > 0) {
    fly(course, kart);
  } else {
    const floor = floorUnder(course, kart);
    const traction = isInShortcut(course, kart) ? FLOOR.shortcutDrive : 1;
    drive(kart, {
      ...stats,
      drive: (stats.drive + towOf(state, kart)) * traction,
      grip: stats.grip * course.plan.grip * (floor?.kind === 'slick' ? FLOOR.slickGrip : 1),
      brakes: stats.brakes || isHome,
    });
    if (floor) carry(kart, floor);
    if (state.chaos.stage === 'active') slowRetreat(course, kart);
  }
  move(kart);
}

export function stepRace(state: State, commands: readonly Command[], events: KartEvent[]): void {
  const course = courseOf(state);
  state.clock++;
  stepChaos(state, events);
  for (const kart of state.karts) {
    driveKart(state, course, kart, commands[kart.seat] ?? IDLE);
    if (kickOutOfSlide(kart)) events.push({ kind: 'kick', seat: kart.seat });
  }
  bumpKarts(state, events);
  stepProps(state, course, events);
  for (const kart of state.karts) {
    bumpBumpers(course, state.clock, kart, events);
    // Walls have the last word, so no push can leave a kart outside them.
    bumpWall(course, kart, statsOf(kart, state.chaos), events);
    if (shoveIfStuck(state, course, kart)) {
      state.figures.shoves++;
      events.push({ kind: 'shove', seat: kart.seat });
    }
  }
  stepCoins(state, events);
  if (state.phase.name === 'racing') stepProgress(state, course, events);
}

/** The ticks that the others have left, once the winner is home. */
export function graceLeft({ karts, clock }: Race): number | undefined {
  const winner = karts.find(({ place }) => place === 1)?.finishedAt ?? null;
  return winner === null ? undefined : Math.max(0, winner + RACE.graceTicks - clock);
}
