import { SKILLS } from '../../../sim/skill.ts';
import { seconds } from '../../../sim/time.ts';
import type { GameOption, Setup } from '../../game.ts';

function numbers(
  id: string,
  label: string,
  values: number[],
  initial: number,
  unit = ' s',
): GameOption {
  const choices = values.map((value) => ({ value: String(value), label: `${value}${unit}` }));
  return { id, label, choices, initial: String(initial) };
}

function words(id: string, label: string, values: readonly string[], initial: string): GameOption {
  const choices = values.map((value) => ({
    value,
    label: value.charAt(0).toUpperCase() + value.slice(1),
  }));
  return { id, label, choices, initial };
}

/** A time trial has no bots and no events, so their options must not cost it its records. */
function againstRivals(option: GameOption): GameOption {
  return { ...option, modes: ['cup', 'race'] };
}

/** The mean calm between events, in seconds. Zero turns them off. */
const CALM_SECONDS: Readonly<Record<string, number>> = { off: 0, rare: 16, normal: 7, frantic: 1 };

export const OPTIONS: readonly GameOption[] = [
  againstRivals(words('bots', 'Bot skill', SKILLS, 'regular')),
  numbers('laps', 'Laps', [1, 2, 3, 5, 7], 3, ''),
  againstRivals(words('event-frequency', 'Event frequency', Object.keys(CALM_SECONDS), 'normal')),
  againstRivals(numbers('event-duration', 'Event duration', [4, 7, 10, 15], 7)),
  numbers('coin-duration', 'Coin duration', [5, 10, 15, 30], 15),
  numbers('coin-respawn', 'Coin respawn', [5, 15, 30, 60], 30),
];

export interface Settings {
  readonly laps: number;
  /** Zero when there are no events. */
  readonly calmTicks: number;
  readonly eventTicks: number;
  readonly coinTicks: number;
  readonly respawnTicks: number;
}

export function readSettings({ mode, options }: Setup): Settings {
  const frequency = mode === 'time-trial' ? 'off' : (options['event-frequency'] ?? 'off');
  return {
    laps: Number(options.laps),
    calmTicks: seconds(CALM_SECONDS[frequency] ?? 0),
    eventTicks: seconds(Number(options['event-duration'])),
    coinTicks: seconds(Number(options['coin-duration'])),
    respawnTicks: seconds(Number(options['coin-respawn'])),
  };
}
