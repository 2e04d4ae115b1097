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
const HEADROOM = 24;
/** From the field's edge to a card's middle. */
const CARD_AT_EDGE = 58;
const CARD_PAST_MARKERS = 122;
/** The level's card leaves this long before the start, to uncover the maze. */
const LOOK_TICKS = 24;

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
    const ghost = cast.ghost.at(alpha);
    const marks: MapMark[] = [
      ...(ghost ? [{ at: ghost, icon: 'key-master/ghost', size: 18 } as const] : []),
      { at: state.door, icon: 'key-master/door', size: 23 },
      ...(state.hasKey ? [] : [{ at: state.key, icon: 'key-master/key', size: 27 } as const]),
      { at: cat, icon: 'key-master/cat-down', size: 24 },
      { at: hero, icon: 'key-master/mouse-down', size: 25 },
    ];
    drawMinimap(paint, map, { maze: state.maze, floorColor: '#6c6597', marks });
  }
  drawMessage(stage, camera, cast, moment);
  // Over the level's card, which is when the player looks for them; no use once the try is over.
  const isTrying = state.phase.kind === 'ready' || state.phase.kind === 'chase';
  if (isTrying && !camera.showsAll) drawMarkers(stage, camera, hero, cat, moment);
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
        title: `${level}. ${floorOf(level).name}`,
        detail: floorOf(level).warning,
        icon: level === 1 ? 'key-master/key' : 'key-master/cat-down',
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

function drawMessage(stage: Stage, camera: Camera, cast: Cast, { state, since }: Moment): void {
  const banner = messageOf(state);
  const { phase } = state;
  if (!banner || phase.kind === 'chase') return;
  const { viewport } = stage;
  const field = viewport.upright ? layOut(viewport).field : wholeOf(viewport);
  const split = phase.kind === 'escaped' ? cast.ghost.splitAt(state) : undefined;
  // Whichever end of the screen the hero is not at.
  const isHigh = toScreen(camera, state.player).y < field.y + field.h * 0.52;
  const depth = camera.showsAll ? CARD_AT_EDGE : CARD_PAST_MARKERS;
  const y = isHigh ? field.y + field.h - depth : field.y + depth;
  const ticksLeft = 'ticksLeft' in phase ? phase.ticksLeft : Infinity;
  drawBanner(
    stage,
    split ? { ...banner, detail: split } : banner,
    y,
    since(phase.kind),
    phase.kind === 'ready' ? Math.max(0, ticksLeft - LOOK_TICKS) : ticksLeft,
  );
}
