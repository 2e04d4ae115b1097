import { isHeld, type Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import { approach, clamp } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Outcome, Rules, Setup } from '../../game.ts';
import { atLevel, rampAt } from './course.ts';
import { passTraffic } from './passing.ts';
import { createRace, stepRace } from './race.ts';
import { ACTION, scoreOf, type Event, type State } from './state.ts';
import { steeringOf } from './steering.ts';
import { advanceTraffic, createTraffic } from './traffic.ts';
import { ENDLESS, ROAD, STEERING_SPEED } from './tuning.ts';

function create({ seed, mode }: Pick<Setup, 'seed' | 'mode'>): State {
  return {
    tick: 0,
    player: { x: 0, speed: 0, distance: 0, phase: { kind: 'driving' } },
    traffic: createTraffic(seed),
    basePoints: 0,
    bonusPoints: 0,
    combo: 0,
    comboTicks: 0,
    bestCombo: 0,
    nearMisses: 0,
    passed: 0,
    crashes: 0,
    race: mode === 'race' ? createRace(seed) : null,
    endedBy: null,
  };
}

function step(state: State, commands: readonly Command[]): Event[] {
  const command = itemAt(commands, 0);
  const { player, race } = state;
  const events: Event[] = [];
  state.tick++;
  if (player.phase.kind !== 'spinning') {
    player.x = clamp(player.x + steeringOf(command) * STEERING_SPEED, -ROAD.reach, ROAD.reach);
  }
  if (race) stepRace(state, race, isHeld(command, ACTION.pedal), events);
  else stepEndless(state, events);
  return events;
}

function stepEndless(state: State, events: Event[]): void {
  const { player, tick } = state;
  player.speed = approach(player.speed, atLevel(ENDLESS.speed, rampAt(tick)), ENDLESS.acceleration);
  player.distance += player.speed;
  advanceTraffic(state.traffic, 1, false);
  const since = tick - ENDLESS.firstPointsTick;
  if (since >= 0 && since % ENDLESS.pointsEveryTicks === 0) state.basePoints += ENDLESS.points;
  const struck = passTraffic(state, events);
  if (!struck) return;
  state.crashes++;
  state.endedBy = struck.kind;
}

function outcome(state: State): Outcome | undefined {
  if (!state.endedBy) return undefined;
  const { race, passed, nearMisses, bestCombo, crashes } = state;
  const extended = race?.extension === 'running';
  const figures = race
    ? { extended, laps: race.laps, place: race.place, cans: race.cans, crashes }
    : { seconds: state.tick / TICKS_PER_SECOND, passed, nearMisses, bestCombo };
  return { won: extended, score: scoreOf(state), ...figures };
}

export const rules = { create, step, score: scoreOf, outcome } satisfies Rules<State, Event>;
