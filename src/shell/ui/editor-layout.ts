import { cell, type Rect } from '../../framework/rect.ts';
import { MIN_TARGET } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import { hostCorner } from '../../games/view.ts';
import { strip } from './layout.ts';

export interface EditorLayout {
  readonly board: Rect;
  /** The track's name, and what is said about it. */
  readonly note: Rect;
  /** Back, undo and redo; then the list, sending and the test drive. */
  readonly bar: readonly Rect[];
  command(index: number): Rect;
  tool(index: number): Rect;
  action(index: number): Rect;
}

const GAP = 5;
const STEP = MIN_TARGET + GAP;
const TOOL_COUNT = 11;
const PANEL_WIDTH = 200;

/** Cuts a row into parts: at least a target each, and the rest shared out by weight. */
function split(row: Rect, weights: readonly number[]): Rect[] {
  const spare = (row.w + GAP - weights.length * STEP) / weights.reduce((sum, one) => sum + one);
  let { x } = row;
  return weights.map((weight) => {
    const w = MIN_TARGET + weight * spare;
    x += w + GAP;
    return { ...row, x: x - w - GAP, w };
  });
}

function sideways(viewport: Viewport): EditorLayout {
  const { safe } = viewport;
  const top = split(strip(safe, 0, MIN_TARGET), [0, 0, 0, 1, 1, 1, 1, 1, 3]);
  const bottom = {
    ...strip(safe, safe.h - MIN_TARGET, MIN_TARGET),
    w: Math.min(safe.w, hostCorner(viewport).x - safe.x),
  };
  const middle = strip(safe, STEP, safe.h - 2 * STEP);
  const panel = {
    ...middle,
    x: middle.x + middle.w - PANEL_WIDTH,
    w: PANEL_WIDTH,
    h: middle.h - GAP,
  };
  const actions = strip(panel, panel.h - 2 * STEP + GAP, 2 * STEP - GAP);
  return {
    board: { ...middle, w: middle.w - PANEL_WIDTH - 2 * GAP },
    note: strip(panel, 2, panel.h - 2 * STEP - 2),
    bar: top.toSpliced(3, 3),
    command: (index) => top[3 + index] ?? safe,
    tool: (index) => cell(bottom, TOOL_COUNT, 1, index, 0),
    action: (index) => cell(actions, 2, 2, index, GAP),
  };
}

function upright(viewport: Viewport): EditorLayout {
  const { safe } = viewport;
  const noteHeight = 96;
  const middle = strip(safe, STEP, safe.h - STEP - noteHeight - GAP);
  const left = { ...middle, w: MIN_TARGET, h: Math.min(middle.h, TOOL_COUNT * STEP) };
  const right = { ...left, x: safe.x + safe.w - MIN_TARGET };
  return {
    board: { ...middle, x: middle.x + STEP, w: middle.w - 2 * STEP },
    note: {
      ...strip(safe, safe.h - noteHeight, noteHeight),
      w: Math.min(safe.w, hostCorner(viewport).x - safe.x),
    },
    bar: split(strip(safe, 0, MIN_TARGET), [0, 0, 0, 1, 1, 4]),
    command: (index) => cell(right, 1, TOOL_COUNT, index),
    tool: (index) => cell(left, 1, TOOL_COUNT, index),
    action: (index) => cell(right, 1, TOOL_COUNT, TOOL_COUNT - 4 + index),
  };
}

export function editorLayout(viewport: Viewport): EditorLayout {
  return viewport.upright ? upright(viewport) : sideways(viewport);
}
