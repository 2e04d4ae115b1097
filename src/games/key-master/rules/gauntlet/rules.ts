import type { Command } from '../../../../sim/command.ts';
import { itemAt } from '../../../../sim/list.ts';
import type { Outcome, Rules } from '../../../game.ts';
import { neighbour } from '../../../maze/rules/grid.ts';
import { gapBetween, touched } from '../../../maze/rules/pursuer.ts';
import { createWalker, walk } from '../../../maze/rules/walker.ts';
import { tryKeyAndDoor } from '../chase/door.ts';
import { createGuard, stepGuard } from '../chase/guard.ts';
import { createHunter, stepHunter } from '../chase/hunter.ts';
import { CAUGHT_TICKS, ESCAPED_TICKS } from '../chase/tuning.ts';
import { createDash, runOrDash } from './dash.ts';
import { createLayout } from './layout.ts';
import { isInHole, stepGates, waysThrough } from './passages.ts';
import { addLink, award, floorBonus, eatCheese, stepChain } from './points.ts';
import { catsOf } from './state.ts';
import type { Culprit, Floor, GauntletEvent, GauntletState, Layout, Try } from './state.ts';
import { CANDLE_LOW_TICKS, CANDLE_TICKS, guardPaceOn, hunterOn } from './tuning.ts';
import { LIVES, POINTS, readyTicksOn } from './tuning.ts';

type Figures = Outcome & GauntletState['tally'] & { readonly floor: number };

export const GAUNTLET: Rules<GauntletState, GauntletEvent> = {
  create: ({ seed }) => ({
    seed,
    level: 1,
    lives: LIVES,
    score: 0,
    chain: { links: 0, ticksLeft: 0 },
    lostTo: null,
    tally: { cheese: 0, daring: 0, bestChain: 0, dashes: 0 },
    ...enterFloor(createLayout(seed, 1), 1),
  }),
  step(state, commands) {
    const events: GauntletEvent[] = [];
    const command = itemAt(commands, 0);
    const { phase } = state;
    if (phase.kind === 'chase') stepChase(state, command, events);
    // A stride of nothing lets the hero turn to face the way they will set off.
    if (phase.kind === 'ready') walk(state.ways.mouse, state.player, command, 0);
    if ('ticksLeft' in phase && --phase.ticksLeft === 0) endInterlude(state, events);
    return events;
  },
  score: ({ score }) => score,
  outcome: ({ phase, score, level, tally }): Figures | undefined =>
    phase.kind === 'lost' ? { won: false, score, floor: level, ...tally } : undefined,
};

export function enterFloor(layout: Layout, level: number): Floor & Try {
  const { maze, key, door } = layout;
  const floor = { layout, maze, key, door, hasKey: false, cheese: [...layout.cheese], retries: 0 };
  return { ...floor, ...createTry(floor, level) };
}

function createTry({ layout, retries }: Floor, level: number): Try {
  const gates = layout.gates.map((gate) => ({ ...gate, swinging: false, shutTicks: 0 }));
  return {
    phase: { kind: 'ready', ticksLeft: readyTicksOn(level, retries > 0) },
    player: createWalker(layout.start),
    hunter: createHunter(layout.lair, hunterOn(level)),
    guards: layout.beats.map(createGuard),
    gates,
    ways: waysThrough(layout, gates),
    dash: createDash(),
    candleTicks: CANDLE_TICKS,
    atDoor: false,
  };
}

function endInterlude(state: GauntletState, events: GauntletEvent[]): void {
  if (state.phase.kind === 'ready') {
    state.phase = { kind: 'chase' };
    events.push({ kind: 'go' });
    return;
  }
  if (state.phase.kind === 'escaped') {
    state.level++;
    Object.assign(state, enterFloor(createLayout(state.seed, state.level), state.level));
  } else {
    state.retries++;
    Object.assign(state, createTry(state, state.level));
  }
  events.push({ kind: 'ready' });
}

function stepChase(state: GauntletState, command: Command, events: GauntletEvent[]): void {
  const { player, hasKey: hadKey } = state;
  const before = catsOf(state).map((cat) => ({ cat, gap: gapBetween(player, cat) }));
  stepChain(state, events);
  moveMouse(state, command, events);
  stepGates(state, events);
  moveCats(state, events);
  eatCheese(state, events);
  const isOut = tryKeyAndDoor(state, events);
  if (state.hasKey && !hadKey) award(state, POINTS.key);

  // A dead heat at the door goes to the player.
  if (isOut) {
    award(state, floorBonus(state.level));
    state.phase = { kind: 'escaped', ticksLeft: ESCAPED_TICKS };
    events.push({ kind: 'escaped' });
    return;
  }
  const met = before.find(({ cat, gap }) => touched(gap, gapBetween(player, cat)))?.cat;
  const captor = met && !leapOver(state, events) ? met : undefined;
  if (captor) loseLife(state, captor === state.hunter ? 'hunter' : 'guard', events);
  else if (--state.candleTicks === 0) loseLife(state, 'candle', events);
  else if (state.candleTicks === CANDLE_LOW_TICKS) events.push({ kind: 'candle-low' });
}

function moveMouse(state: GauntletState, command: Command, events: GauntletEvent[]): void {
  const { layout, ways, player, dash, tally } = state;
  const wasInHole = isInHole(layout, player);
  if (runOrDash(ways.mouse, player, dash, command, events)) tally.dashes++;
  if (!wasInHole && isInHole(layout, player)) events.push({ kind: 'squeeze' });
}

function moveCats(state: GauntletState, events: GauntletEvent[]): void {
  const { layout, ways, player, hunter, guards, key, door, hasKey, level } = state;
  // The hunter cannot follow into a mousehole, so it makes for the far end.
  const quarry = isInHole(layout, player)
    ? { ...neighbour(player, player.heading), moving: false }
    : player;
  const tuning = hunterOn(level);
  stepHunter({ hunter, tuning, maze: ways.cat, player: quarry, key, door, hasKey }, events);
  const watch = { maze: ways.cat, mouse: player, pace: guardPaceOn(level) };
  for (const guard of guards) stepGuard(guard, watch, events);
}

/** A dash is a leap: it clears any cat in its way. True if this one did. */
function leapOver(state: GauntletState, events: GauntletEvent[]): boolean {
  const { dash, player } = state;
  if (dash.ticksLeft === 0) return false;
  // It never comes down on a cat while there is room to fly on.
  if (player.moving) dash.ticksLeft = Math.max(dash.ticksLeft, 2);
  if (!dash.hasLeapt) {
    dash.hasLeapt = true;
    addLink(state);
    events.push({ kind: 'leap' });
  }
  return true;
}

function loseLife(state: GauntletState, culprit: Culprit, events: GauntletEvent[]): void {
  state.lives--;
  state.lostTo = culprit;
  state.chain = { links: 0, ticksLeft: 0 };
  state.phase = state.lives > 0 ? { kind: 'caught', ticksLeft: CAUGHT_TICKS } : { kind: 'lost' };
  events.push({ kind: culprit === 'candle' ? 'candle-out' : 'caught' });
}
