import { itemAt } from '../sim/list.ts';
import { placesOf } from '../sim/places.ts';
import { peopleIn } from '../sim/seats.ts';
import type { PointRules, Rules } from './game.ts';

/** Only the state reaches `score` and `outcome`, so it has to carry the people's seats. */
type Seated<State> = State & { readonly playerSeats: readonly number[] };

export function completeRules<State, Event>(
  rules: Rules<State, Event> | PointRules<State, Event>,
): Rules<State, Event> {
  if ('outcome' in rules) return rules;
  const score = (state: Seated<State>): number =>
    itemAt(rules.points(state), state.playerSeats[0] ?? 0);
  return {
    create: (setup) => ({ ...rules.create(setup), playerSeats: peopleIn(setup) }),
    step: (state, commands) => rules.step(state, commands),
    score,
    outcome(state: Seated<State>) {
      if (!rules.isOver(state)) return undefined;
      const seatPoints = [...rules.points(state)];
      if (seatPoints.length === 1) return { won: false, score: score(state) };
      const seatPlaces = placesOf(seatPoints);
      const won = state.playerSeats.some((seat) => seatPlaces[seat] === 1);
      return { won, score: score(state), seatPlaces, seatPoints };
    },
  };
}
