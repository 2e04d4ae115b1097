import type { Game } from '../../games/game.ts';
import type { Uses } from '../services.ts';
import type { Placeable } from './layout.ts';
import { choice } from './widgets.ts';

/** None where there is only one game. */
export function gamePickers(
  { ui, games }: Uses<'ui' | 'games'>,
  value: Game,
  choose: (game: Game) => void,
): Placeable[] {
  const { t } = ui;
  const show = ({ title }: Game): string => t(title);
  const picker: Placeable = (rect) =>
    choice(ui, { id: 'game', label: t('Game'), rect, values: games, value, show, choose });
  return games.length > 1 ? [picker] : [];
}
