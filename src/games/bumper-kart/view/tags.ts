// What goes with each kart on the screen: its name on the grid, and a way back.
import { around } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { toScreen, type Camera } from '../../kit/camera.ts';
import { drawSeatBadge, seatLook } from '../../kit/seats.ts';
import type { Stage } from '../../view.ts';
import { roadSpot } from '../rules/course.ts';
import { courseOf } from '../rules/courses.ts';
import { downTheTrack, isWrongWay } from '../rules/progress.ts';
import type { Kart, State } from '../rules/state.ts';
import { RACE } from '../rules/tuning.ts';
import { nameOf } from './characters.ts';
import type { Scene } from './scene.ts';
import { DISC_RADIUS } from './sizes.ts';

const TAG = { w: 112, h: 24 };

export function stepFrom({ x, y }: Point, heading: number, length: number): Point {
  return { x: x + Math.cos(heading) * length, y: y + Math.sin(heading) * length };
}

/**
 * Grid slots alternate sides, and each tag goes on its kart's outer side, `clear` of its middle.
 * A turned track runs too near the screen's edge for that, so there they form a list in the infield.
 */
function tagPlace(camera: Required<Camera>, state: State, kart: Kart, clear: number): Point {
  const { scale, turn, centre } = camera;
  const [ahead, down] = [Math.cos(kart.angle + turn), Math.sin(kart.angle + turn)];
  if (turn !== 0 && Math.abs(down) > Math.abs(ahead)) {
    const grid = toScreen(camera, roadSpot(courseOf(state), -2.1 * RACE.gridGap));
    const across = RACE.gridSide * scale + clear + TAG.w / 2;
    const y = grid.y + Math.sign(down) * (2.5 - kart.place) * (TAG.h + 3);
    return { x: grid.x + Math.sign(centre.x - grid.x) * across, y };
  }
  const { x, y } = toScreen(camera, kart);
  const overlap = Math.max(0, TAG.w + 6 - 2 * RACE.gridGap * scale);
  const side = kart.place % 2 ? -1 : 1;
  return {
    x: x + (ahead * (kart.place > 2 ? -overlap : overlap)) / 2 - side * down * (clear + TAG.w / 2),
    y: y + side * ahead * (clear + TAG.h / 2),
  };
}

/** Seat numbers tell people apart. A lone player would take them for places in the race. */
function showsNumbers({ players }: State): boolean {
  return players.length > 1;
}

/** People's tags are bright and bots' are dark, so that the eye finds people first. */
function drawNameTag({ paint, t }: Stage, at: Point, seat: number, state: State): void {
  const isPerson = state.players.includes(seat);
  const tag = around(at, TAG.w, TAG.h);
  const botWidth = isPerson ? 0 : 18;
  paint.panel(tag, isPerson ? COLOR.cream : COLOR.night, TAG.h / 2, 2.5);
  if (showsNumbers(state)) drawSeatBadge(paint, seat, { x: tag.x + 12, y: at.y });
  else paint.oval(tag.x + 12, at.y, 8, 8, seatLook(seat).color, 2);
  paint.text(nameOf(seat, t), at.x + 10 - botWidth / 2, at.y, {
    size: 18,
    color: isPerson ? COLOR.ink : COLOR.mist,
    plain: true,
    maxWidth: TAG.w - 28 - botWidth,
  });
  if (!isPerson) paint.icon('bumper-kart/bot', tag.x + tag.w - 12, at.y, 18);
}

/** An arrow `reach` from the kart, toward `heading`, and the words on the kart's other side. */
function drawWrongWay(stage: Stage, at: Point, heading: number, reach: number): void {
  const { paint, viewport, t } = stage;
  const { x, y } = stepFrom(at, heading, reach);
  paint.oval(x, y, 17, 17, COLOR.gold, 3);
  paint.icon('ui/arrow', x, y, 22, { rotation: heading });
  const size = Math.max(18, Math.round(reach * 0.4));
  const wordsY = at.y + (y < at.y ? reach : -reach);
  paint.text(t('Wrong way!'), clamp(at.x, 80, viewport.width - 80), wordsY, { size });
}

export function drawTags(stage: Stage, scene: Scene, state: State, alpha: number): void {
  const { karts, players, phase } = state;
  const camera = scene.camera(alpha);
  const disc = DISC_RADIUS * scene.sizes.person * camera.scale;
  for (const kart of karts) {
    const { seat } = kart;
    if (phase.name === 'countdown') {
      drawNameTag(stage, tagPlace(camera, state, kart, disc * 0.82), seat, state);
    } else if (phase.name === 'racing' && players.includes(seat) && isWrongWay(kart)) {
      const at = toScreen(camera, scene.puppet(seat).at(1 - alpha));
      drawWrongWay(stage, at, downTheTrack(courseOf(state), kart) + camera.turn, disc + 36);
    }
  }
}
