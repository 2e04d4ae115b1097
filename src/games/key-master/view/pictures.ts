// A lost run's picture is put together from the run: its floor, what ended it, and what was won.
import { COLOR } from '../../../framework/theme.ts';
import { PICTURE_SIZE, type Picture } from '../../game.ts';
import type { Paint } from '../../view.ts';
import { isThrough } from '../rules/chase/state.ts';
import { isGauntlet, type State } from '../rules/state.ts';
import { floorOf, type Floor } from './floors.ts';
import { isDown, isInTheDark } from './moment.ts';
import { CAT, drawPuppet, MOUSE } from './puppets.ts';

const CORNER = { anchorX: 0, anchorY: 0 };
const SKIRTING = 200;
/** The heap shows one wedge for this many eaten, in rows of four, three, two and one. */
const CHEESE_PER_WEDGE = 10;
const HEAP = [4, 3, 2, 1].flatMap((count, row) =>
  Array.from({ length: count }, (_, place) => ({
    x: 74 + row * 13 + place * 26,
    y: 268 - row * 17,
  })),
);

export function drawPicture(paint: Paint, picture: Picture, state?: State): void {
  if (picture !== 'lost') {
    paint.sprite(picture === 'won' ? 'key-master/victory' : 'key-master/poster', 0, 0, CORNER);
    return;
  }
  drawRoom(paint, floorOf(state?.level ?? 1));
  if (!state || (isDown(state) && !isInTheDark(state))) drawCapture(paint, state);
  else drawTooLate(paint, state);
  if (!state || !isGauntlet(state)) return;
  for (const { x, y } of HEAP.slice(0, Math.ceil(state.tally.cheese / CHEESE_PER_WEDGE))) {
    paint.sprite('key-master/cheese', x, y);
  }
}

/** Behind a party's podium. */
export function drawOutdoneCat(paint: Paint, level: number): void {
  drawRoom(paint, floorOf(level));
  const posture = { heading: 'down', running: false, clock: 0, scale: 1.7 } as const;
  drawPuppet(paint, CAT, { x: 226, y: 160 }, { ...posture, face: 'key-master/cat-sulk' });
  paint.sprite('key-master/key', 82, 96, { rotation: 0.7 });
}

function drawRoom(paint: Paint, { wall, ground }: Floor): void {
  paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: SKIRTING }, wall.face);
  paint.fill({ x: 0, y: SKIRTING, w: PICTURE_SIZE, h: PICTURE_SIZE - SKIRTING }, ground[0]);
  for (let course = 0; course < 13; course++) {
    const y = course * 25;
    for (let x = (course % 2) * -27; x < PICTURE_SIZE; x += 54) {
      paint.panel({ x, y: y + 1, w: 51, h: 22 }, y < SKIRTING ? `${wall.top}44` : ground[1], 4, 0);
    }
  }
  paint.fill({ x: 0, y: SKIRTING - 2, w: PICTURE_SIZE, h: 4 }, COLOR.ink);
  for (const x of [30, 290]) {
    paint.sprite('key-master/glow', x, 70);
    paint.sprite('key-master/torch', x, 80, { scale: 1.7 });
  }
}

function drawCapture(paint: Paint, state: State | undefined): void {
  const byGuard = state && isGauntlet(state) && state.lostTo === 'guard';
  paint.oval(150, 256, 100, 14, `${COLOR.ink}77`);
  paint.sprite(byGuard ? 'key-master/guard-captor' : 'key-master/captor', 24, 50, CORNER);
  paint.sprite('key-master/captive', 194, 142, CORNER);
  if (state?.hasKey) paint.sprite('key-master/key', 232, 256, { rotation: 0.7, scale: 1.1 });
}

/** Nobody caught the mouse: the clock or the candle ran out. */
function drawTooLate(paint: Paint, state: State): void {
  const frame = isThrough(state) ? 1 : 0;
  paint.sprite('key-master/door', 206, SKIRTING, { anchorY: 0.94, scale: 2.1, frame });
  if (!isThrough(state)) paint.sprite('key-master/padlock', 206, 152, { scale: 1.8 });
  if (isInTheDark(state))
    paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE }, `${COLOR.ink}aa`);
  const posture = { heading: 'down', running: false, clock: 0, excited: true, scale: 2 } as const;
  drawPuppet(paint, MOUSE, { x: 128, y: 232 }, posture);
  if (state.hasKey) paint.sprite('key-master/key', 178, 222, { scale: 1.2 });
  if (isInTheDark(state)) paint.sprite('key-master/candle-out', 226, 232, { scale: 1.3 });
  else paint.icon('key-master/watch', 104, 84, 64, { rotation: -0.2 });
}
