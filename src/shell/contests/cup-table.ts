// A cup's points and order. Points belong to a seat, whoever sits in it.
import type { Translate } from '../../framework/language.ts';
import type { Game } from '../../games/game.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { SEATS } from '../../games/kit/seats.ts';
import { itemAt } from '../../sim/list.ts';
import type { Standing } from '../cup.ts';

const POINTS_BY_PLACE = [5, 3, 2, 1];

export interface CupRound {
  readonly game: Game;
  readonly seatPlaces: readonly number[];
  readonly isDouble: boolean;
}

type Tally = Omit<Standing, 'place'>;

/** Seats that tie share the points of the places that they fill, rounded down. */
function pointsFor({ seatPlaces, isDouble }: CupRound, seat: number): number {
  const place = itemAt(seatPlaces, seat);
  const sharers = seatPlaces.filter((other) => other === place).length;
  const pot = POINTS_BY_PLACE.slice(place - 1, place - 1 + sharers).reduce((a, b) => a + b, 0);
  return Math.floor(pot / sharers) * (isDouble ? 2 : 1);
}

function tallyOf(rounds: readonly CupRound[], seat: number): Tally {
  const roundPlaces = rounds.map(({ seatPlaces }) => itemAt(seatPlaces, seat));
  const earned = rounds.map((round) => pointsFor(round, seat));
  const points = earned.reduce((sum, some) => sum + some, 0);
  return { seat, points, gained: earned.at(-1) ?? 0, roundPlaces };
}

function timesPlaced({ roundPlaces }: Tally, place: number): number {
  return roundPlaces.filter((one) => one === place).length;
}

/** The latest round in which two seats took different places, or -1. */
function decider(a: Tally, b: Tally): number {
  return a.roundPlaces.findLastIndex((place, round) => place !== b.roundPlaces[round]);
}

/** Negative where `a` is ahead: by points, then by rounds won, then by the latest round that differs. */
function compare(a: Tally, b: Tally): number {
  const round = decider(a, b);
  if (round < 0) return 0;
  return (
    b.points - a.points ||
    timesPlaced(b, 1) - timesPlaced(a, 1) ||
    itemAt(a.roundPlaces, round) - itemAt(b.roundPlaces, round)
  );
}

/** From first to last. Seats that nothing tells apart share a place. */
export function standingsAfter(rounds: readonly CupRound[]): Standing[] {
  const tallies = SEATS.map((_, seat) => tallyOf(rounds, seat)).sort(compare);
  return tallies.map((tally) => {
    return { ...tally, place: 1 + tallies.filter((other) => compare(other, tally) < 0).length };
  });
}

/** Why the highest pair that is level on points stands as it does. */
export function tieNote(t: Translate, rounds: readonly CupRound[]): string {
  const rows = standingsAfter(rounds);
  const index = rows.findIndex(({ points }, at) => points === rows[at + 1]?.points);
  if (index < 0) return '';
  const [ahead, behind] = [itemAt(rows, index), itemAt(rows, index + 1)];
  const names = { name: seatName(ahead.seat, t), other: seatName(behind.seat, t) };
  const level = rows
    .filter(({ place }) => place === ahead.place)
    .map(({ seat }) => seatName(seat, t));
  if (level.length > 1) return t('{names} are level in every round', { names: t.list(level) });
  if (timesPlaced(ahead, 1) > timesPlaced(behind, 1)) {
    return t('Level on points: {name} won more rounds than {other}', names);
  }
  const game = t(itemAt(rounds, decider(ahead, behind)).game.title);
  return t('Level on points: {name} beat {other} at {game}', { ...names, game });
}
