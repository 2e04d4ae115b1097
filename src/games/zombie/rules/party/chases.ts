// Three chases, each until one runner is left: the horde, what lands on whom, and the points.
import type { Command } from '../../../../sim/command.ts';
import { itemAt } from '../../../../sim/list.ts';
import { placesOf } from '../../../../sim/places.ts';
import { createRandom, nextInt } from '../../../../sim/random.ts';
import { credit, peopleIn } from '../../../../sim/seats.ts';
import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import type { Setup } from '../../../game.ts';
import { answerPress } from './presses.ts';
import {
  foremost,
  hindmost,
  living,
  ticksToStart,
  type Runner,
  type Stampede,
  type StampedeEvent,
} from './state.ts';
import { HORDE, MUD, PARTY_KEYS, PARTY_POINTS, PUMPKIN, ROUND } from './tuning.ts';

type Start = Pick<Stampede, 'chase' | 'phase' | 'horde' | 'grabTicks' | 'runners' | 'missiles'>;

function lineUp(seed: number, seats: number, chase: number): Start {
  const runners = Array.from({ length: seats }, (_, seat): Runner => {
    const random = createRandom(seed, `party keys ${chase}`, seat);
    const key = nextInt(random, PARTY_KEYS.length);
    const fresh = { steppedAt: 0, charge: 0, upAt: 0, mud: 0, graceUntil: 0, caughtAt: null };
    return { seat, random, key, at: HORDE.startLead, ...fresh };
  });
  const phase = { kind: 'ready', age: 0 } as const;
  return { chase, phase, horde: 0, grabTicks: HORDE.firstGrabTicks, runners, missiles: [] };
}

function create({ seed, seats }: Setup): Stampede {
  const zeros = (): number[] => seats.map(() => 0);
  return {
    tick: 0,
    seed,
    people: peopleIn({ seats }),
    points: zeros(),
    chasesWon: zeros(),
    splats: zeros(),
    ...lineUp(seed, seats.length, 1),
  };
}

function step(state: Stampede, commands: readonly Command[]): StampedeEvent[] {
  const { phase } = state;
  state.tick++;
  phase.age++;
  if (phase.kind === 'chase') return stepChase(state, commands);
  if (phase.kind === 'gate') return phase.age < ROUND.gateTicks ? [] : leaveGate(state);
  if (ticksToStart(state) === 0) state.phase = { kind: 'chase', age: 0 };
  return [];
}

function stepChase(state: Stampede, commands: readonly Command[]): StampedeEvent[] {
  const events: StampedeEvent[] = [];
  const leaders = foremost(state);
  for (const runner of state.runners) {
    const { press: key } = itemAt(commands, runner.seat);
    if (PARTY_KEYS[key] === undefined) continue;
    const kind = answerPress(state, runner, key, leaders);
    if (kind) events.push({ kind, seat: runner.seat, key });
  }
  landMissiles(state, events);
  advanceHorde(state);
  takeRunners(state, events);
  if (living(state).length <= 1) shutGate(state, events);
  return events;
}

function pay(state: Stampede, seat: number, earned: number, events: StampedeEvent[]): void {
  const points = earned * (state.chase === ROUND.chases ? PARTY_POINTS.lastChase : 1);
  credit(state.points, seat, points);
  events.push({ kind: 'points', seat, points });
}

function landMissiles(state: Stampede, events: StampedeEvent[]): void {
  const { tick, runners, splats } = state;
  for (const { kind, from, to, landsAt } of state.missiles) {
    const target = itemAt(runners, to);
    if (landsAt > tick || target.caughtAt !== null) continue;
    events.push({ kind: kind === 'mud' ? 'splat' : 'trip', seat: to });
    if (kind === 'pumpkin') {
      target.at -= PUMPKIN.steps;
      continue;
    }
    target.mud = MUD.wipes;
    credit(splats, from);
    pay(state, from, PARTY_POINTS.splat, events);
  }
  state.missiles = state.missiles.filter(({ landsAt }) => landsAt > tick);
}

function advanceHorde(state: Stampede): void {
  const elapsed = state.phase.age / TICKS_PER_SECOND;
  const pace = HORDE.pace + HORDE.pacePerSecond * elapsed + HORDE.pacePerChase * (state.chase - 1);
  const front = Math.max(...living(state).map(({ at }) => at));
  state.horde = Math.max(state.horde + pace / TICKS_PER_SECOND, front - HORDE.maxLead);
  state.grabTicks--;
}

/** It takes whoever it reaches, and the hindmost when its patience runs out. */
function takeRunners(state: Stampede, events: StampedeEvent[]): void {
  const reached = living(state).filter(({ at }) => at <= state.horde);
  if (reached.length === 0 && state.grabTicks > 0) return;
  // One at a time, so that of several that it reaches together the foremost outlasts the rest.
  const taken = hindmost(state);
  for (const runner of taken) {
    // The newly dead rise with a handful, to answer at once.
    Object.assign(runner, { caughtAt: state.tick, mud: 0, charge: MUD.charge });
    events.push({ kind: 'caught', seat: runner.seat });
  }
  for (const { seat } of living(state))
    pay(state, seat, taken.length * PARTY_POINTS.outlast, events);
  state.grabTicks = HORDE.grabTicks;
}

function shutGate(state: Stampede, events: StampedeEvent[]): void {
  for (const runner of living(state)) {
    credit(state.chasesWon, runner.seat);
    runner.mud = 0;
  }
  state.missiles = [];
  state.phase = { kind: 'gate', age: 0 };
  events.push({ kind: 'gate' });
}

function leaveGate(state: Stampede): StampedeEvent[] {
  if (state.chase === ROUND.chases) {
    state.phase = { kind: 'over', age: 0 };
    return [{ kind: 'over' }];
  }
  Object.assign(state, lineUp(state.seed, state.runners.length, state.chase + 1));
  return [{ kind: 'ready' }];
}

export const stampedeRules = {
  create,
  step,
  places: ({ phase, points }: Stampede) => (phase.kind === 'over' ? placesOf(points) : undefined),
  figures: ({ splats }: Stampede) => ({ splats: splats.reduce((sum, count) => sum + count) }),
};
