import type { Button } from '../../framework/buttons.ts';
import { cell, centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TARGET, MIN_TEXT } from '../../framework/theme.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { dailyGames, dailyMedal, DAY, savedDaily, utcDate } from '../sharing/daily.ts';
import { dailyPoints } from '../sharing/lines.ts';
import { medalInWords } from '../sharing/wording.ts';
import { drawMedal } from '../ui/decor.ts';
import { middleOf, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { button, dimmed, drawFace, INK_TEXT } from '../ui/widgets.ts';

const [WEEK, WEEKS] = [7, 4];
const PAGE_DAYS = WEEK * WEEKS;
/** 1 January 1970 was a Thursday. */
const DAYS_AFTER_MONDAY = 3;
const WEEKDAYS_HEIGHT = 30;

type CalendarServices = Uses<'ui' | 'games' | 'store' | 'world'>;

interface Props {
  readonly openDay: (date: string) => void;
  readonly back: () => void;
}

/** The daily rounds' days and their medals, four weeks at a time. Days are numbered from 1970. */
export function calendarScreen(services: CalendarServices, { openDay, back }: Props): Screen {
  const { ui, world } = services;
  const { paint, t } = ui;
  const today = (): number => Math.floor(world.now() / DAY);
  const dateOf = (day: number, style: Intl.DateTimeFormatOptions): string =>
    t.date(day * DAY, { ...style, timeZone: 'UTC' });
  let first = today() - ((today() + DAYS_AFTER_MONDAY) % WEEK) + WEEK - PAGE_DAYS;

  const invitation = t('Any past day can be played as practice');
  const span = (): string =>
    t('{from} to {to}', {
      from: dateOf(first, { day: 'numeric', month: 'short' }),
      to: dateOf(first + PAGE_DAYS - 1, { day: 'numeric', month: 'short', year: 'numeric' }),
    });
  const areaOf = (body: Rect): Rect => middleOf(body, body.w, 560);
  const gridOf = (area: Rect): Rect =>
    strip(area, MIN_TARGET + WEEKDAYS_HEIGHT, area.h - MIN_TARGET - WEEKDAYS_HEIGHT);

  function pageButton(way: number, area: Rect): Button {
    const rect = {
      x: way < 0 ? area.x : area.x + area.w - MIN_TARGET,
      y: area.y,
      w: MIN_TARGET,
      h: MIN_TARGET,
    };
    const [id, label] = way < 0 ? ['earlier', t('Earlier')] : ['later', t('Later')];
    const next = first + way * PAGE_DAYS;
    const activate = (): void => {
      first = next;
      ui.announce(span());
    };
    const icon = way < 0 ? 'ui/back' : 'ui/arrow';
    const plain = button(ui, { id, label, text: '', icon, rect, activate });
    return next <= today() ? plain : dimmed(ui, plain);
  }

  return pageScreen(ui, {
    name: 'calendar',
    heading: t('Past days'),
    spoken: invitation,
    focus: `day-${utcDate(world.now())}`,
    back,
    draw(body) {
      const area = areaOf(body);
      const { x } = centreOf(area);
      const style = { plain: true, size: MIN_TEXT, color: COLOR.mist, maxWidth: area.w - 160 };
      paint.text(span(), x, area.y + 20, { ...style, size: 26, color: COLOR.cream });
      paint.text(invitation, x, area.y + 48, style);
      for (let day = 0; day < WEEK; day++) {
        const place = centreOf(cell(strip(area, MIN_TARGET, WEEKDAYS_HEIGHT), WEEK, 1, day, 4));
        paint.text(dateOf(first + day, { weekday: 'short' }), place.x, place.y, style);
      }
    },
    buttons(body) {
      const area = areaOf(body);
      const count = Math.min(PAGE_DAYS, today() - first + 1);
      const days = Array.from({ length: count }, (_, index) =>
        dayButton(
          services,
          (first + index) * DAY,
          cell(gridOf(area), WEEK, WEEKS, index, 4),
          openDay,
        ),
      );
      return [...days, pageButton(-1, area), pageButton(1, area)];
    },
  });
}

function dayButton(
  { ui: { paint, t }, games, store, world }: CalendarServices,
  time: number,
  rect: Rect,
  openDay: Props['openDay'],
): Button {
  const date = utcDate(time);
  const daily = savedDaily(games, store.save, date);
  const medals = dailyGames(games)
    .filter(({ id }) => daily.results[id])
    .map((game) => dailyMedal(daily, game));
  const day = t.date(time, { dateStyle: 'long', timeZone: 'UTC' });
  const won = medals.flatMap((medal) => (medal ? [medalInWords(t, medal)] : []));
  const value = medals.length > 0 ? t.list([dailyPoints(t, daily), ...won]) : t('Not played');
  const isDone = medals.length === dailyGames(games).length;
  return {
    id: `day-${date}`,
    label: t('{label}: {value}', { label: day, value }),
    rect,
    activate: () => openDay(date),
    draw(look, focused) {
      const tone = date === utcDate(world.now()) ? 'gold' : isDone ? 'chosen' : 'plain';
      const face = drawFace(paint, rect, tone, look, focused);
      const { x, y } = centreOf(face);
      const perRow = face.w > 90 ? 5 : 3;
      const size = Math.min(22, (face.w - 8) / perRow);
      const number = t.number(new Date(time).getUTCDate());
      paint.text(number, x, medals.length > 0 ? face.y + 19 : y, { ...INK_TEXT, size: 25 });
      medals.forEach((medal, index) => {
        const row = Math.floor(index / perRow);
        const inRow = Math.min(perRow, medals.length - row * perRow);
        const across = (index % perRow) - (inRow - 1) / 2;
        drawMedal(paint, medal, x + across * size, face.y + 46 + row * size, size + 3);
      });
    },
  };
}
