import { itemAt } from '../../../sim/list.ts';
import type { Summary } from '../../game.ts';
import { formatClock, ordinal } from '../../kit/format.ts';
import { scoredKart, standings } from '../rules/scoring.ts';
import type { State } from '../rules/state.ts';
import { TRACKS } from '../rules/tracks.ts';
import { resultOf, seatName, timeOf } from './cast.ts';

export function summarise(state: State): Summary {
  const { mode, players, tallies, figures, track } = state;
  const kart = scoredKart(state);
  const { points, coins, smashed, places } = itemAt(tallies, kart.seat);
  const order = standings(state);
  const winner = seatName(state, itemAt(order, 0));
  const place = order.indexOf(kart.seat) + 1;
  const prize = mode === 'cup' ? 'the cup' : `at the ${TRACKS[track].label}`;
  const laps = figures.playerLaps;
  const haul = [
    ['Best lap', laps.length > 0 ? formatClock(Math.min(...laps)) : 'None'],
    ['Smashed', String(smashed)],
    ['Coins', String(coins)],
  ] as const;

  // A round of the Daily Five can end before the flag.
  if (places.length === 0) {
    return {
      headline: 'Time up!',
      detail: `You were running ${ordinal(kart.place)}.`,
      figures: haul,
    };
  }
  if (mode === 'time-trial') {
    return { headline: 'Finish!', detail: `Against the clock ${prize}.`, figures: haul };
  }
  if (players.length > 1) {
    return {
      headline: `${winner} wins!`,
      picture: 'poster',
      detail: `${seatName(state, itemAt(order, order.length - 1))} would like a rematch.`,
      figures: order.map((seat) => [seatName(state, seat), resultOf(state, seat)]),
    };
  }
  return {
    headline: place > 1 ? `${ordinal(place)} place` : mode === 'cup' ? 'Champion!' : 'You win!',
    picture: place === 2 ? 'poster' : undefined,
    detail: `${place > 1 ? winner : 'You'} won ${prize}.`,
    figures: [mode === 'cup' ? ['Cup points', String(points)] : ['Time', timeOf(kart)], ...haul],
  };
}
