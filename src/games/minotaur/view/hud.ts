import { cell, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { cheapest } from '../../../sim/list.ts';
import { formatPoints } from '../../kit/format.ts';
import { drawBanner, drawMeter, drawReadout, PLATE } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import { isHungry } from '../rules/mind.ts';
import { isLit } from '../rules/senses.ts';
import type { Food, Mind, State } from '../rules/state.ts';
import { CARD_TICKS, HUNGER, quotaOf, trayWorth, WAITER } from '../rules/tuning.ts';
import { causeOfEnd } from '../summary.ts';
import { headOf } from './figures.ts';
import type { Layout } from './layout.ts';
import { hallOf } from './scenery.ts';

const MOODS: Readonly<Record<Mind['kind'], string>> = {
  waiting: 'Waiting',
  wandering: 'Prowling',
  chasing: 'Charging!',
  alarmed: 'Searching',
  tracking: 'Hungry!',
  fetching: 'Dinner!',
  eating: 'Eating',
  gloating: 'Gloating',
};
/** The blow is seen before the card that explains it. */
const CAUGHT_CARD_DELAY = 30;

export function describeOrder(level: number): string {
  const quota = quotaOf(level);
  return `${quota} ${quota === 1 ? 'offering' : 'offerings'} required`;
}

export function drawDisplay(paint: Paint, layout: Layout, state: State): void {
  drawReadout(paint, layout.level, { label: 'Level', value: String(state.level) });
  drawReadout(paint, layout.points, {
    label: 'Points',
    value: formatPoints(state.points),
    color: COLOR.gold,
  });
  drawReadout(paint, layout.owed, { label: 'Still owed', value: String(state.owed) });
  drawMood(paint, layout.mood, state);
  const { tray } = state.player;
  paint.cached(`minotaur/tray/${tray.join()}`, layout.tray, (still) => {
    drawTrayPlaces(still, layout.tray, tray);
  });
}

/** His face and mind, over a meter that empties as he gets hungry. */
function drawMood(paint: Paint, rect: Rect, state: State): void {
  const { minotaur } = state;
  const { kind } = minotaur.mind;
  const isCalm = kind === 'waiting' || kind === 'wandering';
  const rumbling = minotaur.unfedTicks >= HUNGER.rumbleTicks;
  // In the dark, only a roused Minotaur is loud enough to give his mind away.
  const mood = isCalm && !isLit(state, minotaur) ? 'Lurking' : MOODS[kind];
  const room = inset(rect, 8, 6);
  const face = Math.min(room.h - 16, room.w * 0.32);
  const middle = room.y + (room.h - 16) / 2;
  const head = headOf(kind, isHungry(minotaur));
  const word = isCalm && rumbling ? 'Peckish' : mood;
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
function drawTrayPlaces(paint: Paint, rect: Rect, tray: readonly Food[]): void {
  const label = tray.length > 0 ? `Tray: ${trayWorth(tray.length)}` : 'Tray pays';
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
    else paint.text(String(trayWorth(place + 1)), x, y - 4, { size: MIN_TEXT, color: COLOR.gold });
  }
}

/** A card goes at the top, middle or bottom of the maze: wherever it is furthest from both figures. */
function cardHeight(area: Rect, { maze, player, minotaur, phase }: State): number {
  const nearness = (row: number): number =>
    -Math.min(Math.abs(row - player.y), Math.abs(row - minotaur.y));
  const ends = [1.3, maze.size - 2.3];
  // The middle is where the close-up of a catch puts them.
  const row =
    cheapest(phase.kind === 'caught' ? ends : [...ends, (maze.size - 1) / 2], nearness) ?? 0;
  return area.y + ((row + 0.5) / maze.size) * area.h;
}

export function drawCard(stage: Stage, maze: Rect, state: State, endedFor: number): void {
  const { phase, level } = state;
  const y = cardHeight(maze, state);
  if (phase.kind === 'card') {
    const title = `Level ${level}`;
    const detail = `${hallOf(level).name}: ${describeOrder(level)}`;
    // The shell may show this frame before the first tick, so the first card is already up.
    const age = level === 1 ? Infinity : phase.ticks;
    drawBanner(
      stage,
      { title, detail, icon: 'minotaur/head-calm' },
      y,
      age,
      CARD_TICKS - phase.ticks,
    );
  } else if (phase.kind === 'feast') {
    drawBanner(
      stage,
      { title: 'Delicious!', icon: 'minotaur/heart', color: COLOR.lime },
      y,
      phase.ticks,
    );
  } else if (phase.kind === 'caught' && endedFor > CAUGHT_CARD_DELAY) {
    const card = { title: 'Caught!', detail: causeOfEnd(state), color: COLOR.red };
    drawBanner(stage, card, y, endedFor - CAUGHT_CARD_DELAY);
  }
}
