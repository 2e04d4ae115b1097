import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Game, GameOption } from '../../games/game.ts';
import { itemAt } from '../../sim/list.ts';
import type { Cabinet } from '../cabinet.ts';
import { optionKey } from '../plan.ts';
import type { Screen } from '../screen.ts';
import { words } from '../ui/decor.ts';
import { inColumns, middleOf, strip, type Placeable } from '../ui/layout.ts';
import { iconButton, choice } from '../ui/widgets.ts';
import { pageScreen } from './page.ts';

const RECORDS_NOTE = 'Records count at the default settings only.';

export function optionButton(cabinet: Cabinet, game: Game, option: GameOption): Placeable {
  const { id, label, choices } = option;
  return (rect) => {
    const current = cabinet.store.save.choices[optionKey(game, id)] ?? option.initial;
    return choice(cabinet, {
      id: `option-${id}`,
      label,
      rect,
      values: choices,
      value: choices.find(({ value }) => value === current) ?? itemAt(choices, 0),
      show: (shown) => `${shown.label}${shown.value === option.initial ? ' (default)' : ''}`,
      choose(chosen) {
        cabinet.store.update((save) => {
          save.choices[optionKey(game, id)] = chosen.value;
        });
        cabinet.announce(`${label}: ${chosen.label}`);
      },
    });
  };
}

const areaOf = (body: Rect): Rect => middleOf(body, body.w, 460);

/** The options that a game declares for itself. */
export function gameOptionsScreen(cabinet: Cabinet, game: Game): Screen {
  const restore = (): void => {
    cabinet.store.update(({ choices }) => {
      for (const { id, initial } of game.options) choices[optionKey(game, id)] = initial;
    });
    cabinet.announce('The defaults are back.');
  };
  return pageScreen(cabinet, {
    name: 'game-options',
    heading: `${game.title} rules`,
    spoken: RECORDS_NOTE,
    focus: `option-${game.options[0]?.id ?? ''}`,
    draw(body) {
      const { choices } = cabinet.store.save;
      const counts = game.options.every(
        ({ id, initial }) => (choices[optionKey(game, id)] ?? initial) === initial,
      );
      const note = `${RECORDS_NOTE} ${counts ? 'Yours will count.' : 'These are not the defaults.'}`;
      words(cabinet.paint, note, { size: 21, color: counts ? COLOR.mist : COLOR.orange }, 2).draw(
        strip(areaOf(body), 0, 60),
      );
    },
    buttons: (body) =>
      inColumns(strip(areaOf(body), 64, areaOf(body).h - 64), 2, [
        ...game.options.map((option) => optionButton(cabinet, game, option)),
        iconButton(cabinet, ['defaults', 'Defaults', 'ui/retry'], restore),
      ]),
  });
}
