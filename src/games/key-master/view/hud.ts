import { around, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf, type Viewport } from '../../../framework/viewport.ts';
import type { Point } from '../../../sim/vector.ts';
import { formatClock } from '../../kit/format.ts';
import { drawBanner, drawReadout, type Banner } from '../../kit/hud.ts';
import { toScreen, type Camera } from '../../maze/view/camera.ts';
import { drawMarker, markerSpot } from '../../maze/view/markers.ts';
import { drawMinimap, type MapMark } from '../../maze/view/minimap.ts';
import { hostCorner, shellCorner, type SpriteName, type Stage } from '../../view.ts';
import { totalOf, type State } from '../rules/state.ts';
import { LEVELS } from '../rules/tuning.ts';
import type { Cast, Moment } from './cast.ts';
import { floorOf } from './floors.ts';

const PANEL = 148;
const ROW = 44;
const GAP = 8;
const MARKER_GAP = 20;
/** Keeps the sign over the cat's head on the screen when it is in the top corridor. */
const HEADROOM = 14;

interface Layout {
  /** The camera keeps the hero in here, so the display never hides them. */
  readonly field: Rect;
  /** The three readouts, one above another. */
  readonly figures: Rect;
  readonly map: Rect;
}

export function layOut(viewport: Viewport): Layout {
  const { safe, upright, width, height } = viewport;
  const figures = { x: safe.x, y: safe.y, w: PANEL, h: PANEL };
  const far = { x: safe.x + PANEL + GAP, y: safe.y + PANEL + GAP };
  const map = upright ? { ...figures, x: far.x } : { ...figures, y: far.y };
  const field = upright
    ? { x: 0, y: far.y, w: width, h: height - far.y - Math.max(0, (height - far.y - width) / 3) }
    : { x: far.x, y: HEADROOM, w: shellCorner(viewport).x - far.x, h: height - HEADROOM - GAP };
  return { field, figures, map };
}

export function drawHud(stage: Stage, camera: Camera, cast: Cast, moment: Moment): void {
  const { paint, viewport } = stage;
  const { state, alpha } = moment;
  const { figures, map } = layOut(viewport);
  const [hero, cat] = [cast.hero.at(alpha), cast.cat.at(alpha)];
  const row = (index: number): Rect => ({ ...figures, y: figures.y + index * (ROW + GAP), h: ROW });
  drawReadout(paint, row(0), { value: `Level ${state.level}/${LEVELS.length}`, color: COLOR.gold });
  drawReadout(paint, row(1), {
    icon: 'key-master/watch',
    value: formatClock(state.time, 1),
  });
  drawReadout(paint, row(2), {
    icon: 'key-master/mouse-dizzy',
    value: `${totalOf(state, 'deaths')}`,
  });

  if (!camera.showsAll) {
    const marks: MapMark[] = [
      { at: state.door, icon: 'key-master/door', size: 20 },
      ...(state.hasKey ? [] : [{ at: state.key, icon: 'key-master/key', size: 22 } as const]),
      { at: cat, icon: 'key-master/cat-down', size: 21 },
      { at: hero, icon: 'key-master/mouse-down', size: 20 },
    ];
    drawMinimap(paint, map, { maze: state.maze, floorColor: '#6c6597', marks });
    drawMarkers(stage, camera, hero, cat, moment);
  }
  drawMessage(stage, toScreen(camera, hero), moment);
}

function drawMarkers(stage: Stage, camera: Camera, hero: Point, cat: Point, moment: Moment): void {
  const { paint, viewport, calm } = stage;
  const { key, door, hasKey, hunter } = moment.state;
  const { figures, map } = layOut(viewport);
  const field = {
    area: inset(viewport.safe, -10),
    from: toScreen(camera, hero),
    avoid: [figures, map, shellCorner(viewport), hostCorner(viewport)],
  };
  const point = (at: Point, icon: SpriteName, color: string, scale: number): void => {
    const target = toScreen(camera, at);
    const spot = markerSpot(field, target);
    drawMarker(paint, field, { target, icon, color, scale });
    // Markers that point the same way queue up rather than cover one another.
    if (spot) field.avoid.push(around(spot, MARKER_GAP, MARKER_GAP));
  };
  const beckon = 1.1 + (calm ? 0 : Math.sin(moment.clock * 0.12) * 0.06);
  if (!hasKey) point(key, 'key-master/key', COLOR.gold, beckon);
  point(door, 'key-master/door', hasKey ? COLOR.lime : COLOR.mist, hasKey ? beckon : 0.85);
  const naps = hunter.mind.kind === 'napping';
  point(cat, naps ? 'key-master/cat-nap' : 'key-master/cat-down', naps ? COLOR.sky : COLOR.red, 1);
}

/** What the card says during an interlude; screen readers are told the same. */
export function messageOf({ phase, level }: State): Banner | undefined {
  switch (phase.kind) {
    case 'ready':
      return {
        title: `Level ${level}`,
        detail: `${floorOf(level).name}: fetch the key!`,
        icon: 'key-master/key',
      };
    case 'caught':
      return {
        title: 'Caught!',
        detail: 'Same floor, new maze',
        icon: 'key-master/cat-smug',
        color: COLOR.red,
      };
    case 'escaped':
      return {
        title: 'Unlocked!',
        detail: `Next: ${floorOf(level + 1).name}`,
        icon: 'key-master/mouse-cheer',
        color: COLOR.lime,
      };
    case 'won':
      return {
        title: 'Key Master!',
        detail: 'All five doors are open',
        icon: 'key-master/mouse-cheer',
      };
    case 'chase':
      return undefined;
  }
}

function drawMessage(stage: Stage, hero: Point, { state, since }: Moment): void {
  const banner = messageOf(state);
  const { phase } = state;
  if (!banner || phase.kind === 'chase') return;
  const { viewport } = stage;
  const field = viewport.upright ? layOut(viewport).field : wholeOf(viewport);
  // Whichever end of the screen the hero is not at.
  const y = hero.y < field.y + field.h * 0.52 ? field.y + field.h - 78 : field.y + 78;
  drawBanner(
    stage,
    banner,
    y,
    since(phase.kind),
    'ticksLeft' in phase ? phase.ticksLeft : Infinity,
  );
}
