// Turns the rules' few numbers into a moving scene: eased steps, postures, gates and entrances.
import { easeInOut, easeOut } from '../../../framework/ease.ts';
import { lerp, progress } from '../../../sim/math.ts';
import type { Stage } from '../../view.ts';
import type { ZombieEvent, ZombieState } from '../rules/state.ts';
import { currentTrick } from '../rules/tricks.ts';
import { NIGHT } from '../rules/tuning.ts';
import { chaseOf, costumeOf, dangerOf, isDawn, leadOf } from './chase.ts';
import { COSTUMES } from './costumes.ts';
import { blend, chasePosture, DEVOUR, RAGE, WALK, type Posture } from './poses.ts';
import type { Figure, Scene } from './scene.ts';

/** Ticks into a breather, or into an ending. */
export const TIMING = {
  slam: 24,
  leave: 80,
  rise: 140,
  risen: 205,
  bite: 52,
  crumble: 50,
} as const;

/** A gate starts this far behind the player's back, shuts this far in front, and is left far away. */
const GATE_DEPTH = { start: 3, shut: 2.5, left: 24 } as const;
/** The pounce carries the pursuer past the place where the player is caught, up to the eye. */
const POUNCE_DEPTH = -2.2;
/** Close enough to watch it crumble. */
const DAWN_DEPTH = 3;
const EASING = 0.2;
const GAIT_PER_STEP = Math.PI;
/** An ending that was over before the view was made is shown this many ticks on, at rest. */
const ENDED_AGE = 100;
/** The chase in which the shambler brings company. */
const CROWD_CHASE = 6;
const CROWD = [
  { across: -0.36, behind: 1.6, costume: { ...COSTUMES.digger, head: COSTUMES.skeleton.head } },
  { across: 0.38, behind: 2.4, costume: { ...COSTUMES.skeleton, head: COSTUMES.digger.head } },
] as const;

/** A gate that has been passed, and who was left behind it. Places are in steps along the road. */
interface Gate {
  readonly at: number;
  readonly chase: number;
  readonly pursuerFrom: number;
  age: number;
}

export class Animator {
  /** Ticks since the phase last changed. */
  phaseAge = 0;
  private phase: ZombieState['phase']['kind'];
  private goal = 0;
  private travel = 0;
  private lead: number;
  private before: { travel: number; lead: number };
  private posture: Posture;
  private gate: Gate | undefined;

  constructor(
    private readonly stage: Pick<Stage, 'calm'>,
    state: ZombieState,
  ) {
    this.phase = state.phase.kind;
    this.lead = leadOf(state);
    this.before = { travel: 0, lead: this.lead };
    this.posture = this.wantedPosture(state);
    this.catchUp(state);
  }

  /** Plays a breather or an ending that is already under way, unseen, up to the present. */
  private catchUp(state: ZombieState): void {
    const { phase } = state;
    if (phase.kind === 'chase') return;
    if (phase.kind !== 'caught' && !isDawn(state)) this.passGate(Math.max(0, chaseOf(state) - 1));
    const age = phase.kind === 'breather' ? phase.age : ENDED_AGE;
    for (let tick = 0; tick <= age; tick++) this.advance(state, tick);
  }

  /** The gap as it is shown, which eases after the true one. */
  get shownLead(): number {
    return this.lead;
  }

  /** How far the view is through a step: 0 at rest, about 1 as it begins. */
  get stride(): number {
    return Math.min(1, Math.abs(this.goal - this.travel));
  }

  onEvent({ kind }: ZombieEvent, state: ZombieState): void {
    if (kind === 'step') this.goal++;
    if (state.mode === 'classic') {
      if (kind === 'escaped') this.passGate(0);
    } else if (kind === 'wrong') {
      this.goal -= NIGHT.stumbleSteps;
    } else if (kind === 'gate' && state.phase.kind === 'breather') {
      this.passGate(state.chase - 1);
    }
  }

  /** The player dashes through a gate, which shuts on the pursuer of `chase`. */
  passGate(chase: number): void {
    const at = this.travel + GATE_DEPTH.start;
    this.gate = {
      at: this.stage.calm ? this.travel - GATE_DEPTH.shut : at,
      chase,
      pursuerFrom: this.travel - this.lead,
      age: 0,
    };
  }

  /** Needed even while the picture is frozen, or an ending would be drawn at the chase's age. */
  notePhase({ phase }: ZombieState): void {
    if (phase.kind !== this.phase) this.phaseAge = 0;
    this.phase = phase.kind;
  }

  tick(state: ZombieState): void {
    const { phase } = state;
    const age = phase.kind === this.phase ? this.phaseAge + 1 : 0;
    // A breather keeps the rules' own time, which stands still in a ready moment.
    this.advance(state, phase.kind === 'breather' ? phase.age : age);
  }

  private advance(state: ZombieState, age: number): void {
    this.phase = state.phase.kind;
    this.phaseAge = age;
    this.before = { travel: this.travel, lead: this.lead };
    if (this.gate) this.runFrom(this.gate);
    this.travel = lerp(this.travel, this.goal, EASING);
    this.lead = lerp(this.lead, this.wantedLead(state), isDawn(state) ? EASING / 3 : EASING);
    this.posture = blend(this.posture, this.wantedPosture(state), 0.18);
  }

  scene(state: ZombieState, alpha: number, clock: number): Scene {
    const travel = lerp(this.before.travel, this.travel, alpha);
    const depth = lerp(this.before.lead, this.lead, alpha);
    const figures: Figure[] = [];
    const sunk = this.sunk(state, this.phaseAge + alpha);
    if (sunk < 1 || isDawn(state)) {
      const gait = (travel - depth) * GAIT_PER_STEP;
      figures.push(
        ...withCrowd(chaseOf(state), { depth, posture: this.posture, gait, clock, sunk }),
      );
    }
    if (!this.gate) return { travel, clock, figures };

    const { at, chase, pursuerFrom, age } = this.gate;
    const arrival = easeInOut((age + alpha) / 46);
    const place = lerp(pursuerFrom, at - 0.7, arrival);
    const posture = blend(WALK, RAGE, arrival);
    const gait = arrival * 4 * GAIT_PER_STEP;
    figures.push(...withCrowd(chase, { depth: travel - place, posture, gait, clock, sunk: 0 }));
    const shut = progress(age + alpha, TIMING.slam - 12, TIMING.slam);
    return { travel, clock, figures, gate: { depth: travel - at, shut: shut * shut } };
  }

  private runFrom(gate: Gate): void {
    const run = (age: number): number =>
      (GATE_DEPTH.start + GATE_DEPTH.shut) * easeOut(age / TIMING.slam) +
      GATE_DEPTH.left * easeInOut(progress(age, TIMING.leave, TIMING.rise));
    if (!this.stage.calm) this.goal += run(gate.age + 1) - run(gate.age);
    else if (gate.age >= TIMING.rise) this.gate = undefined;
    gate.age++;
  }

  private wantedLead(state: ZombieState): number {
    if (this.stage.calm) return leadOf(state);
    if (state.phase.kind === 'caught') return POUNCE_DEPTH;
    return isDawn(state) ? DAWN_DEPTH : leadOf(state);
  }

  private sunk(state: ZombieState, age: number): number {
    if (isDawn(state)) return easeInOut(progress(age, TIMING.crumble, TIMING.crumble + 45));
    if (state.phase.kind === 'escaped') return 1;
    if (state.phase.kind !== 'breather') return 0;
    return 1 - easeInOut(progress(age, TIMING.rise, TIMING.risen));
  }

  private wantedPosture(state: ZombieState): Posture {
    if (state.phase.kind === 'caught') return DEVOUR;
    if (state.phase.kind === 'chase') return chasePosture(currentTrick(state), dangerOf(state));
    return this.phaseAge < TIMING.risen ? { ...RAGE, raise: 1 } : WALK;
  }
}

/** A chase's pursuer, and any company that it brings. */
export function withCrowd(chase: number, lead: Omit<Figure, 'costume' | 'across'>): Figure[] {
  const crowd = chase === CROWD_CHASE ? CROWD : [];
  return [
    { ...lead, across: 0, costume: costumeOf(chase) },
    ...crowd.map(({ across, behind, costume }) => ({
      ...lead,
      across,
      costume,
      depth: lead.depth + behind,
      gait: lead.gait + behind,
      clock: lead.clock + behind * 40,
    })),
  ];
}
