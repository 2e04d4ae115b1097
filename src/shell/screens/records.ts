import type { Button } from '../../framework/buttons.ts';
import { cell, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TARGET } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import type { Game } from '../../games/game.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { itemAt } from '../../sim/list.ts';
import { countMedals, isPlayed, type Board } from '../save/boards.ts';
import { inOrderOfPlay, TOP_COUNT } from '../save/records.ts';
import type { Kept } from '../save/run-library.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { dailyGames } from '../sharing/daily.ts';
import { atSpeed, modeInWords, spokenAs } from '../sharing/wording.ts';
import { BoardSelection, drawRow, entryButton, entryInWords } from '../ui/board-table.ts';
import { words } from '../ui/decor.ts';
import { gamePickers } from '../ui/game-picker.ts';
import { GAP, inRow, middleOf, strip, topSlot } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { drawProgressChart } from '../ui/progress-chart.ts';
import { scoreBlock } from '../ui/score-card.ts';
import type { Ui } from '../ui/ui.ts';
import { choice, iconButton } from '../ui/widgets.ts';

const TABLE_HEIGHT = TOP_COUNT * (MIN_TARGET + 2);
const TALLY_HEIGHT = 36;

interface Props {
  readonly first: Game | undefined;
  readonly watch: (run: Kept) => void;
  readonly race: (run: Kept) => void;
  readonly send: (run: Kept) => void;
  readonly openCalendar: () => void;
  readonly back: () => void;
}

export function recordsScreen(services: Uses<'ui' | 'games' | 'store'>, props: Props): Screen {
  const { ui, games, store } = services;
  const { paint, t } = ui;
  const shown = new BoardSelection(store, props.first ?? itemAt(games, 0));
  const nameOf = (board: Board): string =>
    atSpeed(t, modeInWords(t, shown.game, board), board.speed);

  /** Empty where no game has medals. */
  function tally(): string {
    const medals = countMedals(store.save, games);
    return medals.all > 0 ? t('{won} of {all} medals', medals) : '';
  }

  function boardInWords(): string {
    const { game, board } = shown;
    const rows = board.entries.map((entry) => entryInWords(t, board, entry));
    return spokenAs(
      t(game.title),
      nameOf(board),
      ...(isPlayed(board) ? rows : [t('No records yet')]),
    );
  }

  function show(game: Game, key?: string): void {
    shown.game = game;
    shown.choose(key);
    ui.announce(boardInWords());
  }

  const boardPicker = (rect: Rect): Button =>
    choice(ui, {
      id: 'board',
      label: t('Mode'),
      rect,
      values: shown.boards,
      value: shown.board,
      show: nameOf,
      choose: ({ key }) => show(shown.game, key),
    });

  return pageScreen(ui, {
    name: 'records',
    heading: t('Records'),
    spoken: spokenAs(tally(), boardInWords()),
    focus: games.length > 1 ? 'game' : 'board',
    back: props.back,
    refresh() {
      shown.choose(shown.board.key, shown.place);
    },
    draw(body) {
      const { board, place, run } = shown;
      const layout = arrange(ui.viewport, body);
      const runs = inOrderOfPlay(board.scale.better, [
        ...board.entries,
        ...(store.save.recent[board.key] ?? []),
      ]);
      for (let row = board.entries.length; row < TOP_COUNT; row++)
        drawRow(ui, row, layout.row(row), PLATE);
      if (tally()) scoreBlock(paint, tally(), 'gold', 26).draw(layout.tally);
      drawProgressChart(ui, board.scale, runs, board.entries[place], layout.chart);
      if (run) return;
      const note = isPlayed(board) ? t('This score has no run kept with it.') : t('No records yet');
      words(paint, note, { size: 20, color: COLOR.mist }, 2).draw(layout.actions);
    },
    buttons(body) {
      const { run, board, game } = shown;
      const layout = arrange(ui.viewport, body);
      const calendar = iconButton(
        ui,
        ['calendar', t('Past days'), 'ui/calendar'],
        props.openCalendar,
        { text: '' },
      );
      return [
        ...inRow(layout.pickers, [...gamePickers(services, game, show), boardPicker]),
        ...board.entries.map((_, place) => entryButton(ui, shown, place, layout.row(place))),
        ...(run ? runButtons(ui, props, run, layout.actions) : []),
        ...(dailyGames(games).length > 0 ? [calendar(topSlot(ui.viewport, -1))] : []),
      ];
    },
  });
}

function runButtons(ui: Ui, { watch, race, send }: Props, run: Kept, area: Rect): Button[] {
  const { t } = ui;
  return inRow(area, [
    iconButton(ui, ['watch', t('Watch'), 'ui/film'], () => watch(run)),
    iconButton(ui, ['race', t('Race it'), 'ui/ghost'], () => race(run)),
    iconButton(ui, ['challenge', t('Send'), 'ui/share'], () => send(run)),
  ]);
}

interface Layout extends Record<'pickers' | 'tally' | 'chart' | 'actions', Rect> {
  row(place: number): Rect;
}

function arrange({ upright }: Viewport, body: Rect): Layout {
  const area = middleOf(body, body.w, upright ? 780 : 440);
  const pickers = strip(area, 0, MIN_TARGET);
  const rest = strip(area, MIN_TARGET + GAP, area.h - MIN_TARGET - GAP);
  const [left, right] = [cell(rest, 2, 1, 0, GAP), cell(rest, 2, 1, 1, GAP)];
  const table = strip(upright ? rest : left, 0, TABLE_HEIGHT);
  const side = upright
    ? strip(rest, TABLE_HEIGHT + 6, rest.h - TABLE_HEIGHT - 6)
    : strip(right, 0, TABLE_HEIGHT);
  return {
    pickers,
    row: (place) => cell(table, 1, TOP_COUNT, place, 2),
    actions: strip(side, 0, MIN_TARGET),
    chart: strip(side, MIN_TARGET + GAP, side.h - MIN_TARGET - GAP - TALLY_HEIGHT),
    tally: strip(side, side.h - TALLY_HEIGHT + 4, TALLY_HEIGHT - 4),
  };
}
