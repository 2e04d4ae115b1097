// The track as it will be raced, with the editor's handles and marks over it.
import { easeOutBack } from '../../../framework/ease.ts';
import { around, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Bench, Problem } from '../../editor.ts';
import { drawThrough, toScreen } from '../../kit/camera.ts';
import type { Paint } from '../../view.ts';
import { roadSpot, roomAt, type Course } from '../rules/course.ts';
import { gridSlot, placeCoins, placeProps } from '../rules/layout.ts';
import { ROAD_HALF_WIDTH, WORLD } from '../rules/tuning.ts';
import { wholeTrack } from '../view/camera.ts';
import { drawBumpers, drawCoins, drawFloors, drawProps, type Frame } from '../view/furniture.ts';
import { alongRoad, drawGround, paintGround } from '../view/ground.ts';
import { plantScenery, type Scenery } from '../view/scenery.ts';
import { WORLD_RECT } from '../view/sites.ts';
import { THEMES } from '../view/themes.ts';
import { handlesOf, isSamePart, type Draft, type Handle } from './draft.ts';

interface Marks {
  readonly selected: Handle | undefined;
  readonly hovered: Handle | undefined;
  readonly stroke: readonly Point[] | undefined;
  readonly problems: readonly Problem[];
  readonly showsCorners: boolean;
}

const NO_SHAKE = { x: 0, y: 0 };
const FRAME_RADIUS = 16;
const POP_TICKS = 14;

export function toWorld(area: Rect, point: Point): Point {
  const { centre, focus, scale, turn } = wholeTrack(area);
  return toScreen({ centre: focus, focus: centre, scale: 1 / scale, turn: -turn }, point);
}

/** Everything that stands on the road, as at the start of a race, in the world's units. */
export function drawFurniture(paint: Paint, course: Course, time: number, turn: number): void {
  const sizes = { person: 1, bot: 1, coin: 1.4 };
  const frame: Frame = { paint, time: 0, lag: 0, upright: -turn, sizes, inSight: () => true };
  drawFloors(frame, course, time);
  drawProps(frame, { props: placeProps(course) });
  drawCoins({ ...frame, time }, { coins: placeCoins(course) });
  drawBumpers(frame, course, time, () => 0);
  for (const seat of [0, 1, 2, 3]) {
    alongRoad(paint, gridSlot(course, seat).spot, () => {
      paint.sprite('bumper-kart/kart', 0, 0, { frame: seat, scale: 1.1 });
    });
  }
}

function traceThrough({ ctx }: Paint, points: readonly Point[]): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
}

/** A plain road, over a ghost of the track as it was. */
function drawPlainRoad(paint: Paint, line: readonly Point[], course: Course): void {
  const { road, kerb, ground } = THEMES[course.plan.theme];
  paint.at(0, 0, { alpha: 0.78 }, () => paint.fill(inset(WORLD_RECT, -20), ground));
  paint.ctx.lineCap = 'round';
  traceThrough(paint, line);
  for (const [color, grow] of [
    [COLOR.ink, 20],
    [kerb, 14],
    [road, 0],
  ] as const) {
    paint.strokePath(color, 2 * (ROAD_HALF_WIDTH + grow));
  }
}

function drawStroke(paint: Paint, stroke: readonly Point[], course: Course): void {
  drawPlainRoad(paint, stroke, course);
  for (const { x, y } of stroke.slice(0, 1)) paint.oval(x, y, 40, 40, COLOR.gold, 10);
}

function ring(paint: Paint, { x, y }: Point, radius: number, color: string): void {
  paint.ctx.beginPath();
  paint.ctx.arc(x, y, radius, 0, 2 * Math.PI);
  paint.strokePath(COLOR.ink, 8);
  paint.strokePath(color, 4);
}

export class Picture {
  private planted: { readonly id: string; readonly scenery: Scenery } | undefined;
  private latest: { readonly part: Handle | undefined; readonly since: number } | undefined;

  constructor(private readonly bench: Bench) {}

  draw(settled: Draft, shown: Draft, marks: Marks, time: number): void {
    const { paint, area, calm } = this.bench;
    const camera = wholeTrack(area);
    const [long, short] = [WORLD.width * camera.scale, WORLD.height * camera.scale];
    const field = camera.turn
      ? around(centreOf(area), short, long)
      : around(centreOf(area), long, short);
    const { course } = shown;
    paint.at(0, 0, {}, () => {
      paint.traceBox(field, FRAME_RADIUS);
      paint.ctx.clip();
      drawThrough(paint, camera, NO_SHAKE, () => {
        const isPlain = this.bench.coarse && shown !== settled && marks.selected?.of === 'road';
        this.drawLand(settled.course, isPlain ? settled.course : course, camera.turn);
        if (isPlain) drawPlainRoad(paint, [...course.road, roadSpot(course, 0)], course);
        else drawFurniture(paint, course, calm ? 0 : time, camera.turn);
        if (marks.stroke && marks.stroke.length > 2) drawStroke(paint, marks.stroke, course);
      });
    });
    paint.traceBox(field, FRAME_RADIUS);
    paint.strokePath(COLOR.ink, 5);
    if (marks.stroke && marks.stroke.length > 2) return;
    this.drawProblems(marks.problems, time);
    this.drawHandles(shown, marks, time);
  }

  /** Scenery is planted once an edit is over. Until then it only makes way for the road. */
  private drawLand(settled: Course, course: Course, turn: number): void {
    const { paint } = this.bench;
    if (this.planted?.id !== settled.id) {
      this.planted = { id: settled.id, scenery: plantScenery(paint, settled) };
    }
    const { scenery } = this.planted;
    if (course === settled) {
      drawGround(paint, course, scenery, turn);
      return;
    }
    const ornaments = scenery.ornaments.filter((one) => roomAt(course, one) < -one.radius);
    paintGround(paint, inset(WORLD_RECT, -20), course, { ...scenery, ornaments }, turn);
  }

  private drawProblems(problems: readonly Problem[], time: number): void {
    const { paint, area, calm } = this.bench;
    problems.forEach(({ at }, index) => {
      if (!at) return;
      const { x, y } = toScreen(wholeTrack(area), at);
      // The first is the one that is put into words.
      const radius = index === 0 && !calm ? 40 + 4 * Math.sin(time * 0.12) : 36;
      paint.oval(x, y, radius, radius, '#ef476f55');
      ring(paint, { x, y }, radius, COLOR.red);
      paint.oval(x + 26, y - 26, 14, 14, COLOR.red, 3);
      paint.text('!', x + 26, y - 26, { size: 22, plain: true });
    });
  }

  private drawHandles(
    draft: Draft,
    { selected, hovered, showsCorners }: Marks,
    time: number,
  ): void {
    const { paint, area, calm } = this.bench;
    const placed = (handle: Handle): Handle => ({
      ...handle,
      ...toScreen(wholeTrack(area), handle),
    });
    const handles = handlesOf(draft).map(placed);
    const corners = handles.filter(({ of }) => of === 'road');
    if (showsCorners) {
      traceThrough(paint, corners);
      paint.ctx.closePath();
      paint.strokePath('#fff4dc70', 2);
    }
    for (const handle of handles) {
      if (handle.of !== 'shortcut' && !(handle.of === 'road' && showsCorners)) continue;
      const radius = isSamePart(handle, hovered) || isSamePart(handle, selected) ? 14 : 11;
      const color = handle.of === 'road' ? COLOR.gold : COLOR.sand;
      paint.oval(handle.x + 2, handle.y + 3, radius, radius, '#1b153060');
      paint.oval(handle.x, handle.y, radius, radius, color, 3.5);
      paint.oval(handle.x - 3, handle.y - 3, 3, 3, COLOR.cream);
    }
    if (!this.latest || !isSamePart(this.latest.part, selected))
      this.latest = { part: selected, since: time };
    const pop = calm ? 1 : easeOutBack((time - this.latest.since + 4) / POP_TICKS);
    if (hovered) ring(paint, placed(hovered), 24, COLOR.cream);
    if (selected) ring(paint, placed(selected), 27 * Math.max(0, pop), COLOR.sky);
  }
}
