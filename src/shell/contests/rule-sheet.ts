import type { Game } from '../../games/game.ts';
import type { Picker } from '../round.ts';
import type { Save } from '../save/format.ts';
import type { RuleSheet, Venue } from './contest.ts';

const optionKey = (game: Game, option: string): string => `${game.id}/option/${option}`;

export function savedOptions({ choices }: Save, game: Game): Record<string, string> {
  return Object.fromEntries(game.options.map(({ id }) => [id, choices[optionKey(game, id)] ?? '']));
}

/** Changes `options` in place, and saves each change for later visits. */
export function ruleSheet(
  { store, t }: Venue,
  game: Game,
  options: Record<string, string>,
): RuleSheet {
  function choose(id: string, value: string): void {
    options[id] = value;
    store.update(({ choices }) => {
      choices[optionKey(game, id)] = value;
    });
  }

  const pickers = (): (Picker & { initial: string })[] =>
    game.options.map(({ id, label, choices, initial }) => ({
      id: `option-${id}`,
      label: t(label),
      initial,
      choices: choices.map(({ value, label: name }) => ({
        value,
        label: value === initial ? t('{choice} (default)', { choice: t(name) }) : t(name),
      })),
      value: choices.find(({ value }) => value === options[id])?.value ?? initial,
      choose: (value) => choose(id, value),
    }));

  return {
    game,
    pickers,
    areDefault: () => pickers().every(({ value, initial }) => value === initial),
    restore() {
      for (const { id, initial } of game.options) choose(id, initial);
    },
  };
}
