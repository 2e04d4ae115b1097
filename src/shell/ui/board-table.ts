import type { Button } from '../../framework/buttons.ts';
import type { Translate } from '../../framework/language.ts';
import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { hasMedals } from '../../games/absent.ts';
import type { Game } from '../../games/game.ts';
import { formatScore } from '../../games/kit/format.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { itemAt } from '../../sim/list.ts';
import { boardsOf, isPlayed, type Board } from '../save/boards.ts';
import type { Entry, Save } from '../save/format.ts';
import { medalFor } from '../save/records.ts';
import type { Kept } from '../save/run-library.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Store } from '../save/store.ts';
import { spokenAs } from '../sharing/wording.ts';
import { drawMedal } from './decor.ts';
import type { Ui } from './ui.ts';
import { drawFocusRing } from './widgets.ts';

/** Every mode and track at full speed, and at each slower speed that has been played. */
function boardsToOffer(save: Save, game: Game): Board[] {
  return game.modes
    .flatMap((mode) => boardsOf(save, game, mode).flat())
    .filter((board) => board.speed === FULL_SPEED || isPlayed(board));
}

/** The game, board and row that are shown. */
export class BoardSelection {
  boards: readonly Board[] = [];
  board: Board;
  place = 0;
  run: Kept | undefined;

  constructor(
    private readonly store: Store,
    public game: Game,
  ) {
    this.board = this.choose();
  }

  /** Without a key, the game's first board that has scores. */
  choose(key?: string, place = 0): Board {
    const boards = (this.boards = boardsToOffer(this.store.save, this.game));
    this.board =
      boards.find((one) => one.key === key) ?? boards.find(isPlayed) ?? itemAt(boards, 0);
    this.place = place;
    const entry = this.board.entries[place];
    this.run = entry && this.store.runs.recordRun(this.board.key, entry);
    return this.board;
  }
}

const dateOf = (t: Translate, { at }: Entry): string => t.date(at, { dateStyle: 'medium' });

function seedInWords(t: Translate, { known }: Entry): string {
  if (known === undefined) return '';
  return known ? t('Known seed') : t('Fresh seed');
}

export function entryInWords(t: Translate, { scale }: Board, entry: Entry): string {
  const values = { score: formatScore(entry.score, scale.unit, t), date: dateOf(t, entry) };
  return spokenAs(t('{score} on {date}', values), seedInWords(t, entry));
}

export function drawRow({ paint, t }: Ui, place: number, rect: Rect, color: string): void {
  paint.panel(inset(rect, 0, 2), color, 14, 0);
  paint.text(t.number(place + 1), rect.x + 24, centreOf(rect).y, {
    plain: true,
    color: COLOR.mist,
    size: 26,
  });
}

export function entryButton(ui: Ui, shown: BoardSelection, place: number, rect: Rect): Button {
  const { paint, t } = ui;
  const { board } = shown;
  const { better, medals, unit } = board.scale;
  const entry = itemAt(board.entries, place);
  const selected = place === shown.place;
  return {
    id: `entry-${place + 1}`,
    label: entryInWords(t, board, entry),
    rect,
    selected,
    activate: () => shown.choose(board.key, place),
    draw(look, focused) {
      const [{ y }, right, seed] = [centreOf(rect), rect.x + rect.w - 14, seedInWords(t, entry)];
      const small = { plain: true, size: MIN_TEXT, align: 'right', maxWidth: 116 } as const;
      drawRow(ui, place, rect, selected ? COLOR.plum : look === 'up' ? PLATE : COLOR.slate);
      if (focused) drawFocusRing(paint, inset(rect, 3, 5), 11);
      if (hasMedals(board.scale)) {
        drawMedal(paint, medalFor(better, medals, entry.score), rect.x + 66, y, 44);
      }
      const score = formatScore(entry.score, unit, t);
      paint.text(score, rect.x + 96, y, { size: 30, align: 'left', maxWidth: rect.w - 232 });
      paint.text(dateOf(t, entry), right, seed ? y - 11 : y, small);
      paint.text(seed, right, y + 12, { ...small, color: entry.known ? COLOR.sand : COLOR.mist });
    },
  };
}
