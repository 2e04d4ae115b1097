// Bots drive a track before it can be sent, and their times set its medals.
import { itemAt } from '../../../sim/list.ts';
import { msg } from '../../../sim/message.ts';
import { SKILLS, type Skill } from '../../../sim/skill.ts';
import { seconds, TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Proof } from '../../editor.ts';
import type { Medals } from '../../game.ts';
import { createBot } from '../rules/bot.ts';
import { courseOf } from '../rules/courses.ts';
import { create, step } from '../rules/cup.ts';
import { courseFor } from '../rules/design-course.ts';
import { writeCode } from '../rules/design-code.ts';
import type { Design } from '../rules/design.ts';
import { USUAL_OPTIONS } from '../rules/options.ts';
import type { Kart } from '../rules/state.ts';
import { marksAt } from './check-road.ts';
import { problemsOf } from './check.ts';

const SEED = 1;
const TICKS_A_SLICE = 30;
const GIVE_UP = { stalled: seconds(8), inAll: seconds(600) };
/** Medals are rounded up to the first, and lie at least the second apart. */
const [MEDAL_STEP, MEDAL_GAP] = [seconds(0.1), seconds(0.5)];

/** One time trial. It returns the kart as it ended. */
function* trial(track: string, skill: Skill): Generator<number, Kart> {
  const state = create({
    seed: SEED,
    mode: 'time-trial',
    track,
    seats: ['player'],
    options: USUAL_OPTIONS,
  });
  const [bot, kart] = [createBot(skill, SEED, 0), itemAt(state.karts, 0)];
  const whole = courseOf(state).lapLength * state.settings.laps;
  const isStuck = (): boolean =>
    state.figures.longestStall > GIVE_UP.stalled || state.clock > GIVE_UP.inAll;
  for (let tick = 1; kart.finishedAt === null && !isStuck(); tick++) {
    step(state, [bot(state)]);
    const share = Math.max(0, kart.furthest.progress / whole);
    if (tick % TICKS_A_SLICE === 0) yield (SKILLS.indexOf(skill) + share) / SKILLS.length;
  }
  return kart;
}

/** From each skill's time, worst first. On a plain track the skills may tie, or even swap. */
function medalsFrom(times: readonly number[]): Medals {
  const rounded = times.map((ticks) => Math.ceil(ticks / MEDAL_STEP) * MEDAL_STEP);
  const [gold = 0, middle = 0, slowest = 0] = rounded.sort((a, b) => a - b);
  const silver = Math.max(middle, gold + MEDAL_GAP);
  return [Math.max(slowest, silver + MEDAL_GAP), silver, gold];
}

/** Yields how far it has come, from 0 to 1, every millisecond or so. */
export function* prove(design: Design): Generator<number, Proof> {
  const problems = problemsOf(design, courseFor(design));
  if (problems.length > 0) return { problems };
  const track = writeCode(design);
  const times: number[] = [];
  for (const skill of SKILLS) {
    const kart = yield* trial(track, skill);
    if (kart.finishedAt === null) {
      return { problems: marksAt(msg('The bots get stuck here. Clear the way.'), [kart]) };
    }
    times.push(kart.finishedAt);
  }
  const medals = medalsFrom(times);
  const lap = itemAt(times, SKILLS.indexOf('regular')) / Number(USUAL_OPTIONS.laps);
  const lapSeconds = Math.round((lap / TICKS_PER_SECOND) * 100) / 100;
  return { problems, proved: { code: writeCode(design, medals), medals, lapSeconds } };
}
