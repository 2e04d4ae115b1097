// The scrolling track. Four stretches are painted once for each light, and then only copied.
import { around, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { progress, wrap } from '../../../sim/math.ts';
import { createRandom } from '../../../sim/random.ts';
import type { Paint } from '../../view.ts';
import { BODY, ROAD } from '../rules/tuning.ts';
import { eachStretch, type RoadCamera } from './camera.ts';
import { drawGrass, drawWoods, FLOODLIGHT, STRETCH_KINDS } from './grounds.ts';
import { isBroadDay, lightAt, lightStretch, type Light } from './light.ts';
import {
  drawAsphalt,
  drawChequers,
  drawHaze,
  drawPennants,
  SHADOW,
  SIDES,
  STRETCH,
} from './road.ts';
import type { RoadScene, Scene } from './scene.ts';

/** The kind of each stretch of a lap, which begins and ends between the grandstands. */
const LAP = [0, 1, 2, 3, 0];
/** The line is where the car's nose is when a lap counts. */
const LINE_Y = -BODY.racer.halfLength - 40;
const BUNTING = { length: ROAD.lap / 2, offset: 1000, overhang: 70 } as const;
const STRETCHES = { length: STRETCH, overhang: 30 } as const;
const STREAKS = 10;
const LAPS = { length: ROAD.lap, overhang: 200 } as const;

export function drawTrack(paint: Paint, camera: RoadCamera, distance: number): void {
  eachStretch(camera, distance, STRETCHES, (index, y) => {
    const [near, far] = [lightAt(index * STRETCH), lightAt((index + 1) * STRETCH)];
    paint.at(0, y - STRETCH, {}, () => drawLitStretch(paint, camera, index, near, far));
  });
}

/** For reduced motion: the kerbs and all beyond them stand still, and only the asphalt runs. */
export function drawCalmTrack(paint: Paint, camera: RoadCamera, distance: number): void {
  const light = lightAt(Math.round(distance / STRETCH) * STRETCH);
  eachStretch(camera, 0, STRETCHES, (index, y) => {
    paint.at(0, y - STRETCH, {}, () => drawLitStretch(paint, camera, index, light, light));
  });
  const half = ROAD.halfWidth - 2;
  paint.at(0, 0, {}, () => {
    paint.traceBox({ x: -half, y: -ROAD.ahead, w: 2 * half, h: ROAD.ahead + camera.behind }, 0);
    paint.ctx.clip();
    drawTrack(paint, { ...camera, halfWidth: half }, distance);
  });
}

function drawLitStretch(
  paint: Paint,
  camera: RoadCamera,
  index: number,
  near: Light,
  far: Light,
): void {
  const kind = itemAt(LAP, wrap(index, LAP.length));
  // Wider than the window by more than a shake.
  const reach = Math.ceil(camera.halfWidth) + 30;
  const bounds = { x: -reach, y: -1, w: 2 * reach, h: STRETCH + 2 };
  const drawByDay = (target: Paint): void =>
    target.cached(
      `speedway/stretch/${kind}`,
      bounds,
      (still, area) => drawStretch(still, area, kind),
      { opaque: true },
    );
  if (isBroadDay(near) && isBroadDay(far)) {
    drawByDay(paint);
    return;
  }
  paint.cached(
    `speedway/stretch/${kind}/${near.tint}/${far.tint}`,
    bounds,
    (still, area) => {
      drawByDay(still);
      lightStretch(still, area, near, far);
    },
    { opaque: true },
  );
}

function drawStretch(paint: Paint, area: Rect, kind: number): void {
  drawGrass(paint, inset(area, -2), createRandom(kind, 'grass'));
  drawAsphalt(paint, createRandom(kind, 'asphalt'));
  SIDES.forEach((side, half) => {
    if (side < 0 ? area.x > 0 : area.x + area.w < 0) return;
    const random = createRandom(kind, 'grounds', half);
    itemAt(itemAt(STRETCH_KINDS, kind), half)(paint, side, random);
    drawWoods(paint, side, random);
    paint.icon('speedway/floodlight', side * FLOODLIGHT.out, FLOODLIGHT.y, 150);
  });
  drawHaze(paint, inset(area, -2));
}

/** A race has a line at every lap, and the endless road only at its start. */
export function drawLines(
  paint: Paint,
  camera: RoadCamera,
  distance: number,
  racing: boolean,
): void {
  eachStretch(camera, distance, LAPS, (lap, y) => {
    if (racing || lap === 0) drawChequers(paint, -ROAD.halfWidth, y + LINE_Y, 24, 15);
  });
}

/** The gantries and the bunting. */
export function drawOverhead(scene: Scene, distance: number, racing: boolean): void {
  if (!scene.calm) drawBunting(scene, distance);
  drawGantries(scene, distance, racing);
}

/** None stands over a race's grid, among the rivals. */
function drawGantries({ paint, camera, t }: Scene, distance: number, racing: boolean): void {
  eachStretch(camera, distance, LAPS, (lap, y) => {
    if (racing ? lap < 1 : lap !== 0) return;
    const text = racing ? t('LAP {lap}', { lap }) : t('SPEEDWAY');
    paint.at(0, y + LINE_Y - 80, {}, () => {
      paint.cached('speedway/gantry', { x: -260, y: -76, w: 520, h: 200 }, drawGantry);
      paint.text(text, 0, 0, { size: 30, color: COLOR.gold, plain: true, maxWidth: 164 });
    });
  });
}

function drawBunting({ paint, camera }: Scene, distance: number): void {
  eachStretch(camera, distance - BUNTING.offset, BUNTING, (_, y) => {
    paint.at(0, y, { alpha: 0.5 }, () => {
      paint.cached('speedway/bunting', { x: -230, y: -8, w: 460, h: 70 }, (still) => {
        drawPennants(still, -216, 216, 22);
        for (const side of SIDES)
          still.panel({ x: side * 216 - 4, y: -4, w: 8, h: 60 }, COLOR.cream, 4, 3);
      });
    });
  });
}

function drawGantry(paint: Paint): void {
  paint.fill({ x: -205, y: 44, w: 420, h: 22 }, SHADOW);
  for (const side of SIDES) {
    paint.panel(around({ x: side * 210, y: 44 }, 16, 120), COLOR.mist, 4, 3);
    paint.icon('speedway/flag', side * 194, -42, 60, { scaleX: -side });
  }
  paint.panel({ x: -222, y: -14, w: 444, h: 28 }, COLOR.ink, 4, 3);
  drawChequers(paint, -216, -12, 36, 12);
  paint.panel({ x: -92, y: -22, w: 184, h: 44 }, COLOR.night, 12, 3);
  paint.traceBox({ x: -87, y: -17, w: 174, h: 34 }, 8);
  paint.strokePath(COLOR.red, 2.5);
}

/** Wind lines along the verges, which outrun the road and lengthen with speed. */
export function drawStreaks({ paint, camera, motion }: RoadScene, distance: number): void {
  const strength = progress(motion.effort, 0.6, 1.15);
  if (strength === 0) return;
  const span = 1.6 * (ROAD.ahead + camera.behind);
  paint.at(0, 0, { alpha: 0.15 + 0.3 * strength }, () => {
    for (let streak = 0; streak < STREAKS; streak++) {
      const x = (streak % 2 === 0 ? -1 : 1) * (ROAD.reach - 10 + ((streak * 37) % 90));
      const y = wrap(distance * (1.5 + streak / 20) + streak * 431, span) - ROAD.ahead;
      paint.fill({ x, y, w: 2.5, h: -220 * strength }, '#ffffff');
    }
  });
}
