// The picture, the sound and the words for everything that happens.
import { easeOutBack } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { ordinal } from '../../kit/format.ts';
import type { Banner } from '../../kit/hud.ts';
import { Juice } from '../../kit/juice.ts';
import type { Stage } from '../../view.ts';
import { yAt } from '../rules/course.ts';
import { scoreOf, type Event, type State } from '../rules/state.ts';
import { NEAR_MISS, RACE, ROAD } from '../rules/tuning.ts';
import { CONFETTI, CRASH, DUST, LOST_WHEELS, SCRAPE, SMOKE, SPARKS, SPLASH } from './bursts.ts';
import { milesAt, milesInWords } from './landmarks.ts';
import type { Motion } from './motion.ts';
import { SIDES } from './road.ts';
import { Skids } from './skids.ts';
import { playEngine, SOUNDS } from './sounds.ts';
import { spinAngle } from './vehicles.ts';

const BANG_TICKS = 16;
const SKID_TICKS = 70;
export const COUNTDOWN_TICKS = 5 * TICKS_PER_SECOND;

export class Effects {
  readonly juice: Juice;
  banner: { readonly card: Banner; readonly since: number } | undefined;
  skids = new Skids();
  private bang: Point = { x: 0, y: 0 };
  private miles = 0;
  private beatRecord = false;
  private lastSignalled = -1;

  constructor(
    private readonly stage: Stage,
    private readonly motion: Motion,
  ) {
    this.juice = new Juice(stage);
  }

  onEvent(event: Event, state: State): void {
    const { sound } = this.stage;
    const { juice } = this;
    const car = { x: state.player.x, y: 0 };
    switch (event.type) {
      case 'pass':
        sound.play(SOUNDS.pass, {
          pan: panOf(event.x - car.x),
          volume: event.kind === 'truck' ? 2 : 1,
        });
        return;
      case 'nearMiss':
        this.nearMiss(event.x, event.points, state);
        return;
      case 'crash':
        this.crash({ x: event.x, y: -event.y }, state);
        return;
      case 'bump':
      case 'rivalSpin':
        juice.burst({ x: event.x, y: -event.y }, SPARKS);
        if (event.type === 'bump') juice.shake(4);
        else juice.burst({ x: event.x, y: -event.y }, { ...SMOKE, count: 5 });
        sound.play(event.type === 'bump' ? SOUNDS.bump : SOUNDS.skid, { pan: panOf(event.x) });
        return;
      case 'lap':
        this.say(car, `+${RACE.lapPoints}`, COLOR.gold, 40);
        sound.play(SOUNDS.lap);
        return;
      case 'place':
        if (event.gained) this.say(car, ordinal(state.race?.place ?? 1), COLOR.sky, 30, 40);
        sound.play(event.gained ? SOUNDS.gain : SOUNDS.loss);
        return;
      case 'refuel':
        juice.burst(car, SPLASH);
        this.say(car, 'FUEL', COLOR.lime, 28, 20);
        sound.play(SOUNDS.refuel);
        return;
      case 'fuelLow':
        this.stage.announce('Fuel is low.');
        sound.play(SOUNDS.warning);
        return;
      case 'fuelOut':
        this.show({
          title: 'Out of fuel',
          detail: 'Steer for a can',
          icon: 'speedway/can',
          color: COLOR.orange,
        });
        sound.play(SOUNDS.splutter);
        return;
      case 'extensionEarned':
        this.celebrate({ title: 'Extended play won', icon: 'speedway/trophy' });
        return;
      case 'flag':
        this.celebrate({
          title: state.endedBy ? 'Chequered flag' : 'Extended play!',
          detail: `${ordinal(state.race?.place ?? 1)} place: +${event.points}`,
          icon: 'speedway/flag',
        });
        return;
    }
  }

  tick(state: State): void {
    const { juice, motion, stage } = this;
    const { player, race, endedBy } = state;
    const wrecked = endedBy !== null && !race;
    if (!wrecked) playEngine(stage.sound, motion.effort);
    if (!motion.stepped && !endedBy) return;
    if (motion.crashAge < SKID_TICKS)
      this.skids.add(motion.player.at(1), spinAngle(motion.crashAge, race !== null));
    if (!endedBy && player.phase.kind === 'driving') this.scrape(state);
    const ailing = wrecked || player.phase.kind === 'spinning' || race?.fuel === 0;
    if (ailing && juice.clock % 6 === 0)
      juice.burst({ x: player.x, y: 10 }, { ...SMOKE, size: wrecked ? 46 : 30 });
    const launching = motion.effort > 0 && state.tick < 40;
    if (launching || Math.abs(motion.player.lean) > 0.12) {
      for (const side of SIDES) juice.burst({ x: player.x + side * 21, y: 36 }, DUST);
    }

    this.giveCues(state);
  }

  /** Things worth hearing that are no event of the rules. */
  private giveCues(state: State): void {
    const { stage } = this;
    const { race, traffic } = state;
    const signalling = traffic.cars.findLast(
      (car) => car.shift !== 0 && car.showsAt <= traffic.clock,
    );
    if (signalling && signalling.id > this.lastSignalled) {
      this.lastSignalled = signalling.id;
      stage.sound.play(SOUNDS.signal, { pan: panOf(signalling.x) });
    }
    const left = race?.ticksLeft ?? 0;
    if (left > 0 && left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND === 0)
      stage.sound.play(SOUNDS.second);
    if (!race && milesAt(state.player.distance) > this.miles) {
      this.miles++;
      stage.announce(milesInWords(this.miles));
      stage.sound.play(SOUNDS.lap);
      this.throwConfetti(0);
    }
    if (!this.beatRecord && stage.best && scoreOf(state) > stage.best) {
      this.beatRecord = true;
      this.say({ x: 0, y: -110 }, 'NEW HIGH SCORE!', COLOR.lime, 36);
      stage.announce('New high score.');
      stage.sound.play(SOUNDS.fanfare);
    }
  }

  drawBang(): void {
    const age = this.motion.crashAge;
    if (age >= BANG_TICKS) return;
    const pose = {
      scale: 0.7 + 0.5 * easeOutBack(age / 8),
      alpha: Math.min(1, (BANG_TICKS - age) / 6),
    };
    this.stage.paint.sprite('speedway/bang', this.bang.x, this.bang.y, pose);
  }

  private nearMiss(x: number, points: number, { player, combo }: State): void {
    const { sound } = this.stage;
    const side = Math.sign(x - player.x);
    this.juice.burst({ x: player.x + side * 26, y: 0 }, SCRAPE);
    sound.play(SOUNDS.whoosh, { pan: side * 0.7 });
    if (points === 0) return;
    this.say(
      { x: player.x, y: 0 },
      combo > 1 ? `+${points}` : `CLOSE! +${points}`,
      COLOR.gold,
      32 + combo,
    );
    sound.play(SOUNDS.combo, { pitch: 2 ** ((combo - 1) / 7) });
    this.stage.vibrate(10);
  }

  private crash(at: Point, { race }: State): void {
    const { juice, stage } = this;
    this.bang = at;
    this.skids = new Skids();
    this.motion.crashAge = 0;
    juice.freeze(race ? 3 : 8);
    juice.shake(15);
    for (const burst of race ? CRASH : [...CRASH, LOST_WHEELS]) juice.burst(at, burst);
    stage.sound.play(SOUNDS.crash);
    stage.vibrate(160);
    stage.announce('Crash!');
  }

  /** Sparks fly for as long as a car is close enough to count, which teaches the distance. */
  private scrape({ player, traffic }: State): void {
    for (const car of traffic.cars) {
      if (car.status !== 'ahead' || car.closest > NEAR_MISS.gap) continue;
      const y = clamp(-yAt(car, traffic.clock), -30, 30);
      this.juice.burst(
        { x: player.x + Math.sign(car.x - player.x) * 26, y },
        { ...SCRAPE, count: 2 },
      );
    }
  }

  /** Words above the car, pulled toward the centre so that they stay on a narrow screen. */
  private say({ x, y }: Point, text: string, color: string, size: number, lower = 0): void {
    if (this.stage.role !== 'attract')
      this.juice.float({ x: x * 0.75, y: y - 70 + lower }, text, size, color);
  }

  private show(card: Banner): void {
    this.banner = { card, since: this.juice.clock };
    this.stage.announce(`${card.title}. ${card.detail ?? ''}`);
  }

  private celebrate(card: Banner): void {
    this.show(card);
    this.throwConfetti(-380);
    this.stage.sound.play(SOUNDS.fanfare);
  }

  private throwConfetti(y: number): void {
    for (const side of this.stage.calm ? [] : SIDES)
      this.juice.burst({ x: side * 220, y }, CONFETTI);
  }
}

function panOf(x: number): number {
  return clamp(x / ROAD.halfWidth, -1, 1) * 0.8;
}
