// What goes with each kart on the screen: its name on the grid, its number, and a way back.
import { around } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { stamp } from '../../kit/stamp.ts';
import type { Paint, Stage } from '../../view.ts';
import { COURSES } from '../rules/course.ts';
import { downTheTrack, isWrongWay } from '../rules/progress.ts';
import type { Kart, State } from '../rules/state.ts';
import { RACE } from '../rules/tuning.ts';
import { toScreen, type Shot } from './camera.ts';
import { seatColor } from './cast.ts';
import type { Scene } from './scene.ts';

const TAG = { w: 78, h: 22 };
const PIN_RADIUS = 12;

/** People's labels are bright and bots' are dark, so that the eye finds people first. */
function inksOf(seat: number, isPerson: boolean): [ground: string, letters: string] {
  return isPerson ? [seatColor(seat), COLOR.ink] : [COLOR.ink, seatColor(seat)];
}

/** Grid slots alternate sides, and each tag goes on its kart's outer side, clear of the others. */
function tagPlace({ viewport }: Stage, { scale, turn }: Shot, at: Point, { place }: Kart): Point {
  const side = place % 2 ? -1 : 1;
  const gap = 34 * scale + 3;
  if (turn !== 0) {
    const edge = TAG.w / 2 + 2;
    return { x: clamp(at.x - side * (gap + TAG.w / 2), edge, viewport.width - edge), y: at.y };
  }
  const overlap = Math.max(0, TAG.w + 14 - 2 * RACE.gridGap * scale);
  return { x: at.x + (place > 2 ? -overlap : overlap) / 2, y: at.y + side * (gap + TAG.h / 2) };
}

function drawNameTag(paint: Paint, at: Point, seat: number, isPerson: boolean): void {
  const [ground, color] = inksOf(seat, isPerson);
  paint.panel(around(at, TAG.w, TAG.h), ground, 8, 2.5);
  paint.text(`Player ${seat + 1}`, at.x, at.y, { size: 18, color, plain: true });
  if (!isPerson) paint.icon('bumper-kart/bot', at.x + TAG.w / 2 + 3, at.y - 9, 20);
}

/** A kart's number. A person's has a white rim, and a point toward the kart. */
function drawPin(paint: Paint, at: Point, seat: number, isPerson: boolean): void {
  const [ground, color] = inksOf(seat, isPerson);
  stamp(paint, `bumper-kart/pin/${seat}/${isPerson}`, at, 4 * PIN_RADIUS, (still) => {
    if (isPerson) {
      still.ctx.beginPath();
      still.ctx.arc(0, 0, PIN_RADIUS + 1.5, Math.PI * 0.75, Math.PI * 0.25);
      still.ctx.lineTo(0, PIN_RADIUS + 8);
      still.ctx.closePath();
      still.fillPath(COLOR.cream, 2.5);
    }
    still.oval(0, 0, PIN_RADIUS - 2, PIN_RADIUS - 2, ground);
    still.text(String(seat + 1), 0, 0, { size: 18, color, plain: true });
  });
}

function drawWrongWay(stage: Stage, shot: Shot, at: Point, state: State, kart: Kart): void {
  const { paint, viewport } = stage;
  const rotation = downTheTrack(COURSES[state.track], kart) + shot.turn;
  const reach = 60 * shot.scale + 16;
  const [x, y] = [at.x + Math.cos(rotation) * reach, at.y + Math.sin(rotation) * reach];
  paint.oval(x, y, 17, 17, COLOR.gold, 3);
  paint.icon('ui/arrow', x, y, 22, { rotation });
  const size = Math.max(18, Math.round(38 * shot.scale));
  paint.text('Wrong way!', clamp(at.x, 60, viewport.width - 60), at.y - reach - 30, { size });
}

export function drawTags(stage: Stage, scene: Scene, state: State, alpha: number): void {
  const { paint } = stage;
  const { karts, players, phase } = state;
  const shot = scene.shot(alpha);
  const isPerson = ({ seat }: Kart): boolean => players.includes(seat);
  for (const kart of karts.toSorted((a, b) => Number(isPerson(a)) - Number(isPerson(b)))) {
    const at = toScreen(shot, scene.puppet(kart.seat).at(1 - alpha));
    if (phase.name === 'countdown') {
      drawNameTag(paint, tagPlace(stage, shot, at, kart), kart.seat, isPerson(kart));
      continue;
    }
    const y = at.y - 36 * shot.scale - (isPerson(kart) ? 19 : 11);
    drawPin(paint, { x: at.x, y }, kart.seat, isPerson(kart));
    if (isPerson(kart) && isWrongWay(kart) && phase.name === 'racing') {
      drawWrongWay(stage, shot, at, state, kart);
    }
  }
}
