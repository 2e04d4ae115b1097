import type { Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { distance } from '../../../sim/vector.ts';
import type { Rules } from '../../game.ts';
import { distanceField } from '../../maze/rules/paths.ts';
import { gapBetween, touched } from '../../maze/rules/pursuer.ts';
import { createWalker, walk } from '../../maze/rules/walker.ts';
import { createHunter, stepHunter } from './hunter.ts';
import { createLayout } from './layout.ts';
import { outcomeOf } from './score.ts';
import { tallyOf, type Attempt, type Event, type State } from './state.ts';
import {
  CAUGHT_TICKS,
  CLEAR_STEPS,
  CLOSE_STEPS,
  ESCAPED_TICKS,
  LEVELS,
  PLAYER_SPEED,
  REACH,
  READY_TICKS,
} from './tuning.ts';

export const RULES: Rules<State, Event> = {
  create: ({ seed }) => ({
    seed,
    level: 1,
    tallies: LEVELS.map(() => ({ deaths: 0, closeCalls: 0 })),
    time: 0,
    ticks: 0,
    ...createAttempt(seed, 1, 0),
  }),
  step(state, commands) {
    const events: Event[] = [];
    const command = itemAt(commands, 0);
    const { phase } = state;
    state.ticks++;
    if (phase.kind === 'chase' || phase.kind === 'caught') state.time++;
    if (phase.kind === 'chase') stepChase(state, command, events);
    // A stride of nothing lets the hero turn to face the way they will set off.
    if (phase.kind === 'ready') walk(state.maze, state.player, command, 0);
    if ('ticksLeft' in phase && --phase.ticksLeft === 0) endInterlude(state, events);
    return events;
  },
  score: ({ time }) => time,
  outcome: outcomeOf,
};

function createAttempt(seed: number, level: number, retries: number): Attempt {
  const { maze, start, key, door, lair } = createLayout(seed, level, retries);
  return {
    phase: { kind: 'ready', ticksLeft: READY_TICKS },
    retries,
    maze,
    player: createWalker(start),
    hunter: createHunter(lair, level),
    key,
    door,
    hasKey: false,
    atDoor: false,
    inPeril: false,
  };
}

function endInterlude(state: State, events: Event[]): void {
  if (state.phase.kind === 'ready') {
    state.phase = { kind: 'chase' };
    events.push('go');
    return;
  }
  if (state.phase.kind === 'escaped') state.level++;
  Object.assign(state, createAttempt(state.seed, state.level, tallyOf(state).deaths));
  events.push('ready');
}

function stepChase(state: State, command: Command, events: Event[]): void {
  const { maze, player, hunter } = state;
  const gapBefore = gapBetween(player, hunter);
  walk(maze, player, command, PLAYER_SPEED / TICKS_PER_SECOND);
  stepHunter(state, events);

  if (!state.hasKey && distance(player, state.key) < REACH) {
    state.hasKey = true;
    events.push('key');
  }
  const atDoor = distance(player, state.door) < REACH;
  if (atDoor && !state.atDoor && !state.hasKey) events.push('rattle');
  state.atDoor = atDoor;

  // A dead heat at the door goes to the player.
  if (atDoor && state.hasKey) {
    escape(state, events);
  } else if (touched(gapBefore, gapBetween(player, hunter))) {
    tallyOf(state).deaths++;
    state.phase = { kind: 'caught', ticksLeft: CAUGHT_TICKS };
    events.push('caught');
  } else {
    watchForCloseCall(state, events);
  }
}

function escape(state: State, events: Event[]): void {
  if (state.inPeril) surviveCloseCall(state, events);
  const isLast = state.level === LEVELS.length;
  state.phase = isLast ? { kind: 'won' } : { kind: 'escaped', ticksLeft: ESCAPED_TICKS };
  events.push(isLast ? 'won' : 'escaped');
}

function watchForCloseCall(state: State, events: Event[]): void {
  const { maze, player, hunter, inPeril } = state;
  const limit = inPeril ? CLEAR_STEPS : CLOSE_STEPS;
  // The straight line is never longer than the path, and spares the search on most ticks.
  const isNear =
    distance(player, hunter) <= limit + 1 &&
    distanceField(maze, [player], (_, steps) => steps > limit)(hunter) <= limit;
  if (isNear) state.inPeril = true;
  else if (inPeril) surviveCloseCall(state, events);
}

function surviveCloseCall(state: State, events: Event[]): void {
  state.inPeril = false;
  tallyOf(state).closeCalls++;
  events.push('close-call');
}
