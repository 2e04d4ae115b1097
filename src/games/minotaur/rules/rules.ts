import { IDLE, NO_PRESS, type Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { distance } from '../../../sim/vector.ts';
import type { Outcome, Rules } from '../../game.ts';
import { gapBetween, touched } from '../../maze/rules/pursuer.ts';
import { walk } from '../../maze/rules/walker.ts';
import { addOffering, createLevel } from './level.ts';
import { isHungry, overhear, stepMinotaur, swallow } from './mind.ts';
import { explore } from './senses.ts';
import type { Event, Food, State } from './state.ts';
import { CARD_GUARD_TICKS, CARD_TICKS, FEAST_TICKS, GULP_TICKS } from './tuning.ts';
import { OFFERING, WAITER, waiterSpeed } from './tuning.ts';

interface Figures extends Outcome {
  readonly level: number;
  readonly passedLevelOne: boolean;
  readonly eaten: number;
  readonly fullTrays: number;
  readonly spotted: number;
  /** Whether he was hungry when he caught the player. */
  readonly hungry: boolean;
}

export const RULES: Rules<State, Event> = {
  create: ({ seed, mode }) => ({
    seed,
    points: 0,
    eaten: 0,
    fullTrays: 0,
    spotted: 0,
    ...createLevel(seed, 1, mode === 'torchlight'),
  }),

  step(state, [command = IDLE]) {
    const events: Event[] = [];
    const { phase } = state;
    if (phase.kind === 'card') {
      const dismissed = ++phase.ticks >= CARD_GUARD_TICKS && command.press !== NO_PRESS;
      if (dismissed || phase.ticks >= CARD_TICKS) {
        state.phase = { kind: 'serving' };
        events.push({ kind: 'go' });
      }
    }
    // The press that dismisses the card is also the first step.
    if (state.phase.kind === 'serving') serve(state, command, events);
    if (phase.kind === 'feast') feast(state, phase, events);
    return events;
  },

  score: ({ points }) => points,

  outcome(state): Figures | undefined {
    if (state.phase.kind !== 'caught') return undefined;
    const { points, level, eaten, fullTrays, spotted } = state;
    return {
      won: false,
      score: points,
      level,
      passedLevelOne: level > 1,
      eaten,
      fullTrays,
      spotted,
      hungry: isHungry(state.minotaur),
    };
  },
};

function serve(state: State, command: Command, events: Event[]): void {
  const { maze, player, minotaur } = state;
  const gap = gapBetween(player, minotaur);
  walk(maze, player, command, waiterSpeed(player.tray.length) / TICKS_PER_SECOND, 'halts');
  explore(state);
  pickUp(state, events);
  setDown(state, events);
  stepMinotaur(state, events);
  cook(state, events);

  if (state.owed === 0) {
    state.phase = { kind: 'feast', ticks: 0 };
    events.push({ kind: 'cleared', tossed: tossTray(state) });
  } else if (touched(gap, gapBetween(player, minotaur))) {
    state.phase = { kind: 'caught', by: minotaur.mind.kind };
    minotaur.mind = { kind: 'gloating' };
    events.push({ kind: 'caught' });
  } else {
    return;
  }
  player.moving = minotaur.moving = false;
}

function pickUp(state: State, events: Event[]): void {
  const { player } = state;
  if (player.tray.length >= WAITER.traySize) return;
  const offering = state.offerings.find((other) => distance(player, other) <= WAITER.reach);
  if (!offering) return;
  state.offerings = state.offerings.filter((other) => other !== offering);
  const earshot = itemAt(WAITER.clatter, player.tray.length);
  player.tray.push(offering.food);
  events.push({ kind: 'picked', offering, earshot });
  if (distance(state.minotaur, offering) <= earshot) overhear(state.minotaur, offering, events);
}

function setDown(state: State, events: Event[]): void {
  const { player, altar } = state;
  const count = player.tray.length;
  if (count === 0 || distance(player, altar) > WAITER.reach) return;
  altar.dishes.push(...player.tray.map((food) => ({ food, points: OFFERING.points * count })));
  player.tray = [];
  if (count === WAITER.traySize) state.fullTrays++;
  events.push({ kind: 'served', count });
}

/** Gathering is worth while to the last, though a tray that is thrown earns nothing for being full. */
function tossTray({ player, altar }: State): Food[] {
  const tossed = player.tray.splice(0);
  altar.dishes.push(...tossed.map((food) => ({ food, points: OFFERING.points })));
  return tossed;
}

/** The timer stands still while the most are waiting. */
function cook(state: State, events: Event[]): void {
  if (state.offerings.length >= OFFERING.mostWaiting) return;
  if (++state.offeringTicks < OFFERING.everyTicks) return;
  state.offeringTicks = 0;
  events.push({ kind: 'appeared', offering: addOffering(state.seed, state) });
}

/** Nothing that was served is wasted: he gulps the leftovers before the next level. */
function feast(state: State, phase: { ticks: number }, events: Event[]): void {
  phase.ticks++;
  if (state.altar.dishes.length > 0) {
    if (phase.ticks % GULP_TICKS === 0) swallow(state, events);
  } else if (phase.ticks >= FEAST_TICKS) {
    Object.assign(state, createLevel(state.seed, state.level + 1, state.explored !== null));
    events.push({ kind: 'level' });
  }
}
