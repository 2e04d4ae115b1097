// How a bot picks its way across a floor, from a look at the cats that is already out of date.
import { cheapest } from '../../../../sim/list.ts';
import type { Point } from '../../../../sim/vector.ts';
import { floorTiles, neighbour, OPPOSITE, sameTile } from '../../../maze/rules/grid.ts';
import { distanceField, findPath, type DistanceField } from '../../../maze/rules/paths.ts';
import { MARGIN } from '../chase/wits.ts';
import { costOfLeg, costOfRound, stopsFor, type Survey } from './bot-goals.ts';
import type { GauntletState } from './state.ts';

/** A cat as it was seen. */
export interface Sighting extends Point {
  /** Its speed, as a share of the mouse's. */
  readonly pace: number;
  /** The steps that the mouse can take before it stirs. */
  readonly rest: number;
  /** Where it is about to charge. */
  readonly lane: readonly Point[];
}

export interface Outlook {
  /** How many of its own steps it checks against where the cats could be by then. */
  readonly horizon: number;
  /** The furthest that it goes for cheese, in steps. */
  readonly greed: number;
  /** Whether it works out a whole round, to carry its chain to the door. */
  readonly plans: boolean;
}

/** In steps of detour. Without these a bot dithers between two ways of much the same length. */
const TURNING_BACK_TOLL = 4;
const CAT_TOLL = 14;
const LANE_TOLL = 5;

/** The tiles to a goal that looks safe, or else to wherever is furthest from the cats. */
export function chooseWay(
  state: GauntletState,
  seen: readonly Sighting[],
  survey: Survey,
  outlook: Outlook,
): Point[] {
  const { horizon } = outlook;
  const { ways, player } = state;
  const nearby = survey(ways.mouse, player);
  const cats = seen.map((cat) => ({
    pace: cat.pace,
    rest: cat.rest,
    steps: survey(ways.cat, cat),
  }));
  const isRisky = (tile: Readonly<Point>): boolean =>
    nearby(tile) <= horizon &&
    cats.some(({ steps, pace, rest }) => {
      // With a cat already inside the margin, any way that comes no nearer will have to do.
      const room = Math.min(MARGIN, steps(player) - 1);
      return steps(tile) <= Math.max(0, nearby(tile) - rest) * pace + room;
    });
  const safely = distanceField(ways.mouse, [player], isRisky);
  const fromCats = (tile: Readonly<Point>): number =>
    Math.min(CAT_TOLL, ...cats.map(({ steps }) => steps(tile)));
  const isInLane = (tile: Readonly<Point>): boolean =>
    seen.some(({ lane }) => lane.some((other) => sameTile(other, tile)));
  const behind = neighbour(player, OPPOSITE[player.heading]);
  const toll = (tile: Readonly<Point>): number => {
    if (safely(tile) === Infinity) return Infinity;
    if (fromCats(tile) === 0) return CAT_TOLL;
    const turnsBack = player.moving && sameTile(tile, behind);
    return (turnsBack ? TURNING_BACK_TOLL : 0) + (isInLane(tile) ? LANE_TOLL : 0);
  };
  const refuge = (): Point | undefined =>
    cheapest(floorTiles(ways.cat), (tile) =>
      safely(tile) <= horizon && !isInLane(tile) ? -fromCats(tile) : Infinity,
    );
  const target = chooseGoal(state, survey, safely, outlook) ?? refuge();
  return (target && findPath(ways.mouse, player, target, toll)) ?? [];
}

function chooseGoal(
  state: GauntletState,
  survey: Survey,
  steps: DistanceField,
  { greed, plans }: Outlook,
): Point | undefined {
  const stops = stopsFor(state, steps, greed);
  if (!plans) return cheapest(stops, steps);
  const { ticksLeft } = state.chain;
  return cheapest(
    stops,
    (stop) => costOfLeg(steps(stop), ticksLeft) + costOfRound(state, survey, stops, stop),
  );
}
