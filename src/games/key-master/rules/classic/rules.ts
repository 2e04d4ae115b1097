import type { Command } from '../../../../sim/command.ts';
import { itemAt } from '../../../../sim/list.ts';
import { distance } from '../../../../sim/vector.ts';
import type { Rules } from '../../../game.ts';
import { distanceField } from '../../../maze/rules/paths.ts';
import { gapBetween, touched } from '../../../maze/rules/pursuer.ts';
import { createWalker, walk } from '../../../maze/rules/walker.ts';
import { tryKeyAndDoor } from '../chase/door.ts';
import { createHunter, stepHunter } from '../chase/hunter.ts';
import { CAUGHT_TICKS, ESCAPED_TICKS, strideAt } from '../chase/tuning.ts';
import { createLayout } from './layout.ts';
import { outcomeOf } from './score.ts';
import { tallyOf, type Try, type ClassicEvent, type ClassicState } from './state.ts';
import { CLEAR_STEPS, CLOSE_STEPS, LEVELS, READY_TICKS, tuningOf } from './tuning.ts';

export const CLASSIC: Rules<ClassicState, ClassicEvent> = {
  create: ({ seed }) => ({
    seed,
    level: 1,
    tallies: LEVELS.map(() => ({ deaths: 0, closeCalls: 0 })),
    time: 0,
    ticks: 0,
    ...createTry(seed, 1, 0),
  }),
  step(state, commands) {
    const events: ClassicEvent[] = [];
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

function createTry(seed: number, level: number, retries: number): Try {
  const { maze, start, key, door, lair } = createLayout(seed, level, retries);
  return {
    phase: { kind: 'ready', ticksLeft: READY_TICKS },
    retries,
    maze,
    player: createWalker(start),
    hunter: createHunter(lair, tuningOf(level)),
    key,
    door,
    hasKey: false,
    atDoor: false,
    inPeril: false,
  };
}

function endInterlude(state: ClassicState, events: ClassicEvent[]): void {
  if (state.phase.kind === 'ready') {
    state.phase = { kind: 'chase' };
    events.push({ kind: 'go' });
    return;
  }
  if (state.phase.kind === 'escaped') state.level++;
  Object.assign(state, createTry(state.seed, state.level, tallyOf(state).deaths));
  events.push({ kind: 'ready' });
}

function stepChase(state: ClassicState, command: Command, events: ClassicEvent[]): void {
  const { maze, player, hunter } = state;
  const gapBefore = gapBetween(player, hunter);
  walk(maze, player, command, strideAt(1));
  const { key, door, hasKey } = state;
  stepHunter({ hunter, tuning: tuningOf(state.level), maze, player, key, door, hasKey }, events);

  // A dead heat at the door goes to the player.
  if (tryKeyAndDoor(state, events)) {
    escape(state, events);
  } else if (touched(gapBefore, gapBetween(player, hunter))) {
    tallyOf(state).deaths++;
    state.phase = { kind: 'caught', ticksLeft: CAUGHT_TICKS };
    events.push({ kind: 'caught' });
  } else {
    watchForCloseCall(state, events);
  }
}

function escape(state: ClassicState, events: ClassicEvent[]): void {
  if (state.inPeril) surviveCloseCall(state, events);
  const isLast = state.level === LEVELS.length;
  state.phase = isLast ? { kind: 'won' } : { kind: 'escaped', ticksLeft: ESCAPED_TICKS };
  events.push({ kind: isLast ? 'won' : 'escaped' });
}

function watchForCloseCall(state: ClassicState, events: ClassicEvent[]): void {
  const { maze, player, hunter, inPeril } = state;
  const limit = inPeril ? CLEAR_STEPS : CLOSE_STEPS;
  // The straight line is never longer than the path, and spares the search on most ticks.
  const isNear =
    distance(player, hunter) <= limit + 1 &&
    distanceField(maze, [player], (_, steps) => steps > limit)(hunter) <= limit;
  if (isNear) state.inPeril = true;
  else if (inPeril) surviveCloseCall(state, events);
}

function surviveCloseCall(state: ClassicState, events: ClassicEvent[]): void {
  state.inPeril = false;
  tallyOf(state).closeCalls++;
  events.push({ kind: 'close-call' });
}
