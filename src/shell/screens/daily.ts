import { cell, centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { formatPoints } from '../../games/kit/format.ts';
import type { Cabinet } from '../cabinet.ts';
import { dailyPlan } from '../plan.ts';
import { medalFor } from '../save/records.ts';
import type { Screen } from '../screen.ts';
import { nextRound, savedDaily, streakOf, type Daily } from '../sharing/daily.ts';
import { dailyLine, dailyTotal, scoreInWords } from '../sharing/lines.ts';
import { FANFARE, MENU_TUNE } from '../sounds.ts';
import { drawMedal, drawPicture, words } from '../ui/decor.ts';
import { inRow, middleOf, ROW, strip } from '../ui/layout.ts';
import { ShareBox } from '../ui/share-box.ts';
import { iconButton } from '../ui/widgets.ts';
import { menuScreen } from './menu.ts';
import { pageScreen } from './page.ts';
import { titleScreen } from './title.ts';

/** Opens the next round's title screen, or the day's card once all are played. */
export function continueDaily(cabinet: Cabinet, sofar: Daily): void {
  const { games, store } = cabinet;
  // Another tab may have played rounds first, and the first attempt is the one that counts.
  const daily = sofar.isPractice ? sofar : savedDaily(games, store.save, sofar.date);
  const game = nextRound(games, daily);
  cabinet.screens.go(
    game ? titleScreen(cabinet, dailyPlan(game, daily)) : dailyCardScreen(cabinet, daily),
  );
}

function dailyCardScreen(cabinet: Cabinet, daily: Daily): Screen {
  const { games, paint, screens } = cabinet;
  const streak = streakOf(games, cabinet.store.save, daily.date);
  const box = new ShareBox(cabinet, dailyLine(games, daily, streak, cabinet.world.publicAddress));
  const { total, speed } = dailyTotal(daily);
  const standing = daily.isPractice
    ? 'Practice does not count'
    : `${streak}-day streak. New rounds at midnight UTC`;
  const tally = `${scoreInWords(total, 'points', speed)}. ${standing}`;
  const rounds = games.map((game) => {
    const score = daily.results[game.id]?.score ?? 0;
    return { game, score, medal: medalFor('higher', game.daily.medals, score) };
  });
  const toMenu = (): void => screens.go(menuScreen(cabinet));
  const practise = (): void =>
    continueDaily(cabinet, { date: daily.date, isPractice: true, results: {} });
  const areaOf = (body: Rect): Rect => middleOf(body, body.w, 560);

  return pageScreen(cabinet, {
    name: 'daily',
    heading: `Daily Five, ${daily.date}`,
    spoken: `${rounds.map(({ game, score, medal }) => `${game.title} ${score}, ${medal ?? 'no'} medal.`).join(' ')} ${tally}.`,
    focus: 'share',
    tune: MENU_TUNE,
    back: toMenu,
    enter() {
      box.field.attach();
      cabinet.sound.play(FANFARE);
    },
    exit: () => box.field.remove(),
    draw(body) {
      const area = areaOf(body);
      const fieldHeight = cabinet.viewport.upright ? 124 : 84;
      const shelf = strip(area, 0, area.h - ROW - fieldHeight - 76);
      rounds.forEach(({ game, score, medal }, index) => {
        const place = cell(shelf, rounds.length, 1, index, 8);
        const { x } = centreOf(place);
        drawPicture(paint, game, 'poster', strip(place, 0, place.h - 62), 12);
        drawMedal(paint, medal, x, place.y + place.h - 66, 72);
        paint.text(formatPoints(score), x, place.y + place.h - 14, { size: 25, maxWidth: place.w });
      });
      words(paint, tally, { size: 24, color: COLOR.gold }, 2).draw(strip(area, shelf.h + 8, 46));
      box.field.place(strip(area, shelf.h + 62, fieldHeight), 20);
    },
    buttons(body) {
      const area = areaOf(body);
      return inRow(strip(area, area.h - ROW), [
        (rect) => box.button(rect),
        iconButton(cabinet, ['practice', 'Practice', 'ui/retry'], practise),
        iconButton(cabinet, ['menu', 'Menu', 'ui/home'], toMenu),
      ]);
    },
  });
}
