// What a bot goes for next: the nearest thing that tempts it, or the first stop of a planned round.
import { cheapest } from '../../../../sim/list.ts';
import type { Point } from '../../../../sim/vector.ts';
import { indexOf, type Maze } from '../../../maze/rules/grid.ts';
import { distanceField, type DistanceField } from '../../../maze/rules/paths.ts';
import { strideAt } from '../chase/tuning.ts';
import type { GauntletState } from './state.ts';
import { CHAIN } from './tuning.ts';

/** The steps from a tile to every other. */
export type Survey = (maze: Maze, from: Readonly<Point>) => DistanceField;

/** In steps of detour: what a planner will pay to keep its chain. */
const BROKEN_CHAIN_TOLL = 15;

/** It remembers its answers, since a bot asks about the same few tiles many times a second. */
export function createSurvey(): Survey {
  const known = new WeakMap<Maze, DistanceField[]>();
  return (maze, from) => {
    const fields = known.get(maze) ?? [];
    known.set(maze, fields);
    return (fields[indexOf(maze, from)] ??= distanceField(maze, [from]));
  };
}

/** The cheese within `greed` steps, and the key. The door is for when there is nothing else. */
export function stopsFor(state: GauntletState, steps: DistanceField, greed: number): Point[] {
  const { cheese, key, door, hasKey } = state;
  const stops = [...cheese.filter((piece) => steps(piece) <= greed), ...(hasKey ? [] : [key])];
  return stops.length > 0 ? stops : [door];
}

/** What it costs to go on from `first` through all the stops, nearest first, and to the door. */
export function costOfRound(
  { ways, door }: Pick<GauntletState, 'ways' | 'door'>,
  survey: Survey,
  stops: readonly Point[],
  first: Point,
): number {
  const steps = survey(ways.mouse, first);
  const rest = stops.filter((stop) => stop !== first);
  const next = cheapest(rest, steps);
  const leg = costOfLeg(steps(next ?? door), CHAIN.ticks);
  return next ? leg + costOfRound({ ways, door }, survey, rest, next) : leg;
}

export function costOfLeg(steps: number, chainTicks: number): number {
  return steps + (steps > chainTicks * strideAt(1) ? BROKEN_CHAIN_TOLL : 0);
}
