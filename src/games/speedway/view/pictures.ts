// The menu's card and the results' art: the red car head on, with what it hit or where it came.
import { COLOR } from '../../../framework/theme.ts';
import { PICTURE_SIZE, type Picture } from '../../game.ts';
import { drawConfetti } from '../../kit/confetti.ts';
import type { Paint } from '../../view.ts';
import type { Race, State } from '../rules/state.ts';
import { isOnPodium } from '../summary.ts';
import { drawBackdrop } from './backdrop.ts';
import { fillShape, SIDES } from './road.ts';
import { hitCars, sideOf } from './wrecks.ts';

const MIDDLE = PICTURE_SIZE / 2;
const SQUARE = { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE };
export const SKIES = {
  poster: [COLOR.sky, '#d8f4ff'],
  won: [COLOR.orange, '#ffe9a0'],
  lost: [COLOR.dusk, '#d9687a'],
} as const;
/** Frames of the driver's sprite. */
const FACE = { keen: 0, joyful: 1, dazed: 2, glum: 3 } as const;
const FLUNG_LENGTH = { car: 124, van: 136, truck: 190 } as const;
const ROSETTES = [COLOR.gold, COLOR.mist, COLOR.sand];

export function drawPicture(paint: Paint, picture: Picture, state?: State): void {
  drawBackdrop(paint, SKIES[picture]);
  if (state?.race) drawFinish(paint, state.race);
  else if (picture === 'lost') drawCrash(paint, state);
  else if (picture === 'won') drawVictory(paint, false);
  else drawPoster(paint);
}

function drawPoster(paint: Paint): void {
  drawChasers(paint);
  paint.at(MIDDLE, 206, { rotation: -0.06 }, () => drawHero(paint, FACE.keen, 0.1));
}

function drawChasers(paint: Paint): void {
  SIDES.forEach((side, frame) => {
    paint.icon('speedway/chaser', MIDDLE + side * 84, 150 + side * 5, 84 + side * 8, { frame });
    for (const puff of [0, 1]) {
      const x = MIDDLE + side * (100 + puff * 26);
      paint.icon('speedway/smoke', x, 222 - puff * 12, 52 - puff * 16);
    }
  });
}

/** `drawHeld` paints between the car's back and its driver. */
function drawHero(paint: Paint, face: number, nod = 0, drawHeld?: () => void): void {
  paint.icon('speedway/hero-back', 0, 0, 220);
  drawHeld?.();
  paint.icon('speedway/driver', 0, -54, 112, { frame: face, rotation: nod });
  paint.icon('speedway/hero-front', 0, 0, 220);
}

/** The very vehicle that was hit flies off on the side where it was. */
function drawCrash(paint: Paint, state: State | undefined): void {
  const struck = state && hitCars(state.traffic).at(-1);
  const side = state && struck ? sideOf(struck, state.player.x) : -1;
  const across = (offset: number): number => MIDDLE + side * offset;
  for (const puff of [0, 1, 2])
    paint.icon('speedway/smoke', across(-92 - puff * 8), 176 - puff * 30, 44 + puff * 10);
  paint.sprite('speedway/bang', across(26), 176, { scale: 1.05 });
  if (struck) {
    const pose = { frame: struck.id, rotation: side * 0.42 };
    paint.icon(`speedway/${struck.kind}`, across(52), 134, FLUNG_LENGTH[struck.kind], pose);
  }
  paint.at(across(-32), 222, { rotation: -side * 0.2, scale: 0.8 }, () => {
    drawHero(paint, FACE.dazed, side * 0.3);
    for (const star of [-1, 0, 1])
      paint.icon('ui/star', star * 32, -104 + Math.abs(star) * 10, 26, { rotation: star });
  });
  paint.icon('speedway/wheel', across(84), 244, 46);
  for (const offset of [-96, -30, 50, 112])
    paint.sprite('speedway/shard', across(offset), 284 + (offset % 13), { rotation: offset });
}

function drawVictory(paint: Paint, hasTrophy: boolean): void {
  drawConfetti(paint, SQUARE, 0, 44);
  paint.at(MIDDLE, 206, {}, () => {
    drawHero(paint, FACE.joyful, 0, () => {
      paint.icon('speedway/flag', -78, -84, 86, { scaleX: -1, rotation: -0.3 });
      if (hasTrophy) paint.icon('speedway/trophy', 54, -92, 76, { rotation: 0.25 });
      for (const side of SIDES) drawRaisedArm(paint, side);
    });
  });
}

/** Only the winner holds the trophy. Off the podium, the red car follows its rivals home. */
function drawFinish(paint: Paint, race: Race): void {
  const { place, extension } = race;
  if (isOnPodium(race)) {
    drawVictory(paint, place === 1);
    drawRosette(paint, MIDDLE, 218, place);
    return;
  }
  const face = extension === 'none' ? FACE.glum : FACE.keen;
  paint.at(MIDDLE, 158, { scale: 0.72 }, () => drawHero(paint, face, 0.12));
  SIDES.forEach((side, frame) => {
    paint.icon('speedway/chaser', MIDDLE + side * 104, 236, 140, { frame });
  });
  drawRosette(paint, MIDDLE, 206, place);
}

function drawRosette(paint: Paint, x: number, y: number, place: number): void {
  paint.at(x, y, {}, () => {
    for (const side of SIDES) {
      const tail = [0, 10, side * 8, 56, side * 18, 45, side * 33, 49, side * 20, 10];
      fillShape(paint, tail, COLOR.blue, 3);
    }
    paint.oval(0, 0, 33, 33, COLOR.blue, 3);
    paint.oval(0, 0, 26, 26, ROSETTES[place - 1] ?? COLOR.cream, 3);
    paint.text(String(place), 0, 0, { size: 44, color: COLOR.ink, plain: true });
  });
}

function drawRaisedArm(paint: Paint, side: number): void {
  paint.ctx.beginPath();
  paint.ctx.moveTo(side * 18, -16);
  paint.ctx.quadraticCurveTo(side * 48, -24, side * 47, -58);
  paint.strokePath(COLOR.ink, 17);
  paint.strokePath(COLOR.cream, 11);
  paint.oval(side * 47, -60, 9, 9, COLOR.brown, 3);
}
