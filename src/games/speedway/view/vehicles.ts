import { arc, easeOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp, progress } from '../../../sim/math.ts';
import { TAU } from '../../../sim/trig.ts';
import { drawMeter } from '../../kit/hud.ts';
import { changeAt, xAt, yAt } from '../rules/course.ts';
import type { Car, Race, State, Traffic } from '../rules/state.ts';
import { BODY, FUEL, NEAR_MISS, RACE, RIVALS, ROAD } from '../rules/tuning.ts';
import { drawBeam, drawGlow } from './light.ts';
import { isWrecked } from './motion.ts';
import { SIDES } from './road.ts';
import type { RoadScene, Scene } from './scene.ts';

/** The length of each picture, margins included. */
const PICTURE = { racer: 100, car: 96, van: 108, truck: 196, can: 62 } as const;
/** Two and a half blinks a second. */
const BLINK_TICKS = 24;
const SPIN_TICKS = 100;
const SIGN_Y = 36 - ROAD.ahead;

function inView({ camera }: RoadScene, y: number): boolean {
  return y > -ROAD.ahead - PICTURE.truck && y < camera.behind + PICTURE.truck;
}

/** `frameOf` picks each vehicle's paintwork. */
export function drawTraffic(
  scene: RoadScene,
  traffic: Traffic,
  frameOf = (car: Car): number => car.id,
): void {
  const beat = scene.motion.beatAt(scene.alpha);
  for (const car of traffic.cars) {
    if (car.showsAt <= beat && inView(scene, -yAt(car, beat)))
      drawCar(scene, car, beat, frameOf(car));
  }
}

function drawCar(scene: RoadScene, car: Car, beat: number, frame: number): void {
  const { paint, motion, lamps, alpha, calm } = scene;
  const [x, y, change] = [xAt(car, beat), -yAt(car, beat), changeAt(car, beat)];
  const { halfLength } = BODY[car.kind];
  const name = `speedway/${car.kind}` as const;
  const wreck = motion.wrecks.get(car.id);
  if (wreck) {
    const thrown = easeOut((wreck.age + alpha) / 40);
    const rotation = wreck.side * thrown * (calm || car.kind === 'truck' ? 0.15 : 0.9);
    const limit = ROAD.halfWidth - 10;
    const landed = clamp(x + wreck.side * thrown * 44, -limit, limit);
    paint.icon(name, landed, y - thrown * 64, PICTURE[car.kind], { frame, rotation });
    return;
  }
  if (lamps > 0.2) {
    paint.at(x, y, { alpha: lamps }, () => {
      drawBeam(paint, 0, 4 - halfLength, 110);
      for (const side of SIDES) drawGlow(paint, side * 15, halfLength + 4, 20, '#ff3b57b0');
    });
  }
  const side = Math.sign(car.shift);
  // A window tall enough to see cars removed sees them fade instead.
  const pose = {
    frame,
    rotation: side * arc(change) * 0.2,
    alpha: progress(y, ROAD.behind + halfLength, ROAD.behind - 20),
  };
  paint.icon(name, x, y, PICTURE[car.kind], pose);
  if (side !== 0 && change < 1) drawSignal(scene, x, y, side);
}

/** Lamps blink, and steady chevrons point the same way for those who miss them. */
function drawSignal({ paint, clock }: RoadScene, x: number, y: number, side: number): void {
  const phase = (clock % BLINK_TICKS) / BLINK_TICKS;
  for (const out of [44, 64]) {
    paint.icon('speedway/signal', x + side * (out + phase * 8), y, 34, { scaleX: side });
  }
  if (phase > 0.6) return;
  for (const end of SIDES) {
    drawGlow(paint, x + side * 20, y + end * 36, 22, '#ffc93cff');
    paint.oval(x + side * 20, y + end * 36, 5, 5, COLOR.cream, 2);
  }
}

/** Cans come at the full speed of the road, so each waits as a sign until it is due. */
export function drawCanSigns({ paint, motion, alpha }: Scene, { traffic }: State): void {
  for (const can of traffic.cans) {
    if (-yAt(can, motion.beatAt(alpha)) >= SIGN_Y) continue;
    paint.oval(can.x, SIGN_Y, 28, 28, COLOR.cream, 3);
    paint.icon('speedway/signal', can.x, SIGN_Y + 40, 26, { rotation: TAU / 4 });
    paint.icon('speedway/can', can.x, SIGN_Y, 44);
  }
}

export function drawCans({ paint, motion, alpha, clock }: Scene, { traffic }: State): void {
  for (const can of traffic.cans) {
    const y = -yAt(can, motion.beatAt(alpha));
    if (y < SIGN_Y) continue;
    drawGlow(paint, can.x, y, 52, '#e4ffb0b0');
    paint.icon('speedway/can', can.x, y, PICTURE.can, { rotation: Math.sin(clock / 5) * 0.12 });
  }
}

export function drawRivals(scene: Scene, race: Race): void {
  const { paint, motion, alpha, camera, calm } = scene;
  const { y: distance } = motion.player.at(alpha);
  race.rivals.forEach((rival, index) => {
    const moving = motion.rivals[index];
    if (!moving) return;
    const { x, y: along } = moving.at(alpha);
    const y = distance - along;
    if (y > camera.behind + 30 && y < 420 && rival.speed > motion.speed) {
      paint.icon('speedway/signal', x, camera.behind - 16, 28, { rotation: -TAU / 4 });
    }
    if (!inView(scene, y)) return;
    const spun = rival.spinTicks > 0 && !calm ? easeOut(1 - rival.spinTicks / RIVALS.spinTicks) : 0;
    const pose = {
      frame: rival.id,
      rotation: moving.lean + spun * TAU,
      alpha: rival.spinTicks > 0 ? 0.7 : 1,
    };
    paint.icon('speedway/rival', x, y, PICTURE.racer, pose);
  });
}

export function drawGhost({ paint, motion, alpha }: Scene): void {
  if (!motion.ghost) return;
  const { x, y } = motion.ghost.at(alpha);
  const pose = { rotation: motion.ghost.lean, alpha: 0.38 };
  paint.icon('speedway/player', x, motion.player.at(alpha).y - y, PICTURE.racer, pose);
}

/** Radians. A spin in a race comes round to face forward; a wreck stops askew. */
export function spinAngle(crashAge: number, racing: boolean): number {
  return easeOut(crashAge / SPIN_TICKS) * TAU * (racing ? 2 : 1.86);
}

export function drawPlayer(scene: Scene, state: State): void {
  const { player, race, combo } = state;
  const { paint, motion, alpha, clock, lamps, calm } = scene;
  const { x } = motion.player.at(alpha);
  const age = motion.crashAge + alpha;
  const spinning = isWrecked(state) || age < RACE.spinTicks;
  const spin = calm ? easeOut(age / 20) * 0.5 : spinAngle(age, race !== null);
  const pose = {
    rotation: spinning ? spin : motion.player.lean,
    scale: calm ? 1 : 1 + 0.4 * arc(age / 26),
    scaleX: 1 - Math.abs(motion.player.lean) * 0.3,
    alpha: player.phase.kind === 'recovering' ? 0.65 + 0.15 * Math.sin(clock / 4) : 1,
  };
  if (lamps > 0.2 && !spinning)
    paint.at(0, 0, { alpha: lamps }, () => drawBeam(paint, x, -34, 300));
  // A pool of light makes this the first car that the eye finds, with or without colour.
  drawGlow(paint, x, 0, 76, '#fff4dc88');
  paint.at(x, 0, pose, () => {
    const blaze = spinning ? 0 : progress(motion.effort, 0.55, 1.1) + combo / NEAR_MISS.maxCombo;
    for (const side of blaze > 0 ? SIDES : []) {
      const scaleY = blaze * (0.85 + 0.15 * Math.sin(clock * 1.7 + side));
      paint.sprite('speedway/flame', side * 6, 41, { anchorY: 0, scaleX: 0.75, scaleY });
    }
    paint.icon('speedway/player', 0, 0, PICTURE.racer);
  });
}

export function fuelColor({ fuel }: Race): string {
  return fuel > FUEL.low ? COLOR.lime : COLOR.orange;
}

/** Fuel, or the combo and its time left, rides behind the car, where the eyes already are. */
export function drawTailMeter(
  { paint, motion, alpha, t }: Scene,
  { race, combo, comboTicks }: State,
): void {
  const { x } = motion.player.at(alpha);
  const bar = { x: x - 26, y: 55, w: 60, h: 16 };
  if (race) {
    drawMeter(paint, bar, race.fuel, fuelColor(race));
    paint.icon('speedway/can', bar.x - 6, bar.y + 5, 24);
  } else if (comboTicks > 0) {
    const color = combo === NEAR_MISS.maxCombo ? COLOR.sky : COLOR.gold;
    drawMeter(paint, { ...bar, x: x - 14 }, comboTicks / NEAR_MISS.comboTicks, color);
    paint.text(t('x{combo}', { combo }), x - 18, bar.y + 2, { size: 28, color, align: 'right' });
  }
}
