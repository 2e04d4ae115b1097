// The pack's words: the heat, the scores, who is who on the grid, and who has won.
import { easeOutBack } from '../../../../framework/ease.ts';
import type { Translate } from '../../../../framework/language.ts';
import { around } from '../../../../framework/rect.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { placesOf } from '../../../../sim/places.ts';
import type { Point } from '../../../../sim/vector.ts';
import { toScreen } from '../../../kit/camera.ts';
import { drawKeycap, drawPadButton } from '../../../kit/glyphs.ts';
import { drawReadout } from '../../../kit/hud.ts';
import { drawCountdown } from '../../../kit/party/countdown.ts';
import type { Scoreboard } from '../../../kit/party/scoreboard.ts';
import { drawNameTag, NAME_TAG, seatName } from '../../../kit/party/tags.ts';
import { drawWinner } from '../../../kit/party/winner.ts';
import type { Stage } from '../../../view.ts';
import { gridTicksOf, isAloft, running, type Pack } from '../../rules/party/state.ts';
import { BALLOON, HEAT } from '../../rules/party/tuning.ts';
import { ROAD } from '../../rules/tuning.ts';
import { driverAt } from './balloons.ts';
import type { PackLayout } from './layout.ts';
import type { PackScene } from './racers.ts';

const KEY = 32;

/** Below 0 once the heat has begun. */
export function ticksToStart({ phase, heat }: Pack): number {
  if (phase.kind === 'grid') return gridTicksOf(heat) - phase.age;
  return phase.kind === 'racing' ? -phase.age : -Infinity;
}

export function heatTitle({ heat }: Pack, t: Translate): string {
  if (heat > HEAT.count) return t('Tie-break');
  return heat === HEAT.count
    ? t('Last heat')
    : t('Heat {heat} of {count}', { heat, count: HEAT.count });
}

export function flagNews(pack: Pack, t: Translate): string {
  const [winner, ...others] = running(pack);
  if (!winner) return t('Nobody is left!');
  if (others.length > 0) return t('A shared heat!');
  return t('{name} takes the heat!', { name: seatName(winner.seat, t) });
}

export function drawScores(stage: Stage, layout: PackLayout, board: Scoreboard, pack: Pack): void {
  const { paint, viewport, t } = stage;
  if (layout.top > 0)
    paint.panel({ x: -9, y: -9, w: viewport.width + 18, h: layout.top + 9 }, COLOR.dusk, 0);
  const color = pack.heat >= HEAT.count ? COLOR.gold : COLOR.cream;
  drawReadout(paint, layout.heat, { value: heatTitle(pack, t), color });
  for (const { seat, wreckedAt } of pack.racers) {
    const isOut = wreckedAt !== null && pack.phase.kind === 'flag';
    board.draw(pack, seat, itemAt(layout.plates, seat), isOut ? 'ouch' : undefined);
  }
}

/** Words stand on the road only between heats, when nothing there can do harm. */
export function drawNews(stage: Stage, scene: PackScene, pack: Pack): void {
  const { t } = stage;
  const { phase, heat } = pack;
  const { camera, alpha, motion } = scene;
  const up = (y: number): Point => toScreen(camera, { x: 0, y: -y });
  if (phase.kind === 'over') {
    drawWinner(stage, placesOf(pack.points), up(240), motion.overAge + alpha);
  } else if (phase.kind === 'flag') {
    drawRoadNews(stage, scene, flagNews(pack, t), up(270), phase.age);
  } else if (phase.kind === 'grid') {
    drawGrid(stage, scene, pack);
    if (heat >= HEAT.count) drawRoadNews(stage, scene, t('Double points!'), up(440), phase.age);
  } else drawDropKeys(stage, scene, pack);
  drawCountdown(stage, ticksToStart(pack), up(280));
}

/** No wider than the road, since the scores stand beside it. */
function drawRoadNews(
  { paint, calm }: Stage,
  scene: PackScene,
  text: string,
  at: Point,
  age: number,
): void {
  const w = 2 * ROAD.halfWidth * scene.camera.scale;
  paint.at(at.x, at.y, { scale: calm ? 1 : easeOutBack((age + scene.alpha) / 12) }, () => {
    paint.paragraph(text, around({ x: 0, y: 0 }, w, 120), { size: 46, color: COLOR.gold });
  });
}

/** Tags are wider than cars, so they stand at two heights. Before the first heat they show keys. */
function drawGrid(stage: Stage, { camera, motion, alpha }: PackScene, pack: Pack): void {
  for (const { seat, slot } of pack.racers) {
    const { x, y } = itemAt(motion.racers, seat).trail.at(alpha);
    const nose = toScreen(camera, { x, y: y - 50 });
    const tag = { x: nose.x, y: nose.y - NAME_TAG.h - (slot % 2) * (NAME_TAG.h + KEY + 14) };
    stage.paint.fill({ x: tag.x - 1.5, y: tag.y, w: 3, h: nose.y - tag.y }, COLOR.cream);
    drawNameTag(stage, seat, pack.people, tag);
    if (pack.heat > 1 || !pack.people.includes(seat)) continue;
    ['left', 'shove', 'right'].forEach((action, place) => {
      drawControl(stage, action, seat, { x: tag.x + (place - 1) * (KEY + 2), y: tag.y - KEY });
    });
  }
}

/** Until a person's balloon has been up a while, the key that drops tyres rides beside it. */
function drawDropKeys(stage: Stage, scene: PackScene, pack: Pack): void {
  for (const racer of pack.racers) {
    const isNew = pack.tick - (racer.wreckedAt ?? 0) < BALLOON.riseTicks + BALLOON.reloadTicks;
    const isWaiting = isAloft(racer, pack.tick) && racer.rechargeTicks === 0;
    if (!isNew || !isWaiting || !pack.people.includes(racer.seat)) continue;
    const { x, y } = driverAt(scene, pack, racer);
    drawControl(stage, 'shove', racer.seat, toScreen(scene.camera, { x: x + 42, y: y + 30 }));
  }
}

function drawControl(stage: Stage, action: string, seat: number, at: Point): void {
  if (stage.role !== 'play') return;
  const { device, key, pad } = stage.binding(action, seat);
  if (device === 'keys') drawKeycap(stage.paint, key, at, KEY);
  else if (device === 'pad') drawPadButton(stage.paint, pad, at, KEY);
}
