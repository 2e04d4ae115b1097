// A chase's tricks are timetabled when it starts, so what is under way follows from its age alone.
import { nextInt, type Random } from '../../../sim/random.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Trick, ZombieState } from './state.ts';
import { DODGE_STEPS, LUNGE_STEPS, NIGHT, QUIET_TICKS, TRICKS, type Chase } from './tuning.ts';

export interface TrickMoment {
  readonly trick: Trick;
  readonly stage: 'warning' | 'strike';
  /** Ticks into the stage, and the stage's length. */
  readonly age: number;
  readonly length: number;
}

export function scheduleTricks({ tricks }: Chase, random: Random): Trick[] {
  const share = Math.floor((NIGHT.chaseTicks - QUIET_TICKS) / tricks.length);
  return tricks.map((kind, index) => {
    const slack = share - TRICKS[kind].warningTicks - TRICKS[kind].strikeTicks;
    return { kind, startsAt: QUIET_TICKS + index * share + nextInt(random, slack), answers: 0 };
  });
}

export function currentTrick(state: ZombieState): TrickMoment | undefined {
  if (state.mode !== 'night' || state.phase.kind !== 'chase') return undefined;
  for (const trick of state.phase.tricks) {
    const { warningTicks, strikeTicks } = TRICKS[trick.kind];
    const age = state.phase.age - trick.startsAt;
    if (age < 0 || age >= warningTicks + strikeTicks) continue;
    return age < warningTicks
      ? { trick, stage: 'warning', age, length: warningTicks }
      : { trick, stage: 'strike', age: age - warningTicks, length: strikeTicks };
  }
  return undefined;
}

export function isDodged({ kind, answers }: Trick): boolean {
  return kind === 'lunge' && answers >= DODGE_STEPS;
}

/** The next key is not shown. */
export function isVeiled(state: ZombieState): boolean {
  const moment = currentTrick(state);
  return moment?.trick.kind === 'veil' && moment.stage === 'strike';
}

/** The steps that the pursuer gains in one tick. */
export function pursuerStride(chase: Chase, moment: TrickMoment | undefined): number {
  const stride = chase.stepsPerSecond / TICKS_PER_SECOND;
  if (!moment) return stride;
  const { trick, stage, length } = moment;
  if (stage === 'warning') return stride * TRICKS[trick.kind].warningPace;
  if (trick.kind === 'lunge' && !isDodged(trick)) return LUNGE_STEPS / length;
  return stride * TRICKS[trick.kind].strikePace;
}
