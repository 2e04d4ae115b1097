// What the menu's cards say, worked out from the save.
import { centreOf, cell, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { hasMedals } from '../../games/absent.ts';
import type { Game, Mode } from '../../games/game.ts';
import { formatScore } from '../../games/kit/format.ts';
import { bestMedal, boardsOf, boardToShow, type Board } from '../save/boards.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Uses } from '../services.ts';
import { dailyGames, dailyMedal, streakOf, type Daily } from '../sharing/daily.ts';
import { dailyStanding } from '../sharing/lines.ts';
import { dailyName } from '../sharing/wording.ts';
import { drawPicture } from './decor.ts';
import { WINDOW_RADIUS, type Card } from './game-card.ts';
import type { Ui } from './ui.ts';

/** The best score, marked with its speed wherever that is in doubt, and each mode's best medal. */
export function gameCard({ ui, store }: Uses<'ui' | 'store'>, game: Game): Card {
  const { t, paint } = ui;
  const boardsIn = (mode: Mode): Board[] => boardsOf(store.save, game, mode).flat();
  const board = boardToShow(game.modes.flatMap(boardsIn), store.settings.speed);
  const best = board?.entries[0];
  let note = t('No score yet');
  if (best) {
    const values = { score: formatScore(best.score, board.scale.unit, t), speed: board.speed };
    const isPlain = board.speed === FULL_SPEED && store.settings.speed === FULL_SPEED;
    note = isPlain ? t('Best {score}', values) : t('Best {score} ({speed}%)', values);
  }
  return {
    title: t(game.title),
    color: game.color,
    note,
    medals: game.modes.filter(hasMedals).map(boardsIn).map(bestMedal),
    drawWindow: (window) => drawPicture(paint, game, 'poster', window, WINDOW_RADIUS),
  };
}

export function dailyCard(
  { ui, games, store }: Uses<'ui' | 'games' | 'store'>,
  daily: Daily,
): Card {
  const { t } = ui;
  const rounds = dailyGames(games);
  const streak = streakOf(games, store.save, daily.date);
  return {
    title: dailyName(t, games),
    color: COLOR.plum,
    note: dailyStanding(t, games, daily, streak),
    medals: rounds.map((game) => dailyMedal(daily, game)),
    drawWindow: (window) => drawDailyWindow(ui, rounds, window),
  };
}

/** A slice of every game. */
function drawDailyWindow({ paint }: Ui, games: readonly Game[], window: Rect): void {
  games.forEach((game, index) => {
    drawPicture(paint, game, 'poster', cell(window, games.length, 1, index), 6);
  });
  const { x, y } = centreOf(window);
  paint.oval(x, y, 36, 36, COLOR.gold, 4);
  paint.icon('ui/calendar', x, y, 44);
}
