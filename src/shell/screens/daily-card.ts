import { cell, centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Game } from '../../games/game.ts';
import type { Offer } from '../round.ts';
import type { Medal } from '../save/records.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { dailyGames, dailyMedal, streakOf, utcDate, type Daily } from '../sharing/daily.ts';
import { dailyLine, dailyPoints, streakInWords } from '../sharing/lines.ts';
import { dayInWords, medalInWords, spokenAs } from '../sharing/wording.ts';
import { FANFARE, MENU_TUNE } from '../sounds.ts';
import { drawMedal, drawPicture, words } from '../ui/decor.ts';
import { inRow, middleOf, ROW, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { ShareBox } from '../ui/share-box.ts';
import type { Ui } from '../ui/ui.ts';
import { iconButton, offerButton } from '../ui/widgets.ts';

/** Any wider, and it would be cropped to a sliver. */
const WIDEST_POSTER = 300;

interface Props {
  readonly daily: Daily;
  readonly practise: () => void;
  readonly openToday: () => void;
  readonly openCalendar: () => void;
  readonly home: Offer;
}

interface RoundResult {
  readonly game: Game;
  readonly score: number;
  readonly medal: Medal | undefined;
}

/** A finished day. */
export function dailyCardScreen(
  services: Uses<'ui' | 'page' | 'games' | 'store' | 'world'>,
  props: Props,
): Screen {
  const { ui, games, store, world } = services;
  const { t } = ui;
  const { daily, home } = props;
  const streak = streakOf(games, store.save, daily.date);
  const box = new ShareBox(services, dailyLine({ t, games, world }, daily, streak));
  const rounds = dailyGames(games).map((game): RoundResult => {
    const score = daily.results[game.id]?.score ?? 0;
    return { game, score, medal: dailyMedal(daily, game) };
  });
  const isPast = (): boolean => daily.date < utcDate(world.now());

  function tally(): string {
    const values = { points: dailyPoints(t, daily), streak: streakInWords(t, streak) };
    if (daily.isPractice) return t('{points}. Practice does not count', values);
    return isPast()
      ? t.plural(
          "{points}. {streak}. Today's round is ready",
          "{points}. {streak}. Today's rounds are ready",
          rounds.length,
          values,
        )
      : t.plural(
          '{points}. {streak}. A new round at midnight UTC',
          '{points}. {streak}. New rounds at midnight UTC',
          rounds.length,
          values,
        );
  }

  const inWords = ({ game, score, medal }: RoundResult): string =>
    spokenAs(t('{label}: {value}', { label: t(game.title), value: score }), medalInWords(t, medal));
  const areaOf = (body: Rect): Rect => middleOf(body, body.w, 560);
  return pageScreen(ui, {
    name: 'daily',
    heading: dayInWords(t, games, daily.date),
    spoken: spokenAs(...rounds.map(inWords), tally()),
    focus: 'share',
    tune: MENU_TUNE,
    back: home.choose,
    enter() {
      box.field.attach();
      ui.sound.play(FANFARE);
    },
    exit: () => box.field.remove(),
    onCover: () => box.field.remove(),
    onReturn: () => box.field.attach(),
    draw(body) {
      const area = areaOf(body);
      const fieldHeight = ui.viewport.upright ? 124 : 84;
      const shelf = strip(area, 0, area.h - ROW - fieldHeight - 76);
      drawShelf(ui, rounds, shelf);
      words(ui.paint, tally(), { size: 24, color: COLOR.gold }, 2).draw(
        strip(area, shelf.h + 8, 46),
      );
      box.field.place(strip(area, shelf.h + 62, fieldHeight), 20);
    },
    buttons(body) {
      const area = areaOf(body);
      const today = iconButton(ui, ['today', t('Today'), 'ui/play'], props.openToday, {
        tone: 'urgent',
      });
      return inRow(strip(area, area.h - ROW), [
        box.button,
        ...(isPast() ? [today] : []),
        iconButton(ui, ['practice', t('Practice'), 'ui/retry'], props.practise),
        iconButton(ui, ['calendar', t('Past days'), 'ui/calendar'], props.openCalendar),
        offerButton(ui, home),
      ]);
    },
  });
}

function drawShelf({ paint, t }: Ui, rounds: readonly RoundResult[], shelf: Rect): void {
  const row = middleOf(shelf, rounds.length * WIDEST_POSTER);
  rounds.forEach(({ game, score, medal }, index) => {
    const place = cell(row, rounds.length, 1, index, 8);
    const { x } = centreOf(place);
    drawPicture(paint, game, 'poster', strip(place, 0, place.h - 62), 12);
    drawMedal(paint, medal, x, place.y + place.h - 66, 72);
    paint.text(t.number(score), x, place.y + place.h - 14, { size: 25, maxWidth: place.w });
  });
}
