import type { Button } from '../../framework/buttons.ts';
import { cell, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { GamePick } from '../cup.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { drawPicture } from '../ui/decor.ts';
import { drawCard, WINDOW_RADIUS } from '../ui/game-card.ts';
import { GAP, middleOf, ROW, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { drawBunting } from '../ui/party-decor.ts';
import type { Ui } from '../ui/ui.ts';
import { iconButton } from '../ui/widgets.ts';

const LARGEST_CARD = { w: 280, h: 330 };

interface Props {
  readonly picks: () => readonly GamePick[];
  readonly back: () => void;
}

export function cupGamesScreen({ ui }: Uses<'ui'>, { picks, back }: Props): Screen {
  const { t } = ui;
  return pageScreen(ui, {
    name: 'cup-games',
    heading: t('Which games?'),
    spoken: t('Press a game to put it in the cup or take it out.'),
    focus: 'done',
    back,
    draw: () => drawBunting(ui),
    buttons(body) {
      const all = picks();
      const area = middleOf(body, body.w, ui.viewport.upright ? 860 : 460);
      const room = strip(area, 8, area.h - ROW - 2 * GAP - 8);
      const columns = ui.viewport.upright ? 2 : all.length;
      const rows = Math.ceil(all.length / columns);
      const grid = middleOf(room, columns * LARGEST_CARD.w, rows * LARGEST_CARD.h);
      const done = iconButton(ui, ['done', t('Done'), 'ui/tick'], back, { tone: 'gold' });
      return [
        ...all.map((pick, index) => pickButton(ui, pick, cell(grid, columns, rows, index, 16))),
        done(middleOf(strip(area, area.h - ROW), 300)),
      ];
    },
  });
}

function pickButton(ui: Ui, { game, isIn, toggle }: GamePick, rect: Rect): Button {
  const { paint, t } = ui;
  const title = t(game.title);

  function drawWindow(window: Rect): void {
    drawPicture(paint, game, 'poster', window, WINDOW_RADIUS);
    if (!isIn) {
      paint.panel(window, '#1b1530c0', WINDOW_RADIUS, 0);
      return;
    }
    const [x, y] = [window.x + window.w - 24, window.y + 24];
    paint.oval(x, y, 19, 19, COLOR.lime, 3);
    paint.icon('ui/tick', x, y, 26);
  }

  const note = isIn ? t('In the cup') : t('Left out');
  const card = { title, note, color: isIn ? game.color : COLOR.slate, medals: [], drawWindow };
  return {
    id: `pick-${game.id}`,
    label: title,
    selected: isIn,
    rect,
    activate() {
      if (!toggle()) ui.notify(t('A cup needs at least one game.'));
    },
    draw: (look, focused) => drawCard(paint, card, rect, look, focused),
  };
}
