import { arc, easeInOut, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp, progress } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { STEP } from '../../maze/rules/grid.ts';
import { toWorld } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { isAsleep, isThrough } from '../rules/chase/state.ts';
import { dashCharge } from '../rules/gauntlet/dash.ts';
import { catsOf, type GauntletState } from '../rules/gauntlet/state.ts';
import { isGauntlet } from '../rules/state.ts';
import { isDown, type Moment } from './moment.ts';
import { drawPuppet, FOOTING, MOUSE, type Posture } from './puppets.ts';
import { drawArc, drawStars } from './signs.ts';

/** In tiles. */
const FRIGHT = 2.5;

/** `tile` is where to draw it, in tiles. */
export function drawMouse(paint: Paint, tile: Point, moment: Moment): void {
  const { state, clock, phaseAge, since, isHalted } = moment;
  const at = toWorld(tile);
  const { heading, moving } = state.player;
  const running = moving && state.phase.kind === 'chase' && !isHalted;
  const posture: Posture = { heading, running, clock };
  if (isThrough(state)) {
    drawLeaving(paint, at, moment);
  } else if (isDown(state)) {
    const squash = 0.28 * easeOutBack(phaseAge / 10);
    const flat = { x: at.x, y: at.y + 8 };
    drawPuppet(paint, MOUSE, flat, { ...posture, face: 'key-master/mouse-dizzy', squash });
    drawStars(paint, { x: at.x, y: at.y - 14 }, clock);
  } else {
    const squash = -0.2 * arc(since('key') / 14) + 0.2 * arc(since('go') / 9);
    if (isGauntlet(state)) drawRunner(paint, tile, { ...posture, squash }, state);
    else drawPuppet(paint, MOUSE, at, { ...posture, excited: state.inPeril, squash });
  }
}

/** A jump for joy, then up the stairs. */
function drawLeaving(paint: Paint, at: Point, { state, clock, phaseAge }: Moment): void {
  const gone = easeInOut((phaseAge - 34) / 22);
  const door = toWorld(state.door);
  const step = { x: lerp(at.x, door.x, easeOut(phaseAge / 12)), y: lerp(at.y, door.y - 40, gone) };
  const look: Partial<Posture> =
    gone > 0
      ? { running: true, scale: 1 - gone * 0.4, alpha: 2 - 2 * Math.max(0.5, gone) }
      : { face: 'key-master/mouse-cheer', hop: arc(phaseAge / 26) * 22 };
  drawPuppet(paint, MOUSE, step, { heading: 'up', running: false, clock, ...look });
}

/** The gauntlet's mouse also dashes, leaps and squeezes. The ring at its feet is its next dash. */
function drawRunner(paint: Paint, tile: Point, posture: Posture, state: GauntletState): void {
  const at = toWorld(tile);
  const isDashing = state.dash.ticksLeft > 0;
  const nearest = (things: readonly Point[]): number =>
    Math.min(99, ...things.map((thing) => distance(thing, tile)));
  const cats = catsOf(state);
  const squeeze = 1 - progress(nearest(state.layout.holes), 0.25, 0.9);
  const look: Posture = {
    ...posture,
    excited: nearest(cats.filter((cat) => !isAsleep(cat))) < FRIGHT,
    scale: 1 - 0.3 * squeeze,
    hop: isDashing ? 40 * easeOut(1 - nearest(cats) / 1.5) : 0,
    ...(isDashing && { squash: STEP[posture.heading].x === 0 ? -0.18 : 0.18 }),
  };
  const charge = dashCharge(state.dash);
  paint.at(at.x, at.y + FOOTING, { scaleY: 0.45 }, () => {
    const [color, width] = charge === 1 ? [COLOR.sky, 7] : [`${COLOR.mist}99`, 4];
    drawArc(paint, { x: 0, y: 0 }, 24, charge, color, width);
  });
  if (isDashing && state.player.moving) {
    const { x, y } = STEP[posture.heading];
    for (const lag of [2, 1]) {
      const echo = { x: at.x - x * lag * 16, y: at.y - y * lag * 16 };
      drawPuppet(paint, MOUSE, echo, { ...look, alpha: 0.3 / lag });
    }
  }
  drawPuppet(paint, MOUSE, at, look);
}
