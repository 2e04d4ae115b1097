// What a game's title screen takes over from the menu, where there is none.
import type { Button } from '../../framework/buttons.ts';
import type { Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import type { Uses } from '../services.ts';
import { dailyGames, nextRound, streakOf, type Daily } from '../sharing/daily.ts';
import { dailyStanding } from '../sharing/lines.ts';
import { dailyName } from '../sharing/wording.ts';
import { GAP, topSlot, type Placeable } from './layout.ts';
import { INK_TEXT, iconButton } from './widgets.ts';

const LINK_WIDTH = 104;
const BADGE_RADIUS = 16;

export type HomeServices = Uses<'ui' | 'games' | 'store'>;

export interface HomeLinks {
  readonly daily: () => Daily;
  readonly openDaily: () => void;
  readonly openCode: () => void;
  readonly openRecords: () => void;
}

/** It reads the save once. What it returns places the buttons. */
export function homeBar(services: HomeServices, links: HomeLinks): () => Button[] {
  const { ui, games } = services;
  const { t } = ui;
  const named = [
    ...(dailyGames(games).length > 0 ? [dailyButton(services, links)] : []),
    iconButton(ui, ['code', t('Enter a code'), 'ui/ticket'], links.openCode),
  ];
  const records = iconButton(ui, ['records', t('Records'), 'ui/trophy'], links.openRecords, {
    text: '',
  });
  const place = (index: number): Rect => {
    const first = topSlot(ui.viewport, 0);
    return { ...first, x: first.x + index * (LINK_WIDTH + GAP), w: LINK_WIDTH };
  };
  return () => [
    ...named.map((link, index) => link(place(index))),
    records(topSlot(ui.viewport, -3)),
  ];
}

/** Green while the day's round waits, with the streak as a badge. */
function dailyButton({ ui, games, store }: HomeServices, links: HomeLinks): Placeable {
  const { t } = ui;
  const daily = links.daily();
  const streak = streakOf(games, store.save, daily.date);
  const value = dailyStanding(t, games, daily, streak);
  const label = t('{label}, {value}', { label: dailyName(t, games), value });
  // Translators: on a small button, at most eight letters.
  const text = t('Daily');
  const plain = iconButton(ui, ['daily', label, 'ui/calendar'], links.openDaily, {
    text,
    tone: nextRound(games, daily) ? 'urgent' : 'plain',
  });
  return (rect) => {
    const button = plain(rect);
    const [x, y] = [rect.x + rect.w - BADGE_RADIUS + 4, rect.y + BADGE_RADIUS - 4];
    return {
      ...button,
      draw(look, focused) {
        button.draw(look, focused);
        if (streak === 0) return;
        const count = t.number(streak);
        const across = Math.max(BADGE_RADIUS, ui.paint.textWidth(count, MIN_TEXT) / 2 + 7);
        ui.paint.oval(x, y, across, BADGE_RADIUS, COLOR.orange, 3);
        ui.paint.text(count, x, y, { ...INK_TEXT, size: MIN_TEXT });
      },
    };
  };
}
