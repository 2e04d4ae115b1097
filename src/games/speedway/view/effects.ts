// The picture, the sound and the words for everything that happens.
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import { seconds, TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { throwConfetti } from '../../kit/confetti.ts';
import { panOf, playCue, type Cue, type Words } from '../../kit/cue.ts';
import { formatPlace, formatPlacing } from '../../kit/format.ts';
import type { Banner } from '../../kit/hud.ts';
import { Juice } from '../../kit/juice.ts';
import { NewBest } from '../../kit/new-best.ts';
import type { Stage } from '../../view.ts';
import { yAt } from '../rules/course.ts';
import { scoreOf, type Car, type Event, type Race, type State } from '../rules/state.ts';
import { NEAR_MISS, RACE, ROAD } from '../rules/tuning.ts';
import { isOnPodium } from '../summary.ts';
import { CRASH, DUST, LOST_WHEELS, SCRAPE, SMOKE, SPARKS, SPLASH } from './bursts.ts';
import { milesAt, milesInWords } from './landmarks.ts';
import { isWrecked, type Motion } from './motion.ts';
import { SIDES } from './road.ts';
import { playEngine, SOUNDS } from './sounds.ts';

const COUNTDOWN_TICKS = seconds(5);
const LAUNCH_TICKS = 40;

export class Effects {
  readonly juice: Juice;
  news: { readonly banner: Banner; readonly since: number } | undefined;
  private readonly newBest: NewBest;
  private miles: number;
  private lastSignalled: number;

  /** What had happened by the `first` state is old news. */
  constructor(
    private readonly stage: Stage,
    private readonly motion: Motion,
    first: State,
  ) {
    this.juice = new Juice(stage);
    this.newBest = new NewBest(scoreOf(first));
    this.miles = milesAt(first.player.distance);
    this.lastSignalled = latestToSignal(first)?.id ?? -1;
  }

  onEvent(event: Event, state: State): void {
    if (event.kind === 'crash') this.juice.clearFloaters();
    playCue(this.juice, this.cueFor(event, state));
    if (event.kind === 'extensionEarned') this.cheer(this.stage.t('Extended play won'));
    if (event.kind === 'flag' && state.race) this.waveFlag(state, state.race, event.points);
  }

  tick(state: State): void {
    if (!isWrecked(state)) playEngine(this.stage.sound, this.motion.effort);
    if (!this.motion.stepped && !state.endedBy) return;
    this.leaveTrails(state);
    this.noticeMilestones(state);
  }

  private cueFor(event: Event, state: State): Cue {
    const { t } = this.stage;
    const car = { x: state.player.x, y: 0 };
    switch (event.kind) {
      case 'pass': {
        const volume = event.vehicle === 'truck' ? 2 : 1;
        return { sound: SOUNDS.pass, pan: panAt(event.x - car.x), volume };
      }
      case 'nearMiss':
        return this.nearMiss(Math.sign(event.x - car.x), event.points, state);
      case 'crash':
        return {
          sound: SOUNDS.crash,
          bursts: state.race ? CRASH : [...CRASH, LOST_WHEELS],
          at: placeOf(event),
          freeze: state.race ? 3 : 8,
          shake: 15,
          vibrate: 160,
          announce: t('Crash!'),
        };
      case 'bump': {
        const at = placeOf(event);
        return { sound: SOUNDS.bump, pan: panAt(at.x), bursts: [SPARKS], at, shake: 4 };
      }
      case 'rivalSpin': {
        const bursts = [SPARKS, { ...SMOKE, count: 5 }];
        return { sound: SOUNDS.skid, pan: panAt(event.x), bursts, at: placeOf(event) };
      }
      case 'lap': {
        const text = t('+{points}', { points: RACE.lapPoints });
        // Farther up the road than a place or a can, which may come in the same moment.
        return { sound: SOUNDS.lap, words: { text, at: { x: 0, y: -140 }, size: 40 } };
      }
      case 'place': {
        if (!event.gained || !state.race) return { sound: SOUNDS.loss };
        const words = ahead(car, formatPlace(state.race.place, t), 32, COLOR.sky);
        return { sound: SOUNDS.gain, words };
      }
      case 'refuel': {
        const words = ahead(car, t('FUEL'), 30, COLOR.lime);
        return { sound: SOUNDS.refuel, bursts: [SPLASH], at: car, words };
      }
      case 'fuelLow':
        return { sound: SOUNDS.warning, announce: t('Fuel is low.') };
      case 'fuelOut':
        return { sound: SOUNDS.splutter, announce: t('No fuel: steer for a can') };
      default:
        return {};
    }
  }

  private nearMiss(side: number, points: number, { player, combo }: State): Cue {
    const { t, sound } = this.stage;
    const at = { x: player.x + side * 26, y: 0 };
    const whoosh = { sound: SOUNDS.whoosh, pan: side * 0.7, bursts: [SCRAPE], at };
    if (points === 0) return whoosh;
    sound.play(SOUNDS.combo, { pitch: 2 ** ((combo - 1) / 7) });
    const text = combo > 1 ? t('+{points}', { points }) : t('NICE! +{points}', { points });
    return { ...whoosh, words: ahead(player, text, 32 + combo), vibrate: 10 };
  }

  /** Only extended play or the podium gets a fanfare. */
  private waveFlag({ endedBy }: State, race: Race, points: number): void {
    const { t } = this.stage;
    const values = { placing: formatPlacing(race.place, t), points };
    if (!endedBy) {
      // Translators: {placing} is such as "1st place".
      this.cheer(t('Extended play! {placing} pays {points}', values));
      return;
    }
    const detail = points > 0 ? t('{placing} pays {points}', values) : values.placing;
    const banner = { title: t('Chequered flag'), detail, icon: 'speedway/flag' } as const;
    this.news = { banner, since: this.juice.clock };
    playCue(this.juice, {
      sound: isOnPodium(race) ? SOUNDS.fanfare : SOUNDS.lap,
      announce: detail,
    });
    if (isOnPodium(race)) this.celebrate();
  }

  private cheer(title: string): void {
    this.news = { banner: { title, color: COLOR.lime }, since: this.juice.clock };
    playCue(this.juice, { sound: SOUNDS.fanfare, announce: title });
    this.celebrate();
  }

  /** Confetti flies from the stands, and outward, so that little of it crosses the road. */
  private celebrate(): void {
    for (const side of SIDES) {
      const direction = -Math.PI / 2 + side * 0.3;
      throwConfetti(this.juice, { x: side * 200, y: -260 }, { direction, spread: 1.6, speed: 18 });
    }
  }

  /** Smoke and dust; and sparks while a car is close enough to count, which teaches the distance. */
  private leaveTrails(state: State): void {
    const { juice, motion } = this;
    const { player, race, traffic, endedBy } = state;
    const { x, phase } = player;
    const isAiling = isWrecked(state) || phase.kind === 'spinning' || race?.fuel === 0;
    if (isAiling && juice.clock % 6 === 0) juice.burst({ x, y: 36 }, SMOKE);
    if ((motion.effort > 0 && state.tick < LAUNCH_TICKS) || Math.abs(motion.player.lean) > 0.12) {
      for (const side of SIDES) juice.burst({ x: x + side * 21, y: 36 }, DUST);
    }
    if (endedBy || phase.kind !== 'driving') return;
    for (const car of traffic.cars) {
      if (car.status !== 'ahead' || car.closest > NEAR_MISS.gap) continue;
      const y = clamp(-yAt(car, traffic.clock), -30, 30);
      juice.burst({ x: x + Math.sign(car.x - x) * 26, y }, { ...SCRAPE, count: 2 });
    }
  }

  /** Things worth hearing that are no event of the rules. */
  private noticeMilestones(state: State): void {
    const { juice, stage } = this;
    const { race, player } = state;
    const signalling = latestToSignal(state);
    if (signalling && signalling.id > this.lastSignalled) {
      this.lastSignalled = signalling.id;
      playCue(juice, { sound: SOUNDS.signal, pan: panAt(signalling.x) });
    }
    const left = race?.ticksLeft ?? 0;
    if (left > 0 && left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND === 0)
      playCue(juice, { sound: SOUNDS.second });
    if (!race && milesAt(player.distance) > this.miles) {
      playCue(juice, { sound: SOUNDS.lap, announce: milesInWords(++this.miles, stage.t) });
      this.celebrate();
    }
    this.newBest.follow(juice, scoreOf(state), { x: 0, y: -220 }, 40);
  }
}

function latestToSignal({ traffic }: State): Car | undefined {
  return traffic.cars.findLast((car) => car.shift !== 0 && car.showsAt <= traffic.clock);
}

/** The rules' y runs up the road, and the picture's down. */
export function placeOf({ x, y }: Point): Point {
  return { x, y: -y };
}

/** Words before the car, pulled toward the centre so that they stay on a narrow screen. */
function ahead({ x }: { readonly x: number }, text: string, size: number, color?: string): Words {
  return { text, at: { x: x * 0.75, y: -70 }, size, color };
}

function panAt(x: number): number {
  return panOf(x, ROAD.halfWidth);
}
