// What a press begins, for each tool, and what moving and letting go then make of it.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { msg } from '../../../sim/message.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { furnish } from '../making/furnish.ts';
import { shortcutsOf } from '../making/shortcuts.ts';
import { cornerAt } from '../making/surprise.ts';
import { pieceAt, roomAt } from '../rules/course.ts';
import { gapToStraight, pointOf } from '../rules/design-lines.ts';
import { createItem, LIMITS, type Design, type ItemKind } from '../rules/design.ts';
import { ROAD_HALF_WIDTH } from '../rules/tuning.ts';
import { draftOf, handlesOf, type Draft, type Handle, type Part } from './draft.ts';
import { cornerAdded, itemMovedTo, partMovedTo, reshaped } from './edits.ts';
import { isLoop, isRoundTrip, sketched } from './sketch.ts';
import type { ToolId } from './tools.ts';

/** Points are in the world's units. A string is a reason why nothing came of it. */
export interface Gesture {
  readonly part?: Part;
  /** What the press alone has made. */
  readonly placed?: Design;
  readonly isComplete?: boolean;
  readonly stroke?: readonly Point[];
  move(to: Point): Design | undefined;
  end?(): Design | string | undefined;
}

type Sketch = Required<Pick<Gesture, 'stroke' | 'move' | 'end'>>;

/** A press that wanders less than this has not dragged anything. */
const STEADY = 14;
const STROKE = { step: 30, mostPoints: 800 };
/** A bend is made of pieces shorter than this. */
const BEND_PIECE = 170;
const NEAR_ROAD = -120;

function dragging(draft: Draft, handle: Handle, from: Point): Gesture {
  let hasMoved = false;
  return {
    part: handle,
    move(to) {
      hasMoved ||= distance(from, to) > STEADY;
      const target = { x: handle.x + to.x - from.x, y: handle.y + to.y - from.y };
      return hasMoved ? partMovedTo(draft, handle, target) : undefined;
    },
  };
}

/** Goes on to drag what a press has just made. */
function placing(placed: Design, part: Part, handle: Point, from: Point): Gesture | undefined {
  const draft = draftOf(placed);
  return draft && { ...dragging(draft, { ...part, x: handle.x, y: handle.y }, from), placed };
}

function sketching({ design }: Draft, from: Point, seed: number): Sketch {
  const stroke = [from];
  return {
    stroke,
    move(to) {
      const isOn = distance(itemAt(stroke, stroke.length - 1), to) >= STROKE.step;
      if (isOn && stroke.length < STROKE.mostPoints) stroke.push(to);
      return undefined;
    },
    end() {
      if (stroke.length < 3) return undefined;
      const road = isLoop(stroke) && sketched(stroke);
      if (!road) return msg('Draw a whole loop, back to where you began.');
      // Without a name, it is a new track to the shell.
      const bare = { ...design, ...road, name: '', shortcut: [], items: [] };
      return design.items.length > 0 ? furnish(bare, seed) : bare;
    },
  };
}

/** A loop may begin on the road, so a drag of the road is a sketch once it has come round. */
function dragOrSketch(draft: Draft, drag: Gesture, from: Point, seed: number): Gesture {
  const sketch = sketching(draft, from, seed);
  let isSketch = false;
  return {
    ...drag,
    get stroke() {
      return isSketch ? sketch.stroke : undefined;
    },
    move(to) {
      sketch.move(to);
      isSketch = isRoundTrip(sketch.stroke);
      return isSketch ? draft.design : drag.move(to);
    },
    end: () => (isSketch ? sketch.end() : undefined),
  };
}

function cutting({ design, course }: Draft, from: Point): Gesture {
  let hasMoved = false;
  return {
    part: { of: 'shortcut', index: 1 },
    move(to) {
      hasMoved ||= distance(from, to) > ROAD_HALF_WIDTH;
      const shortcut = [cornerAt(from.x, from.y), cornerAt(to.x, to.y)];
      return hasMoved ? { ...design, shortcut } : undefined;
    },
    end() {
      if (hasMoved) return undefined;
      const best = cheapest(
        shortcutsOf(course),
        ({ ends: [a, b], cost }) => 3 * gapToStraight(from, pointOf(a), pointOf(b)) + cost,
      );
      return best
        ? { ...design, shortcut: best.ends }
        : msg('This road has no room for a shortcut.');
    },
  };
}

function bending(draft: Draft, at: Point): Gesture | string | undefined {
  const corners = handlesOf(draft).filter(({ of }) => of === 'road');
  const nearest = cheapest(corners, (corner) => distance(corner, at));
  const isInBend = pieceAt(draft.course, at).length < BEND_PIECE;
  if (nearest && isInBend) return dragging(draft, nearest, at);
  if (corners.length >= LIMITS.corners) return msg('The road has all the corners that it can.');
  const { road, index } = cornerAdded(draft.design, at);
  return placing(reshaped(draft, road), { of: 'road', index }, pointOf(itemAt(road, index)), at);
}

function furnishing(
  { design, course }: Draft,
  kind: ItemKind,
  at: Point,
): Gesture | string | undefined {
  if (roomAt(course, at) < NEAR_ROAD) return msg('Put it on the road.');
  const items = [...design.items, itemMovedTo(course, createItem(kind, { at: 0 }), at)];
  const gesture = placing({ ...design, items }, { of: 'items', index: items.length - 1 }, at, at);
  return gesture && { ...gesture, isComplete: true };
}

/** What a tool would take hold of at a point. `reach` is a fingertip's, in the world's units. */
export function handleAt(draft: Draft, tool: ToolId, at: Point, reach: number): Handle | undefined {
  const answers = ({ of, index }: Part): boolean =>
    tool === 'shape' || tool === (of === 'items' ? itemAt(draft.design.items, index).kind : of);
  const nearest = cheapest(handlesOf(draft).filter(answers), (handle) => distance(handle, at));
  return nearest && distance(nearest, at) < reach ? nearest : undefined;
}

export function beginGesture(
  draft: Draft,
  tool: ToolId,
  at: Point,
  reach: number,
  seed: number,
): Gesture | string | undefined {
  const handle = handleAt(draft, tool, at, reach);
  if (handle) {
    const drag = dragging(draft, handle, at);
    return handle.of === 'road' ? dragOrSketch(draft, drag, at, seed) : drag;
  }
  switch (tool) {
    case 'shape': {
      if (roomAt(draft.course, at) <= 0) return sketching(draft, at, seed);
      const bend = bending(draft, at);
      return typeof bend === 'object' ? dragOrSketch(draft, bend, at, seed) : bend;
    }
    case 'sketch':
      return sketching(draft, at, seed);
    case 'shortcut':
      return cutting(draft, at);
    case 'start': {
      const part = { of: 'start', index: 0 } as const;
      const gesture = placing(partMovedTo(draft, part, at), part, at, at);
      return gesture && { ...gesture, isComplete: true };
    }
    default:
      return furnishing(draft, tool, at);
  }
}
