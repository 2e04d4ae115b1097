// Mouseholes and gates: the two things that make the maze differ for a mouse and for a cat.
import { distance, type Point } from '../../../../sim/vector.ts';
import { corridor, OPPOSITE, sameTile, tileOf, type Maze } from '../../../maze/rules/grid.ts';
import { daze } from '../chase/guard.ts';
import { putToSleep } from '../chase/hunter.ts';
import { isAsleep, type Guard, type Hunter } from '../chase/state.ts';
import { addLink } from './points.ts';
import { catsOf } from './state.ts';
import type { Gate, GauntletEvent, GauntletState, Layout, Ways } from './state.ts';
import { GATE, hunterOn } from './tuning.ts';

export function withTiles(maze: Maze, tiles: readonly Point[], mark: '#' | '.'): Maze {
  const rows = [...maze.rows];
  for (const { x, y } of tiles) {
    const row = rows[y] ?? '';
    rows[y] = row.slice(0, x) + mark + row.slice(x + 1);
  }
  return { size: maze.size, rows };
}

export function waysThrough({ maze, holes }: Layout, gates: readonly Gate[]): Ways {
  const shut = gates.filter(({ shutTicks }) => shutTicks > 0);
  const cat = withTiles(maze, shut, '#');
  return { cat, mouse: withTiles(cat, holes, '.') };
}

export function isInHole({ holes }: Layout, mouse: Readonly<Point>): boolean {
  return holes.some((hole) => sameTile(hole, mouse));
}

/** A gate swings shut behind the mouse, on cats and on the way back alike, and later reopens. */
export function stepGates(state: GauntletState, events: GauntletEvent[]): void {
  for (const gate of state.gates) {
    if (gate.shutTicks > 0) {
      if (--gate.shutTicks > 0) continue;
      state.ways = waysThrough(state.layout, state.gates);
      events.push({ kind: 'gate-open', at: tileOf(gate) });
    } else if (sameTile(gate, state.player)) {
      gate.swinging = true;
    } else if (gate.swinging && !catsOf(state).some((cat) => sameTile(cat, gate))) {
      shut(state, gate, events);
    }
  }
}

function shut(state: GauntletState, gate: Gate, events: GauntletEvent[]): void {
  const { hunter, guards, level } = state;
  const before = state.ways.cat;
  gate.swinging = false;
  gate.shutTicks = GATE.shutTicks;
  state.ways = waysThrough(state.layout, state.gates);
  events.push({ kind: 'gate-shut', at: tileOf(gate) });
  // Its ambush may have led through here.
  if (hunter.tactic.kind === 'cut-off') hunter.tactic = { kind: 'follow', stepsLeft: 0 };

  const runsAtGate = (cat: Hunter | Guard): boolean =>
    corridor(before, cat, cat.heading)
      .slice(0, GATE.slamReach)
      .some((tile) => sameTile(tile, gate));
  const slammed = catsOf(state).filter((cat) => runsAtGate(cat) && !isAsleep(cat));
  // A cat that has begun its step into the gateway has to back out of it.
  for (const cat of catsOf(state)) {
    if (runsAtGate(cat) && distance(cat, gate) < 1) cat.heading = OPPOSITE[cat.heading];
  }
  if (slammed.length === 0) return;
  if (slammed.includes(hunter)) putToSleep(hunter, hunterOn(level));
  for (const guard of guards) if (slammed.includes(guard)) daze(guard);
  addLink(state);
  events.push({ kind: 'slam', at: tileOf(gate) });
}
