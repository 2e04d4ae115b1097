// What is announced between stretches of play. A card stands in the display, so it hides no maze.
import { easeOutBack } from '../../../framework/ease.ts';
import { around, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import type { SpriteName, Stage } from '../../view.ts';
import type { State } from '../rules/state.ts';
import { causeOfEnd, describeOrder } from '../summary.ts';
import { hallOf } from './scenery.ts';

interface Card {
  readonly icon: SpriteName;
  readonly title: string;
  readonly caption?: string;
  readonly detail: string;
  readonly color: string;
  /** Ticks since it came up. */
  readonly age: number;
}

/** The blow is seen before the card that explains it. */
const CAUGHT_CARD_DELAY = 30;

export function cardOf({ t }: Stage, state: State, fallenTicks: number): Card | undefined {
  const { phase, level } = state;
  if (phase.kind === 'card') {
    return {
      icon: 'minotaur/head-calm',
      title: t('Level {level}', { level }),
      caption: t(hallOf(level).name),
      detail: describeOrder(level, t),
      color: COLOR.gold,
      // The shell may show this frame before the first tick, so the first card is already up.
      age: level === 1 ? Infinity : phase.ticks,
    };
  }
  if (phase.kind === 'feast') {
    const words = { title: t('Delicious!'), detail: t('Level {level} is served.', { level }) };
    return { ...words, icon: 'minotaur/heart', color: COLOR.lime, age: phase.ticks };
  }
  if (phase.kind !== 'caught' || fallenTicks <= CAUGHT_CARD_DELAY) return undefined;
  const words = { title: t('Caught!'), detail: causeOfEnd(state, t) };
  const age = fallenTicks - CAUGHT_CARD_DELAY;
  return { ...words, icon: 'minotaur/head-gloat', color: COLOR.red, age };
}

/** The icon stands left of the words in a wide `area`, and above them in a tall one. */
export function drawCard({ paint, calm }: Stage, area: Rect, card: Card): void {
  const { icon, title, caption, detail, color, age } = card;
  const box = around({ x: 0, y: 0 }, area.w, area.h);
  const room = inset(box, 10);
  const isWide = box.w > box.h;
  const side = 70;
  const words = isWide
    ? { ...room, x: room.x + side, w: room.w - side }
    : { ...room, y: room.y + side, h: room.h - side };
  const { x } = centreOf(words);
  const captionHeight = caption ? 24 : 0;
  const rest = { ...words, y: words.y + 44 + captionHeight, h: words.h - 44 - captionHeight };
  const middle = centreOf(area);
  paint.at(middle.x, middle.y, { scale: calm ? 1 : 0.8 + 0.2 * easeOutBack(age / 12) }, () => {
    paint.panel(inset(box, 2), COLOR.night, 16, 0);
    paint.strokePath(color, 4);
    if (isWide) paint.icon(icon, room.x + side / 2, 0, side - 6);
    else paint.icon(icon, 0, room.y + side / 2, side - 6);
    paint.text(title, x, words.y + 22, { size: 38, color, maxWidth: words.w });
    const small = { size: MIN_TEXT, color: COLOR.mist, plain: true, maxWidth: words.w };
    if (caption) paint.text(caption, x, words.y + 56, small);
    paint.paragraph(detail, rest, { size: 20, plain: true });
  });
}
