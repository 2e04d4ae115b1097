import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Game, Mode } from '../../games/game.ts';
import { formatScore } from '../../games/kit/format.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { medalsOf } from '../../games/setup.ts';
import { itemAt } from '../../sim/list.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Entry } from '../save/format.ts';
import { MEDAL_NAMES, medalFor, recordKey, TOP_COUNT } from '../save/records.ts';
import { FULL_SPEED, SETTING_VALUES } from '../save/settings.ts';
import type { Screen } from '../screen.ts';
import { modeInWords, speedMark } from '../sharing/lines.ts';
import { drawMedal } from '../ui/decor.ts';
import { GAP, inRow, middleOf, ROW, strip } from '../ui/layout.ts';
import { scoreBlock } from '../ui/score-card.ts';
import { choice } from '../ui/widgets.ts';
import { gameChooser } from './controls.ts';
import { pageScreen } from './page.ts';

/** One top five. */
interface Board {
  readonly name: string;
  readonly mode: Mode;
  readonly track: string | null;
  readonly entries: readonly Entry[];
}

/** Every mode and track at full speed, and at each slower speed that has been played. */
function boardsOf({ store }: Cabinet, game: Game): Board[] {
  return [...SETTING_VALUES.speed].reverse().flatMap((speed) =>
    game.modes.flatMap((mode) =>
      (mode.tracks ?? [{ id: null }]).flatMap(({ id: track }) => {
        const at = { mode: mode.id, track };
        const entries = store.save.records[recordKey(game, at, speed)] ?? [];
        const name = `${modeInWords(game, at)}${speedMark(speed)}`;
        return speed === FULL_SPEED || entries.length > 0 ? [{ name, mode, track, entries }] : [];
      }),
    ),
  );
}

function dateOf({ at }: Entry): string {
  return new Date(at).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
}

function boardInWords(game: Game, { name, mode, entries }: Board): string {
  const rows = entries.map(
    (entry) => `${formatScore(entry.score, mode.ranking.unit)} on ${dateOf(entry)}`,
  );
  return `${game.title}, ${name}: ${rows.join('; ') || 'no records yet'}.`;
}

export function recordsScreen(cabinet: Cabinet): Screen {
  const { paint } = cabinet;
  let game = itemAt(cabinet.games, 0);
  let boards = boardsOf(cabinet, game);
  let board = itemAt(boards, 0);

  function showBoard(chosen: Board): void {
    board = chosen;
    cabinet.announce(boardInWords(game, board));
  }

  function showGame(chosen: Game): void {
    game = chosen;
    boards = boardsOf(cabinet, game);
    showBoard(itemAt(boards, 0));
  }

  function drawRow(place: number, row: Rect): void {
    const { ranking } = board.mode;
    const entry = board.entries[place];
    const { y } = centreOf(row);
    const faint = { plain: true, color: COLOR.mist };
    paint.panel(row, place === 0 && entry ? COLOR.plum : PLATE, 14, 0);
    paint.text(`${place + 1}`, row.x + 28, y, { ...faint, size: 26 });
    if (!entry) return;
    drawMedal(
      paint,
      medalFor(ranking.better, medalsOf(board.mode, board.track), entry.score),
      row.x + 80,
      y,
      44,
    );
    paint.text(formatScore(entry.score, ranking.unit), row.x + 116, y, { size: 30, align: 'left' });
    paint.text(dateOf(entry), row.x + row.w - 20, y, { ...faint, size: 21, align: 'right' });
  }

  const areaOf = (body: Rect): Rect => middleOf(body, 700, 580);
  return pageScreen(cabinet, {
    name: 'records',
    heading: 'Records',
    spoken: boardInWords(game, board),
    focus: 'game',
    draw(body) {
      const area = areaOf(body);
      const table = strip(area, ROW + GAP, area.h - ROW - GAP - 58);
      for (let place = 0; place < TOP_COUNT; place++)
        drawRow(place, cell(table, 1, TOP_COUNT, place, 6));
      medalsOf(board.mode, board.track).forEach((needed, index) => {
        const text = formatScore(needed, board.mode.ranking.unit);
        const place = cell(
          inset(strip(area, area.h - 50, 50), 10, 0),
          MEDAL_NAMES.length,
          1,
          index,
        );
        scoreBlock(paint, text, MEDAL_NAMES[index], 30).draw(place);
      });
    },
    buttons: (body) =>
      inRow(strip(areaOf(body), 0), [
        gameChooser(cabinet, game, showGame),
        (rect) =>
          choice(cabinet, {
            id: 'board',
            label: 'Mode',
            rect,
            values: boards,
            value: board,
            show: ({ name }) => name,
            choose: showBoard,
          }),
      ]),
  });
}
