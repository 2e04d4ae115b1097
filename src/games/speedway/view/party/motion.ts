// What the pack's view remembers between ticks, so that it can draw between them.
import { clamp, lerp } from '../../../../sim/math.ts';
import { Trail } from '../../../kit/trail.ts';
import type { Pack, Racer } from '../../rules/party/state.ts';
import { HEAT } from '../../rules/party/tuning.ts';
import { RACE, STEERING_SPEED } from '../../rules/tuning.ts';
import { leanToward } from '../motion.ts';
import { followWrecks, type Wrecks } from '../wrecks.ts';

const LEAN = { steering: 0.2, most: 0.42 } as const;
/** Farther than any shove moves a car in a tick: it has come back for a new heat. */
const TELEPORT = 60;
/** Ticks by which a car that was struck has come to rest. */
const SETTLED = 40;
export const GAIN_TICKS = 50;

class RacerMotion {
  /** Radians. */
  lean = 0;
  /** In the picture's axes, where y runs down. */
  readonly trail: Trail;
  /** Where it was wrecked, if this view saw that. */
  wreckX: number | undefined;
  /** Points won lately. They ride with the car and add up, where floating ones would pile up. */
  gain = { points: 0, age: GAIN_TICKS };

  constructor({ x, y }: Racer) {
    this.trail = new Trail({ x, y: -y }, TELEPORT);
  }

  win(points: number): void {
    this.gain = { points: points + (this.gain.age < GAIN_TICKS ? this.gain.points : 0), age: 0 };
  }

  follow({ x, y }: Racer): void {
    this.gain.age++;
    this.trail.follow({ x, y: -y });
    const speed = this.trail.at(1).x - this.trail.at(0).x;
    const lean = clamp((speed / STEERING_SPEED) * LEAN.steering, -LEAN.most, LEAN.most);
    this.lean = leanToward(this.lean, lean);
  }
}

export class PackMotion {
  readonly racers: readonly RacerMotion[];
  wrecks: Wrecks;
  /** Speed as a share of a race's top speed. */
  effort = 0;
  /** False while the rules stand still: in the ready moment, or after the end. */
  stepped = false;
  /** Ticks since the round ended. The road rolls on meanwhile. */
  overAge = 0;
  private lastTick: number;
  private beats: readonly [before: number, now: number];
  private distances: readonly [before: number, now: number];

  constructor(pack: Pack) {
    this.racers = pack.racers.map((racer) => new RacerMotion(racer));
    this.lastTick = pack.tick;
    this.beats = [pack.traffic.clock, pack.traffic.clock];
    this.distances = [pack.distance, pack.distance];
    this.wrecks = followWrecks(new Map(), pack.traffic, 0, SETTLED);
  }

  tick(pack: Pack): void {
    const speed = pack.pace * HEAT.speed;
    this.stepped = pack.tick !== this.lastTick;
    this.lastTick = pack.tick;
    if (pack.phase.kind === 'over') this.overAge++;
    this.effort = speed / RACE.topSpeed;
    this.beats = [this.beats[1], pack.traffic.clock];
    this.distances = [this.distances[1], pack.distance + this.overAge * speed];
    for (const racer of pack.racers) this.racers[racer.seat]?.follow(racer);
    this.wrecks = followWrecks(this.wrecks, pack.traffic, 0);
  }

  beatAt(alpha: number): number {
    return lerp(...this.beats, alpha);
  }

  distanceAt(alpha: number): number {
    return lerp(...this.distances, alpha);
  }
}
