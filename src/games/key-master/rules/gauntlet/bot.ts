// Like a person, a bot sees the cats late, thinks only a few steps ahead, now and then misses a
// turning, and cannot change its mind during a dash. Better ones want more cheese, and plan for it.
import { actionBit } from '../../../../sim/command.ts';
import { chance, createRandom } from '../../../../sim/random.ts';
import { createDelay, REACTION_TICKS, type Skill } from '../../../../sim/skill.ts';
import { seconds } from '../../../../sim/time.ts';
import type { Bot } from '../../../game.ts';
import { corridor, headingTo, indexOf, OPPOSITE } from '../../../maze/rules/grid.ts';
import { tileOf, type Heading } from '../../../maze/rules/grid.ts';
import { createHand } from '../../../maze/rules/steering.ts';
import { isAttacking } from '../chase/guard.ts';
import { isAsleep } from '../chase/state.ts';
import { strideAt } from '../chase/tuning.ts';
import { BOLDEST, WITS } from '../chase/wits.ts';
import { DASH_ACTION } from './dash.ts';
import { findLeap, wouldSprint } from './bot-dash.ts';
import { createSurvey } from './bot-goals.ts';
import { catsOf, type GauntletState } from './state.ts';
import { DASH, guardPaceOn, hunterOn } from './tuning.ts';
import { chooseWay, type Outlook, type Sighting } from './bot-way.ts';

interface Style extends Omit<Outlook, 'horizon'> {
  /** The chance of thinking of the dash when it would help. */
  readonly dashes: number;
}

const STYLES: Readonly<Record<Skill, Style>> = {
  novice: { greed: 5, dashes: 0.1, plans: false },
  regular: { greed: 10, dashes: 0.4, plans: false },
  expert: { greed: 30, dashes: 0.9, plans: true },
};

/** With less of the candle left, it forgets about cheese. */
const HURRY_TICKS = seconds(14);

export function createGauntletBot(skill: Skill, seed: number): Bot<GauntletState> {
  const wits = { ...WITS[skill], ...STYLES[skill] };
  const reaction = REACTION_TICKS[skill];
  const random = createRandom(seed, 'bot');
  const see = createDelay<Sighting[]>(reaction);
  const hand = createHand();
  const survey = createSurvey();
  let heading: Heading | undefined;
  let meansToDash = false;
  let [lateTicks, setbacks] = [0, 0];
  let [lastThought, lastScore] = ['', 0];

  return (state) => {
    const { maze, player, phase, score, candleTicks } = state;
    const seen = see(look(state, reaction));
    if (score !== lastScore || phase.kind !== 'chase') [setbacks, lastScore] = [0, score];
    if (phase.kind !== 'chase') {
      [heading, lastThought, lateTicks, meansToDash] = [undefined, '', 0, false];
      return hand(undefined);
    }
    if (meansToDash) {
      [meansToDash, lateTicks] = [false, DASH.ticks - 2];
      const command = hand(heading);
      return { ...command, held: command.held | actionBit(DASH_ACTION), press: DASH_ACTION };
    }
    if (lateTicks > 0) {
      lateTicks--;
      return hand(heading);
    }
    const cats = seen.map((cat) => [indexOf(maze, cat), cat.rest > 0, cat.lane.length]);
    const thought = [indexOf(maze, player), score, cats].join();
    if (thought === lastThought) return hand(heading);

    const horizon = Math.max(BOLDEST, wits.horizon - setbacks);
    const greed = candleTicks > HURRY_TICKS ? wits.greed : 1;
    const way = chooseWay(state, seen, survey, { horizon, greed, plans: wits.plans });
    const leap = findLeap(state, seen, way);
    const leaps = leap !== undefined && chance(random, wits.dashes);
    const wanted = leaps ? leap : way[0] && headingTo(tileOf(player), way[0]);
    const turnsBack = heading !== undefined && wanted === OPPOSITE[heading];
    if (turnsBack) setbacks++;
    const isTurn = heading !== undefined && wanted !== heading && !turnsBack;
    if (isTurn && chance(random, wits.fumble)) {
      lateTicks = reaction;
    } else {
      [heading, lastThought] = [wanted, thought];
      meansToDash = leaps || (wouldSprint(state, seen, way) && chance(random, wits.dashes));
    }
    return hand(heading);
  };
}

function look(state: GauntletState, reaction: number): Sighting[] {
  const { hunter, level, ways } = state;
  return catsOf(state).map((cat) => ({
    ...tileOf(cat),
    pace: cat === hunter ? hunterOn(level).pace : guardPaceOn(level),
    rest:
      isAsleep(cat) && 'ticksLeft' in cat.mind
        ? Math.max(0, cat.mind.ticksLeft - reaction) * strideAt(1)
        : 0,
    lane: 'beat' in cat && isAttacking(cat) ? corridor(ways.cat, cat, cat.heading) : [],
  }));
}
