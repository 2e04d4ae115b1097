// What the view remembers between ticks, so that it can draw between them and play out the ending.
import { clamp, lerp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { Trail } from '../../kit/trail.ts';
import type { Player, Rival, State } from '../rules/state.ts';
import { RACE, STEERING_SPEED } from '../rules/tuning.ts';
import { followWrecks, type Wrecks } from './wrecks.ts';

const MAX_LEAN = 0.2;
const COAST_DRAG = { wreck: 0.93, flag: 0.99 } as const;

/** Ticks by which all that a crash throws has come to rest. */
const LONG_AGO = RACE.spinTicks;

/** It comes to rest exactly, since a sprite that is turned at all costs three times as much. */
export function leanToward(lean: number, wanted: number): number {
  const next = lerp(lean, wanted, 0.3);
  return Math.abs(next) < 0.01 ? 0 : next;
}

export function isWrecked({ endedBy, race }: State): boolean {
  return endedBy !== null && !race;
}

/** For a view that begins in mid-run, and so never saw the crash. */
function crashAgeOf(state: State): number {
  const { phase } = state.player;
  if (isWrecked(state)) return LONG_AGO;
  // The crash's own tick counts as the first.
  return phase.kind === 'spinning' ? RACE.spinTicks - phase.ticksLeft + 1 : Infinity;
}

/** A racing car's place on the track: y is its distance. */
class RacerMotion {
  /** Radians. */
  lean = 0;
  private readonly trail: Trail;

  constructor({ x, distance }: Player | Rival) {
    this.trail = new Trail({ x, y: distance });
  }

  follow({ x, distance }: Player | Rival, coasted: number): void {
    const steering = clamp((x - this.trail.at(1).x) / STEERING_SPEED, -1, 1);
    this.lean = leanToward(this.lean, steering * MAX_LEAN);
    this.trail.follow({ x, y: distance + coasted });
  }

  at(alpha: number): Point {
    return this.trail.at(alpha);
  }
}

export class Motion {
  readonly player: RacerMotion;
  readonly rivals: readonly RacerMotion[];
  ghost: RacerMotion | undefined;
  /** Units a tick. Once the run is over it dies away, and the whole field slows with it. */
  speed: number;
  /** Ticks since the player's latest crash. */
  crashAge: number;
  wrecks: Wrecks;
  /** False while the rules stand still: in the ready moment, or after the end. */
  stepped = false;
  private lastTick: number;
  private coasted = 0;
  private beats: readonly [before: number, now: number];

  constructor(state: State) {
    this.lastTick = state.tick;
    this.speed = state.endedBy ? 0 : state.player.speed;
    this.crashAge = crashAgeOf(state);
    const wreckAge = Math.min(this.crashAge, LONG_AGO);
    this.wrecks = followWrecks(new Map(), state.traffic, state.player.x, wreckAge);
    this.player = new RacerMotion(state.player);
    this.rivals = state.race?.rivals.map((rival) => new RacerMotion(rival)) ?? [];
    this.beats = [state.traffic.clock, state.traffic.clock];
  }

  tick(state: State, ghost: State | undefined): void {
    const { player, traffic, race, endedBy } = state;
    this.speed = endedBy ? this.speed * COAST_DRAG[race ? 'flag' : 'wreck'] : player.speed;
    if (endedBy) this.coasted += this.speed;
    this.stepped = state.tick !== this.lastTick;
    this.lastTick = state.tick;
    if (this.stepped || endedBy) this.crashAge++;
    this.beats = [this.beats[1], traffic.clock];
    this.player.follow(player, this.coasted);
    race?.rivals.forEach((rival, index) => this.rivals[index]?.follow(rival, this.coasted));
    this.ghost = ghost && (this.ghost ?? new RacerMotion(ghost.player));
    if (ghost) this.ghost?.follow(ghost.player, this.coasted);

    this.wrecks = followWrecks(this.wrecks, traffic, player.x);
  }

  beatAt(alpha: number): number {
    return lerp(...this.beats, alpha);
  }

  /** Speed as a share of a race's top speed. The endless road goes beyond 1. */
  get effort(): number {
    return this.speed / RACE.topSpeed;
  }
}
