// What points things out: Classic's minimap and edge markers, and rings round what a floor adds.
import { around, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Point } from '../../../sim/vector.ts';
import { tileOnScreen, toWorld, type MazeCamera } from '../../maze/view/camera.ts';
import { drawMarker, markerSpot } from '../../maze/view/markers.ts';
import { drawMinimap, type MapMark } from '../../maze/view/minimap.ts';
import { hostCorner, shellCorner, type SpriteName, type Stage } from '../../view.ts';
import type { GauntletState } from '../rules/gauntlet/state.ts';
import { noveltyOn } from '../rules/gauntlet/tuning.ts';
import { splitScreen, type Layout } from './layout.ts';
import type { Moment } from './moment.ts';
import { drawArc } from './signs.ts';

/** Where each is drawn this frame, in tiles. */
export interface Whereabouts {
  readonly hero: Point;
  readonly hunter: Point;
  readonly ghost: Point | undefined;
}

const RING = 50;
const MARKER_GAP = 20;
/** In tiles, from nose to tail. */
const CAT_WIDTH = 1.6;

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

/** One for a key or door that is even partly out of view, and for a cat that mostly is. */
export function drawMarkers(
  stage: Stage,
  camera: MazeCamera,
  layout: Layout,
  where: Whereabouts,
  moment: Moment,
): void {
  const { paint, viewport, calm } = stage;
  const { key, door, hasKey, hunter } = moment.state;
  const cat = { x: where.hunter.x, y: where.hunter.y - 0.2 };
  const field = {
    area: splitScreen(viewport, layout).maze,
    from: tileOnScreen(camera, where.hero),
    avoid: [shellCorner(viewport)],
    spare: [
      hostCorner(viewport),
      around(tileOnScreen(camera, cat), camera.tile * CAT_WIDTH, camera.tile * CAT_WIDTH),
    ],
  };
  const point = (at: Point, icon: SpriteName, color: string, scale: number): void => {
    const [target, radius] = [tileOnScreen(camera, at), at === cat ? 0 : camera.tile / 2];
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

/** While a card names something new, each one on the floor is ringed and labelled. In world units. */
export function drawNoveltyRings(
  { paint, calm, t }: Stage,
  { state, clock }: Moment<GauntletState>,
): void {
  if (state.phase.kind !== 'ready' || state.retries > 0) return;
  const radius = RING + (calm ? 0 : Math.sin(clock * 0.14) * 4);
  for (const tile of noveltiesOf(state)) {
    const at = toWorld(tile);
    drawArc(paint, at, radius, 1, COLOR.ink, 9);
    drawArc(paint, at, radius, 1, COLOR.gold, 4);
    paint.text(t('New!'), at.x, at.y + RING + 6, { size: 24, color: COLOR.gold });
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
