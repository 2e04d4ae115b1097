import { NO_PRESS } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import { createRandom, pick, shuffled, type Random } from '../../../sim/random.ts';
import type { ChasePhase, NightState, ZombieEvent } from './state.ts';
import { currentTrick, isDodged, pursuerStride, scheduleTricks } from './tricks.ts';
import type { TrickMoment } from './tricks.ts';
import { CHASES, KEYS, MUDDY_KEYS, NIGHT, POINTS } from './tuning.ts';

export function createNight(seed: number): NightState {
  return {
    mode: 'night',
    seed,
    phase: chasePhase(seed, 0),
    ...startingLine(seed, 0),
    steps: 0,
    wrongPresses: 0,
    ticks: 0,
    streak: 0,
    bestStreak: 0,
    escapes: 0,
    dodges: 0,
    score: 0,
    caughtBy: null,
  };
}

export function multiplierOf(streak: number): number {
  return Math.min(POINTS.maxMultiplier, 1 + Math.floor(streak / POINTS.streakPerLevel));
}

export function stepNight(state: NightState, press: number): ZombieEvent[] {
  const { phase } = state;
  if (phase.kind === 'chase') return stepChase(state, phase, press);
  if (phase.kind !== 'breather' || ++phase.age < NIGHT.breatherTicks) return [];
  state.phase = chasePhase(state.seed, state.chase);
  return [{ kind: 'chase' }];
}

/** Never the same key twice running, so the preview always has a key of its own to stand on. */
export function anotherKey(random: Random, key: number): number {
  const others = KEYS.filter((other) => other !== key);
  return pick(random, others);
}

type StartingLine = Pick<
  NightState,
  'chase' | 'lead' | 'key' | 'nextKey' | 'keyStream' | 'muddy' | 'offBalance'
>;

function startingLine(seed: number, chase: number): StartingLine {
  const keyStream = createRandom(seed, 'keys', chase);
  const key = pick(keyStream, KEYS);
  const nextKey = anotherKey(keyStream, key);
  return { chase, lead: NIGHT.startLead, key, nextKey, keyStream, muddy: [], offBalance: false };
}

function chasePhase(seed: number, chase: number): ChasePhase {
  const trickStream = createRandom(seed, 'tricks', chase);
  const tricks = scheduleTricks(itemAt(CHASES, chase), trickStream);
  return { kind: 'chase', age: 0, tricks, trickStream };
}

function stepChase(state: NightState, phase: ChasePhase, press: number): ZombieEvent[] {
  // The press comes first: it answers what the screen showed before this tick.
  const events = press === NO_PRESS ? [] : takePress(state, press);
  const stumbled = press !== NO_PRESS && state.offBalance;
  phase.age++;
  const moment = currentTrick(state);
  if (moment?.age === 0) events.push(beginStage(state, phase, moment));
  state.lead -= pursuerStride(itemAt(CHASES, state.chase), moment);

  if (state.lead <= 0) {
    const trick = moment?.stage === 'strike' && !isDodged(moment.trick) ? moment.trick.kind : null;
    state.caughtBy = stumbled ? 'stumble' : (trick ?? 'pace');
    state.lead = 0;
    state.phase = { kind: 'caught' };
    events.push({ kind: 'caught' });
  } else if (phase.age >= NIGHT.chaseTicks) {
    events.push(...reachGate(state));
  }
  return events;
}

function takePress(state: NightState, key: number): ZombieEvent[] {
  if (key !== state.key) {
    state.lead -= state.offBalance ? NIGHT.sprawlSteps : NIGHT.stumbleSteps;
    state.offBalance = true;
    state.streak = 0;
    state.wrongPresses++;
    return [{ kind: 'wrong', key }];
  }
  state.offBalance = false;
  if (!state.muddy.includes(key)) return takeStep(state);
  state.muddy = state.muddy.filter((other) => other !== key);
  return [{ kind: 'wipe', key }];
}

function takeStep(state: NightState): ZombieEvent[] {
  const multiplier = multiplierOf(state.streak);
  const points = POINTS.step * multiplier;
  const events: ZombieEvent[] = [{ kind: 'step', key: state.key, points }];
  state.lead = Math.min(NIGHT.maxLead, state.lead + 1);
  state.score += points;
  state.steps++;
  state.streak++;
  state.bestStreak = Math.max(state.bestStreak, state.streak);
  state.key = state.nextKey;
  state.nextKey = anotherKey(state.keyStream, state.key);

  const moment = currentTrick(state);
  if (moment?.stage === 'warning') moment.trick.answers++;
  if (multiplierOf(state.streak) > multiplier) {
    events.push({ kind: 'multiplier', value: multiplier + 1 });
  }
  return events;
}

function beginStage(state: NightState, phase: ChasePhase, moment: TrickMoment): ZombieEvent {
  const { trick, stage } = moment;
  if (stage === 'strike' && isDodged(trick)) {
    const points = POINTS.dodge * multiplierOf(state.streak);
    state.score += points;
    state.dodges++;
    return { kind: 'dodge', points };
  }
  if (stage === 'strike' && trick.kind === 'mud') {
    // Mud spares the two keys that the player's fingers are already on their way to.
    const spared = [state.key, state.nextKey, ...state.muddy];
    const targets = shuffled(phase.trickStream, KEYS).filter((key) => !spared.includes(key));
    state.muddy.push(...targets.slice(0, MUDDY_KEYS));
  }
  return { kind: stage, trick: trick.kind };
}

function reachGate(state: NightState): ZombieEvent[] {
  state.escapes++;
  const dawn = state.escapes === CHASES.length;
  const points =
    POINTS.escape * state.escapes + POINTS.lead * Math.floor(state.lead) + (dawn ? POINTS.dawn : 0);
  state.score += points;
  const gate: ZombieEvent = { kind: 'gate', points };
  if (dawn) {
    state.phase = { kind: 'escaped' };
    return [gate, { kind: 'escaped' }];
  }
  Object.assign(state, startingLine(state.seed, state.chase + 1));
  state.phase = { kind: 'breather', age: 0 };
  return [gate];
}
