import type { Game } from '../../games/game.ts';
import type { Uses } from '../services.ts';
import type { Placeable } from './layout.ts';
import { choice } from './widgets.ts';

export function gamePicker(
  { ui, games }: Uses<'ui' | 'games'>,
  value: Game,
  choose: (game: Game) => void,
): Placeable {
  const { t } = ui;
  const show = ({ title }: Game): string => t(title);
  return (rect) =>
    choice(ui, { id: 'game', label: t('Game'), rect, values: games, value, show, choose });
}
