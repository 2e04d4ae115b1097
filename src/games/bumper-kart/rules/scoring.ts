import { itemAt } from '../../../sim/list.ts';
import { msg } from '../../../sim/message.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Outcome } from '../../game.ts';
import type { ChaosKind, Kart, State, Tally } from './state.ts';
import { DAILY_TICKS, POINTS_BY_PLACE, RACE, SCORE } from './tuning.ts';

/** The seats by cup points. The latest race settles a tie. */
export function standings({ tallies }: State): number[] {
  const latest = ({ places }: Tally): number => places.at(-1) ?? 0;
  return tallies
    .map((tally, seat) => ({ tally, seat }))
    .sort((a, b) => b.tally.points - a.tally.points || latest(a.tally) - latest(b.tally))
    .map(({ seat }) => seat);
}

/** The kart whose score is the run's: the first player's. */
export function scoredKart({ karts, players }: State): Kart {
  return itemAt(karts, players[0] ?? 0);
}

/** Whether the first player is home first, though the others may still be driving. */
export function hasWonRace(state: State): boolean {
  const { finishedAt, place } = scoredKart(state);
  return finishedAt !== null && place === 1;
}

export function score(state: State): number {
  const { seat, finishedAt, place } = scoredKart(state);
  if (state.mode === 'time-trial') return finishedAt ?? state.clock;
  const { points, coins, smashed } = itemAt(state.tallies, seat);
  // A place is certain as soon as the kart is home, though points are only awarded at the flag.
  const isDue = finishedAt !== null && state.phase.name === 'racing';
  const due = isDue ? itemAt(POINTS_BY_PLACE, place - 1) : 0;
  return (points + due) * SCORE.perPoint + coins * SCORE.perCoin + smashed * SCORE.perSmash;
}

/** Distance and time count too, since the round may end before the flag. */
export function dailyScore(state: State): number {
  const { checkpoints, finishedAt } = scoredKart(state);
  const ticksLeft = finishedAt === null ? 0 : DAILY_TICKS - RACE.countdown - finishedAt;
  const timeBonus = Math.round(
    (Math.max(0, ticksLeft) * SCORE.dailyPerSecondLeft) / TICKS_PER_SECOND,
  );
  return score(state) + checkpoints * SCORE.dailyPerCheckpoint + timeBonus;
}

/** Figures that name no seat are the first player's. */
export interface KartOutcome extends Outcome, Readonly<Tally> {
  readonly place: number;
  readonly bestLapSeconds: number;
  readonly meanLapSeconds: number;
  readonly timesLapped: number;
  /** Over all karts. */
  readonly unfinished: number;
  readonly longestStallSeconds: number;
  readonly shoves: number;
  /** In each race, and in the median one. */
  readonly leadChanges: readonly number[];
  readonly medianLeadChanges: number;
  readonly events: readonly ChaosKind[];
  readonly eventKinds: number;
}

export function outcome(state: State): KartOutcome | undefined {
  if (!state.over) return undefined;
  const { seat } = scoredKart(state);
  const { leadChanges, events, longestStall, unfinished, lapped, shoves } = state.figures;
  const laps = state.figures.playerLaps.map((ticks) => ticks / TICKS_PER_SECOND);
  const order = standings(state);
  return {
    won: state.players.includes(itemAt(order, 0)),
    score: score(state),
    ...(state.players.length > 1 && { unranked: msg('Shared races set no records.') }),
    ...itemAt(state.tallies, seat),
    place: order.indexOf(seat) + 1,
    ...(order.length > 1 && {
      seatPlaces: state.karts.map((kart) => order.indexOf(kart.seat) + 1),
    }),
    bestLapSeconds: laps.length > 0 ? Math.min(...laps) : 0,
    meanLapSeconds: laps.reduce((mean, lap) => mean + lap / laps.length, 0),
    timesLapped: lapped.length,
    unfinished,
    longestStallSeconds: longestStall / TICKS_PER_SECOND,
    shoves,
    leadChanges,
    medianLeadChanges: itemAt(
      [...leadChanges].sort((a, b) => a - b),
      Math.floor(leadChanges.length / 2),
    ),
    events,
    eventKinds: new Set(events).size,
  };
}
