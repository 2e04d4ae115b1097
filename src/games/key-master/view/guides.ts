// What points things out: Classic's minimap and edge markers, and rings round what a floor adds.
import { around, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import type { Point } from '../../../sim/vector.ts';
import { toScreen, toWorld, type Camera } from '../../maze/view/camera.ts';
import { drawMarker, markerSpot } from '../../maze/view/markers.ts';
import { drawMinimap, type MapMark } from '../../maze/view/minimap.ts';
import { hostCorner, shellCorner, type SpriteName, type Stage } from '../../view.ts';
import type { GauntletState } from '../rules/gauntlet/state.ts';
import { noveltyOn } from '../rules/gauntlet/tuning.ts';
import type { Layout } from './layout.ts';
import type { Moment } from './moment.ts';
import { drawArc } from './signs.ts';

/** Where each is drawn this frame, in tiles. */
export interface Whereabouts {
  readonly hero: Point;
  readonly hunter: Point;
  readonly ghost: Point | undefined;
}

const MARKER_GAP = 20;

export function drawMap({ paint }: Stage, rect: Rect, where: Whereabouts, { state }: Moment): void {
  const marks: MapMark[] = [
    ...(where.ghost ? [{ at: where.ghost, icon: 'key-master/ghost', size: 18 } as const] : []),
    { at: state.door, icon: 'key-master/door', size: 23 },
    ...(state.hasKey ? [] : [{ at: state.key, icon: 'key-master/key', size: 27 } as const]),
    { at: where.hunter, icon: 'key-master/cat-down', size: 24 },
    { at: where.hero, icon: 'key-master/mouse-down', size: 25 },
  ];
  drawMinimap(paint, rect, { maze: state.maze, floorColor: '#6c6597', marks });
}

/** One for whatever is even partly off the screen, or under the display. */
export function drawMarkers(
  stage: Stage,
  camera: Camera,
  layout: Layout,
  where: Whereabouts,
  moment: Moment,
): void {
  const { paint, viewport, calm } = stage;
  const { key, door, hasKey, hunter, phase } = moment.state;
  const display = [phase.kind === 'ready' ? layout.card : layout.figures, layout.map ?? []].flat();
  const cat = { x: where.hunter.x, y: where.hunter.y - 0.2 };
  const field = {
    area: wholeOf(viewport),
    from: toScreen(camera, where.hero),
    avoid: [...display, shellCorner(viewport), hostCorner(viewport)],
    spare: [around(toScreen(camera, cat), camera.tile / 2, camera.tile / 2)],
  };
  const point = (at: Point, icon: SpriteName, color: string, scale: number): void => {
    const [target, radius] = [toScreen(camera, at), camera.tile / 2];
    const spot = markerSpot(field, target, radius);
    drawMarker(paint, field, { target, icon, color, scale, radius });
    // Markers that point the same way queue up rather than cover one another.
    if (spot) field.spare.push(around(spot, MARKER_GAP, MARKER_GAP));
  };
  const beckon = 1.1 + (calm ? 0 : Math.sin(moment.clock * 0.12) * 0.06);
  if (!hasKey) point(key, 'key-master/key', COLOR.gold, beckon);
  const doorway = { x: door.x, y: door.y - 0.8 };
  point(doorway, 'key-master/door', hasKey ? COLOR.lime : COLOR.mist, hasKey ? beckon : 0.85);
  const naps = hunter.mind.kind === 'napping';
  point(cat, naps ? 'key-master/cat-nap' : 'key-master/cat-down', naps ? COLOR.sky : COLOR.red, 1);
}

/** While a card names something new, each one on the floor is ringed. In world units. */
export function drawNoveltyRings(
  { paint, calm }: Stage,
  { state, clock }: Moment<GauntletState>,
): void {
  if (state.phase.kind !== 'ready' || state.retries > 0) return;
  const radius = 38 + (calm ? 0 : Math.sin(clock * 0.14) * 4);
  for (const tile of noveltiesOf(state)) {
    drawArc(paint, toWorld(tile), radius, 1, COLOR.ink, 9);
    drawArc(paint, toWorld(tile), radius, 1, COLOR.gold, 4);
  }
}

function noveltiesOf({ level, layout, hunter, guards }: GauntletState): readonly Point[] {
  const chestOf = ({ x, y }: Point): Point => ({ x, y: y - 0.2 });
  switch (noveltyOn(level)) {
    case 'holes':
      return layout.holes;
    case 'gates':
      return layout.gates;
    case 'guard':
    case 'secondGuard':
    case 'thirdGuard':
      return guards.map(chestOf);
    case 'cunning':
    case 'shortNaps':
      return [chestOf(hunter)];
    default:
      return [];
  }
}
