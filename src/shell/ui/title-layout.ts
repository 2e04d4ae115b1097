import { cell, type Rect } from '../../framework/rect.ts';
import { MIN_TARGET } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import type { Intro } from '../round.ts';
import { bodyOf, GAP, middleOf, strip } from './layout.ts';

const [PLAY_WIDTH, PLAY_HEIGHT] = [300, 88];
const [TAB_WIDTH, PICKER_WIDTH, EXTRA_WIDTH] = [132, 220, 92];
const CARD_HEIGHT = 160;

export interface TitleLayout {
  readonly play: Rect;
  readonly tabs: Rect;
  readonly picker: Rect;
  readonly extras: readonly Rect[];
  readonly cards: readonly [controls: Rect, score: Rect];
}

const tabsWidth = ({ modes }: Intro): number => (modes?.choices.length ?? 0) * TAB_WIDTH;

/** From the bottom up: the small buttons, Play, the modes, the picker and the cards. */
function upright(body: Rect, intro: Intro): TitleLayout {
  let offset = body.h;
  const row = (h: number, isUsed: unknown, gap = 4): Rect =>
    strip(body, (offset -= isUsed ? h + gap : 0), h);
  const count = intro.extras.length;
  const extras = middleOf(row(MIN_TARGET, count > 0, 0), count * (EXTRA_WIDTH + GAP));
  const play = middleOf(row(PLAY_HEIGHT, true, GAP), PLAY_WIDTH);
  const tabs = middleOf(row(MIN_TARGET, intro.modes), tabsWidth(intro));
  const picker = middleOf(row(MIN_TARGET, intro.picker, 0), PICKER_WIDTH);
  const cards = row(CARD_HEIGHT, true, GAP);
  return {
    play,
    tabs,
    picker,
    extras: intro.extras.map((_, index) => cell(extras, count, 1, index, GAP)),
    cards: [cell(cards, 2, 1, 0, GAP), cell(cards, 2, 1, 1, GAP)],
  };
}

/** Everything keeps to the bottom and the edges, and leaves the middle to the bot. */
function sideways({ safe }: Viewport, body: Rect, intro: Intro): TitleLayout {
  const bottom = strip(body, body.h - PLAY_HEIGHT, PLAY_HEIGHT);
  const onLeft = Math.floor(intro.extras.length / 2);
  const most = intro.extras.length - onLeft;
  const play = middleOf(bottom, Math.min(PLAY_WIDTH, body.w - 2 * most * (MIN_TARGET + GAP)));
  const step = Math.min(EXTRA_WIDTH + GAP, (body.w - play.w) / 2 / Math.max(1, most));
  const extras = intro.extras.map((_, index) => {
    const place = index - onLeft;
    const x = place < 0 ? play.x + place * step : play.x + play.w + GAP + place * step;
    return { x, y: bottom.y + bottom.h - MIN_TARGET, w: step - GAP, h: MIN_TARGET };
  });
  const pickerWidth = intro.picker ? PICKER_WIDTH + (intro.modes ? GAP : 0) : 0;
  const row = middleOf(strip(bottom, -MIN_TARGET - 6, MIN_TARGET), tabsWidth(intro) + pickerWidth);
  const cards = { ...middleOf(safe, 1000), y: row.y - CARD_HEIGHT - 20, h: CARD_HEIGHT };
  return {
    play,
    tabs: { ...row, w: row.w - pickerWidth },
    picker: { ...row, x: row.x + row.w - PICKER_WIDTH, w: PICKER_WIDTH },
    extras,
    cards: [
      cell(cards, 4.4, 1, 0),
      { ...cards, x: cards.x + cards.w * (1 - 1 / 4.4), w: cards.w / 4.4 },
    ],
  };
}

export function titleLayout(viewport: Viewport, intro: Intro): TitleLayout {
  const body = bodyOf(viewport);
  return viewport.upright ? upright(body, intro) : sideways(viewport, body, intro);
}
