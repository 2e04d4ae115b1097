import { msg } from '../../../sim/message.ts';
import { seconds } from '../../../sim/time.ts';
import type { GameOption, Setup } from '../../game.ts';

function option(
  id: string,
  label: string,
  initial: string,
  labels: Readonly<Record<string, string>>,
): GameOption {
  const choices = Object.entries(labels).map(([value, text]) => ({ value, label: text }));
  return { id, label, choices, initial };
}

/** A time trial has no bots and no events, so their options must not cost it its records. */
function againstRivals(choice: GameOption): GameOption {
  return { ...choice, modes: ['cup', 'race', 'wild-cup'] };
}

/** The mean calm between events, in seconds. Zero turns them off. */
const CALM_SECONDS: Readonly<Record<string, number>> = { off: 0, rare: 16, normal: 7, frantic: 1 };

export const OPTIONS: readonly GameOption[] = [
  againstRivals(
    option('bots', msg('Bot skill'), 'regular', {
      novice: msg('Novice'),
      regular: msg('Regular'),
      expert: msg('Expert'),
    }),
  ),
  option('laps', msg('Laps'), '3', { 1: '1', 2: '2', 3: '3', 5: '5', 7: '7' }),
  againstRivals(
    option('event-frequency', msg('Event frequency'), 'normal', {
      off: msg('Never'),
      rare: msg('Rare'),
      normal: msg('Normal'),
      frantic: msg('Frantic'),
    }),
  ),
  againstRivals(
    option('event-duration', msg('Event duration'), '7', {
      4: msg('4 s'),
      7: msg('7 s'),
      10: msg('10 s'),
      15: msg('15 s'),
    }),
  ),
  option('coin-duration', msg('Coin duration'), '15', {
    5: msg('5 s'),
    10: msg('10 s'),
    15: msg('15 s'),
    30: msg('30 s'),
  }),
  option('coin-respawn', msg('Coin respawn'), '30', {
    5: msg('5 s'),
    15: msg('15 s'),
    30: msg('30 s'),
    60: msg('60 s'),
  }),
];

export const USUAL_OPTIONS = Object.fromEntries(OPTIONS.map(({ id, initial }) => [id, initial]));

export interface Settings {
  readonly laps: number;
  /** Zero when there are no events. */
  readonly calmTicks: number;
  readonly eventTicks: number;
  readonly coinTicks: number;
  readonly respawnTicks: number;
}

export function readSettings({ mode, options }: Pick<Setup, 'mode' | 'options'>): Settings {
  const frequency = mode === 'time-trial' ? 'off' : (options['event-frequency'] ?? 'off');
  return {
    laps: Number(options.laps),
    calmTicks: seconds(CALM_SECONDS[frequency] ?? 0),
    eventTicks: seconds(Number(options['event-duration'])),
    coinTicks: seconds(Number(options['coin-duration'])),
    respawnTicks: seconds(Number(options['coin-respawn'])),
  };
}

/** Whether a time trial ran at the default options, the only ones for which it has medals. */
export function isStandard(settings: Settings): boolean {
  const { laps, coinTicks, respawnTicks } = readSettings({
    mode: 'time-trial',
    options: USUAL_OPTIONS,
  });
  return (
    settings.laps === laps &&
    settings.coinTicks === coinTicks &&
    settings.respawnTicks === respawnTicks
  );
}
