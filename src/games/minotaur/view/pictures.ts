import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { TAU } from '../../../sim/trig.ts';
import { PICTURE_SIZE, type Picture } from '../../game.ts';
import type { Paint } from '../../view.ts';
import { endingOf, type Ending } from '../ending.ts';
import type { Food, State } from '../rules/state.ts';
import { drawFallenWaiter, drawMinotaur, drawWaiter, type MinotaurPose } from './figures.ts';
import { paintFrieze, paintMasonry } from './palace.ts';
import { hallOf } from './scenery.ts';

const HORIZON = 206;

/** A torchlit hall, with a doorway in the middle of its far wall. */
function drawHall(paint: Paint, wall: string, doorway: string): void {
  const { ctx } = paint;
  paintMasonry(paint, { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE });
  paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: HORIZON }, '#3ec1f380');
  paintFrieze(paint, 30, PICTURE_SIZE);
  paint.panel({ x: 78, y: 54, w: 164, h: 190 }, wall, 10);
  paint.panel({ x: 90, y: 66, w: 140, h: 180 }, doorway, 6);
  ctx.save();
  ctx.clip();
  ctx.beginPath();
  for (let ray = 0; ray < TAU; ray += TAU / 12) {
    ctx.moveTo(160, 150);
    ctx.arc(160, 150, 140, ray, ray + TAU / 24);
  }
  paint.fillPath('#fff4dc50');
  ctx.restore();
  paint.panel({ x: -8, y: HORIZON, w: PICTURE_SIZE + 16, h: PICTURE_SIZE }, '#6a5f94', 0);
  ctx.beginPath();
  for (let line = -4; line <= 4; line++) {
    ctx.moveTo(160 + line * 40, HORIZON);
    ctx.lineTo(160 + line * 90, PICTURE_SIZE);
  }
  for (const y of [224, 252, 294]) ctx.rect(0, y, PICTURE_SIZE, 0.1);
  paint.strokePath('#1b153040', 2);
  for (const x of [22, 298]) paint.icon('minotaur/column', x, 134, 180);
  for (const [frame, x] of [58, 262].entries()) {
    paint.sprite('minotaur/glow', x, 96, { scale: 2.2 });
    paint.sprite('minotaur/sconce', x, 116);
    paint.sprite('minotaur/flame', x, 91, { frame });
  }
  paint.icon('minotaur/amphora', 292, 250, 76);
  paint.icon('minotaur/olive', 22, 246, 96);
}

/** Where what was on the tray has landed: across, down and turned. */
const SPILLS = [
  [248, 250, 0.9],
  [70, 238, -0.3],
  [216, 284, 2.4],
] as const;

/** What he was doing at the moment of each kind of catch, and the light behind him. */
const CATCHES: Readonly<
  Record<Ending, Pick<MinotaurPose, 'mind' | 'heading'> & { light: string }>
> = {
  bumped: { mind: 'waiting', heading: 'down', light: COLOR.blue },
  disturbed: { mind: 'eating', heading: 'down', light: COLOR.orange },
  defied: { mind: 'chasing', heading: 'down', light: COLOR.red },
  tailgated: { mind: 'wandering', heading: 'up', light: COLOR.blue },
  blocked: { mind: 'fetching', heading: 'left', light: COLOR.orange },
  starved: { mind: 'tracking', heading: 'down', light: COLOR.plum },
  headOn: { mind: 'chasing', heading: 'left', light: COLOR.red },
  ranDown: { mind: 'chasing', heading: 'left', light: COLOR.red },
  found: { mind: 'alarmed', heading: 'left', light: COLOR.gold },
  met: { mind: 'wandering', heading: 'left', light: COLOR.blue },
};

export function drawPicture(paint: Paint, picture: Picture, state?: State): void {
  if (picture === 'poster') {
    drawPoster(paint);
    return;
  }
  const wall = hallOf(state?.level ?? 1).top;
  const ending = state ? endingOf(state) : picture === 'lost' ? 'starved' : undefined;
  const tray = state?.player.tray ?? [];
  if (ending) drawCatch(paint, wall, ending, tray);
  else drawLastOrders(paint, wall, state?.eaten !== 0, tray);
  if (state?.explored) drawNightfall(paint);
}

function drawPoster(paint: Paint): void {
  drawHall(paint, '#d98e5f', COLOR.gold);
  paint.at(180, 236, { scale: 1.3 }, () =>
    drawMinotaur(paint, { mind: 'chasing', heading: 'down', gait: 0.5, clock: 0 }),
  );
  const tray = ['cheese', 'grapes', 'roast'] as const;
  paint.at(102, 296, { scale: 0.85 }, () =>
    drawWaiter(paint, { face: 'scared', side: -1, gait: 1.6, tray, sway: -0.12 }),
  );
  paint.sprite('minotaur/drop', 62, 204, { rotation: -0.8 });
}

/** Behind a party's podium: the guest, well fed. */
export function drawBanquet(paint: Paint, hall: number): void {
  drawHall(paint, hallOf(hall).top, COLOR.orange);
  paint.at(226, 190, { scale: 0.8 }, () =>
    drawMinotaur(paint, { mind: 'eating', heading: 'down', clock: 9 }),
  );
}

/** The round's time ran out, with the guest fed or not. */
function drawLastOrders(paint: Paint, wall: string, fed: boolean, tray: readonly Food[]): void {
  drawHall(paint, wall, fed ? COLOR.orange : COLOR.plum);
  paint.at(190, 226, { scale: 1.05 }, () =>
    drawMinotaur(paint, { mind: fed ? 'eating' : 'tracking', heading: 'down', clock: 9 }),
  );
  paint.icon('minotaur/tray', 196, 244, 130);
  if (fed) {
    for (const [index, food] of (['melon', 'roast', 'cake'] as const).entries())
      paint.sprite(`minotaur/${food}`, 160 + index * 37, 218);
    paint.sprite('minotaur/heart', 252, 122, { rotation: 0.3 });
    paint.sprite('minotaur/heart', 126, 78, { rotation: -0.3, scale: 0.8 });
  }
  paint.at(106, 266, { scale: 0.8 }, () =>
    drawWaiter(paint, { face: fed ? 'glad' : 'scared', side: 1, tray, sway: 0 }),
  );
}

function drawCatch(paint: Paint, wall: string, ending: Ending, tray: readonly Food[]): void {
  const { mind, heading, light } = CATCHES[ending];
  const gait = heading === 'down' ? undefined : 1.2;
  drawHall(paint, wall, light);
  paint.at(172, 222, { scale: 1.05 }, () => drawMinotaur(paint, { mind, heading, gait, clock: 3 }));
  paint.icon(`minotaur/sign-${mind}`, 240, 84, 44);
  if (mind === 'eating' || mind === 'fetching') {
    const x = mind === 'eating' ? 186 : 80;
    paint.icon('minotaur/altar', x, 204, 76);
    paint.icon('minotaur/roast', x, 176, 48);
  }
  // A hungry Minotaur has the waiter served up on his own tray.
  if (ending === 'starved') paint.icon('minotaur/tray', 146, 266, 180);
  paint.at(146, 262, { scale: 0.85 }, () => drawFallenWaiter(paint, -1, 4));
  for (const [index, food] of tray.entries()) {
    const [x, y, rotation] = itemAt(SPILLS, index);
    paint.icon(`minotaur/${food}`, x, y, 46, { rotation });
  }
}

/** Torchlight leaves only the middle of the hall lit. */
function drawNightfall(paint: Paint): void {
  const { ctx } = paint;
  for (const radius of [118, 136, 154]) {
    ctx.beginPath();
    ctx.rect(0, 0, PICTURE_SIZE, PICTURE_SIZE);
    ctx.moveTo(160 + radius, 176);
    ctx.arc(160, 176, radius, 0, TAU, true);
    paint.fillPath('#120e2470');
  }
}
