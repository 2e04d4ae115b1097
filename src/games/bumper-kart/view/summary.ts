import { ENGLISH, type Translate } from '../../../framework/language.ts';
import { itemAt } from '../../../sim/list.ts';
import { msg, msgAs } from '../../../sim/message.ts';
import type { Summary } from '../../game.ts';
import { formatClock, formatPlace, formatPlacing, formatScore } from '../../kit/format.ts';
import { timeTrialMedals } from '../medals.ts';
import { isStandard } from '../rules/options.ts';
import { scoredKart } from '../rules/scoring.ts';
import type { State } from '../rules/state.ts';
import { finalOrder, isTied, nameOf, resultOf, timeOf } from './characters.ts';

/** For bronze, silver and gold. */
const PRAISE = [msg('Good time!'), msg('Great time!'), msg('Flying!')];

function haulOf(state: State, t: Translate): Summary['figures'] {
  const { coins, smashed } = itemAt(state.tallies, scoredKart(state).seat);
  const laps = state.figures.playerLaps;
  return [
    [
      t('Best lap'),
      laps.length > 0 ? formatClock(Math.min(...laps), 2, t) : t(msgAs('None', 'best lap')),
    ],
    [t('Smashed'), t.number(smashed)],
    [t('Coins'), t.number(coins)],
  ];
}

/** Only a time that earns a medal is praised, or shown a trophy. */
function timeTrial(state: State, t: Translate): Summary {
  const time = scoredKart(state).finishedAt ?? Infinity;
  const medals = isStandard(state.settings) ? timeTrialMedals(state.track) : [];
  const praise = PRAISE[medals.findLastIndex((needed) => time <= needed)];
  const laps = state.figures.playerLaps.map((lap) => formatScore(lap, 'time', t));
  return {
    headline: praise ? t(praise) : t('Finished'),
    detail:
      laps.length > 3
        ? t.plural('You drove {count} lap.', 'You drove {count} laps.', laps.length)
        : t.plural('A lap of {times}.', 'Laps of {times}.', laps.length, { times: t.list(laps) }),
    picture: praise ? 'won' : 'lost',
    figures: haulOf(state, t),
  };
}

function whoWon(state: State, t: Translate): string {
  const winner = itemAt(finalOrder(state), 0);
  const [name, onTie] = [nameOf(winner, t), isTied(state, winner)];
  if (winner === scoredKart(state).seat && state.players.length === 1) {
    if (onTie) return t('The last race broke a tie: you won the cup.');
    return state.mode === 'cup' ? t('You won the cup.') : t('You won the race.');
  }
  if (onTie) return t('The last race broke a tie: {name} won the cup.', { name });
  return state.mode === 'cup'
    ? t('{name} won the cup.', { name })
    : t('{name} won the race.', { name });
}

function shared(state: State, t: Translate): Summary {
  const order = finalOrder(state);
  const winner = itemAt(order, 0);
  const last = nameOf(itemAt(order, order.length - 1), t);
  return {
    headline: t('{name} wins!', { name: nameOf(winner, t) }),
    picture: 'won',
    detail: isTied(state, winner)
      ? whoWon(state, t)
      : t('{name} would like a rematch.', { name: last }),
    figures: order.map((seat) => [nameOf(seat, t), resultOf(state, seat, t)]),
  };
}

/** The flag fell, or the daily round's time ran out, with the kart still on the road. */
function notHome(state: State, t: Translate): Summary {
  const { place, lapTimes } = scoredKart(state);
  const isCutOff = state.phase.name === 'racing';
  const where = { place: formatPlace(place, t), lap: lapTimes.length + 1 };
  return {
    headline: isCutOff ? t('Time up!') : t('Did not finish'),
    detail: isCutOff ? t('You were running {place}, on lap {lap}.', where) : whoWon(state, t),
    picture: 'lost',
    figures: haulOf(state, t),
  };
}

/** It also sums up a daily round that time cuts off: won, placed or still driving. */
export function summarise(state: State, t = ENGLISH): Summary {
  const kart = scoredKart(state);
  const isCup = state.mode === 'cup';
  if (state.mode === 'time-trial') return timeTrial(state, t);
  if (state.players.length > 1) return shared(state, t);
  if (!isCup && kart.finishedAt === null) return notHome(state, t);
  const place = finalOrder(state).indexOf(kart.seat) + 1;
  const triumph = isCup ? t('Champion!') : t('You win!');
  const { points } = itemAt(state.tallies, kart.seat);
  return {
    headline: place > 1 ? formatPlacing(place, t) : triumph,
    picture: place > 1 ? 'lost' : 'won',
    detail: whoWon(state, t),
    figures: [
      isCup ? [t('Cup points'), t.number(points)] : [t('Time'), timeOf(kart, t)],
      ...haulOf(state, t),
    ],
  };
}
