import type { Command } from '../../../../sim/command.ts';
import { HEADINGS, isOpen, type Maze } from '../../../maze/rules/grid.ts';
import { walk, type Walker } from '../../../maze/rules/walker.ts';
import { strideAt } from '../chase/tuning.ts';
import type { Dash, GauntletEvent } from './state.ts';
import { DASH } from './tuning.ts';

/** Its number in a command: after the four directions. */
export const DASH_ACTION = HEADINGS.length;

export function createDash(): Dash {
  return { ticksLeft: 0, coolTicks: 0, askedTicks: 0, hasLeapt: false };
}

/** From 0 as a dash begins, to 1 when the next is ready. */
export function dashCharge({ coolTicks }: Dash): number {
  return 1 - coolTicks / DASH.coolTicks;
}

/** One tick of a mouse that can dash. True if a dash began. */
export function runOrDash(
  maze: Maze,
  mouse: Walker,
  dash: Dash,
  command: Command,
  events: GauntletEvent[],
): boolean {
  if (dash.ticksLeft > 0) dash.ticksLeft--;
  if (dash.coolTicks > 0 && --dash.coolTicks === 0) events.push({ kind: 'dash-ready' });
  const isPressed = command.press === DASH_ACTION;
  dash.askedTicks = isPressed ? DASH.memoryTicks : Math.max(0, dash.askedTicks - 1);
  // A dash is never spent on a wall.
  const begins = dash.askedTicks > 0 && dash.coolTicks === 0 && isOpen(maze, mouse, mouse.heading);
  if (begins) {
    Object.assign(dash, createDash(), { ticksLeft: DASH.ticks, coolTicks: DASH.coolTicks });
    mouse.moving = true;
    events.push({ kind: 'dash' });
  }
  walk(maze, mouse, command, strideAt(dash.ticksLeft > 0 ? DASH.pace : 1));
  return begins;
}
