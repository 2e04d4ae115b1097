import type { Translate } from '../../../framework/language.ts';
import { cell, centreOf, inset, overlaps, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { msg } from '../../../sim/message.ts';
import { drawMeter, drawReadout, PLATE } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import { isHungry } from '../rules/mind.ts';
import { isLit } from '../rules/senses.ts';
import type { Food, Mind, State } from '../rules/state.ts';
import { HUNGER, trayWorth, WAITER } from '../rules/tuning.ts';
import { headOf } from './figures.ts';
import type { Layout } from './layout.ts';

const MOODS: Readonly<Record<Mind['kind'], string>> = {
  waiting: msg('Waiting'),
  wandering: msg('Prowling'),
  chasing: msg('Charging!'),
  alarmed: msg('Searching'),
  tracking: msg('Hungry!'),
  fetching: msg('Dinner!'),
  eating: msg('Eating'),
  gloating: msg('Gloating'),
};

/** Leaves out whatever lies under `card`. */
export function drawDisplay(stage: Stage, layout: Layout, state: State, card?: Rect): void {
  const { paint, t } = stage;
  const { level, points, owed, player } = state;
  drawReadout(paint, layout.points, {
    label: t('Points'),
    value: t.number(points),
    color: COLOR.gold,
  });
  drawReadout(paint, layout.owed, { label: t('Still owed'), value: t.number(owed) });
  if (!card || !overlaps(card, layout.level))
    drawReadout(paint, layout.level, { label: t('Level'), value: t.number(level) });
  if (card) return;
  drawMood(stage, layout.mood, state);
  paint.cached(`minotaur/tray/${player.tray.join()}`, layout.tray, (still) => {
    drawTrayPlaces(still, t, layout.tray, player.tray);
  });
}

/** His face and mind, over a meter that empties as he gets hungry. */
function drawMood({ paint, t }: Stage, rect: Rect, state: State): void {
  const { minotaur } = state;
  const { kind } = minotaur.mind;
  const isCalm = kind === 'waiting' || kind === 'wandering';
  const rumbling = minotaur.unfedTicks >= HUNGER.rumbleTicks;
  // In the dark, only a roused Minotaur is loud enough to give his mind away.
  const mood = isCalm && !isLit(state, minotaur) ? t('Lurking') : t(MOODS[kind]);
  const room = inset(rect, 8, 6);
  const face = Math.min(room.h - 16, room.w * 0.32);
  const middle = room.y + (room.h - 16) / 2;
  const head = headOf(kind, isHungry(minotaur));
  const word = isCalm && rumbling ? t('Peckish') : mood;
  paint.cached(`${head}/${word}`, rect, (still) => {
    still.panel(rect, PLATE, 14, 0);
    still.icon(head, room.x + face / 2, middle, face * 1.15);
    still.text(word, room.x + (room.w + face) / 2 + 2, middle, {
      size: room.w > 140 ? 22 : MIN_TEXT,
      plain: true,
      maxWidth: room.w - face - 2,
    });
  });
  const meter = { x: room.x, y: room.y + room.h - 14, w: room.w, h: 14 };
  drawMeter(
    paint,
    meter,
    1 - minotaur.unfedTicks / HUNGER.ticks,
    rumbling ? COLOR.red : COLOR.lime,
  );
}

/** An empty place shows what the tray would pay with it filled. */
function drawTrayPlaces(paint: Paint, t: Translate, rect: Rect, tray: readonly Food[]): void {
  const label =
    tray.length > 0 ? t('Tray: {points}', { points: trayWorth(tray.length) }) : t('Tray pays');
  const color = tray.length === WAITER.traySize ? COLOR.gold : COLOR.mist;
  paint.panel(rect, PLATE, 14, 0);
  paint.text(label, centreOf(rect).x, rect.y + 14, { size: MIN_TEXT, color, plain: true });
  const shelf = { x: rect.x + 4, y: rect.y + 24, w: rect.w - 8, h: rect.h - 28 };
  const size = Math.min(shelf.h + 4, shelf.w / WAITER.traySize);
  for (let place = 0; place < WAITER.traySize; place++) {
    const { x, y } = centreOf(cell(shelf, WAITER.traySize, 1, place));
    const food = tray[place];
    paint.icon('minotaur/dish', x, y + size * 0.25, size * 0.95, { alpha: food ? 1 : 0.3 });
    if (food) paint.icon(`minotaur/${food}`, x, y - 2, size * 0.85);
    else
      paint.text(t.number(trayWorth(place + 1)), x, y - 4, { size: MIN_TEXT, color: COLOR.gold });
  }
}
