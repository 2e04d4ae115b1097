// Gives each event its picture, its sound and its words.
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { heardFrom, playCue, type Cue, type Words } from '../../kit/cue.ts';
import type { Juice } from '../../kit/juice.ts';
import { NewBest } from '../../kit/new-best.ts';
import { isLit } from '../rules/senses.ts';
import type { Dish, Event, State } from '../rules/state.ts';
import { MAZE_SIZE, OFFERING, trayWorth, WAITER } from '../rules/tuning.ts';
import { causeOfEnd, describeOrder } from '../summary.ts';
import { DUST, HEARTS, HOOF_DUST, SNORT, SPARKS, spill, SWEAT } from './bursts.ts';
import { placeOn } from './camera.ts';
import type { Noises } from './noises.ts';
import { SOUNDS } from './sounds.ts';

/** In tiles. */
const EARSHOT = { near: 1, far: 12, faintest: 0.15 } as const;
/** World units from a tile's centre up to words that clear the head of whoever stands on it. */
const OVERHEAD = 84;

export class Effects {
  private readonly newBest: NewBest;
  private wasRefusing: boolean;

  constructor(
    private readonly juice: Juice,
    private readonly noises: Noises,
    first: State,
  ) {
    this.newBest = new NewBest(first.points);
    this.wasRefusing = isRefusing(first);
  }

  onEvent(event: Event, state: State): void {
    playCue(this.juice, this.cueOf(event, state));
    this.showNoise(event, state);
  }

  tick(state: State): void {
    const { juice } = this;
    const { player, minotaur } = state;
    const refusing = isRefusing(state);
    if (refusing && !this.wasRefusing) {
      const words = this.say(juice.stage.t('Tray full'), player, 26, COLOR.cream);
      playCue(juice, { sound: SOUNDS.trayFull, words });
    }
    this.wasRefusing = refusing;
    this.newBest.follow(juice, state.points, this.overhead(player));
    if (player.moving && juice.clock % 7 === 0) juice.burst(this.above(player, -18), DUST);
    if (minotaur.mind.kind === 'chasing' && juice.clock % 12 === 0)
      juice.burst(this.above(player, 40), SWEAT);
  }

  private cueOf(event: Event, state: State): Cue {
    const { t } = this.juice.stage;
    const { player, altar, level } = state;
    switch (event.kind) {
      case 'level': {
        const announce = t('Level {level}. {order}.', { level, order: describeOrder(level, t) });
        return { sound: SOUNDS.level, pitch: 1, announce };
      }
      case 'go':
        return { sound: SOUNDS.go, pitch: 1 };
      case 'appeared': {
        const at = this.above(event.offering);
        return { sound: SOUNDS.appeared, bursts: [{ ...SNORT, speed: 2 }], at };
      }
      case 'picked': {
        const carried = player.tray.length;
        const text = t('Worth {points}', { points: trayWorth(carried) });
        const words = carried > 1 ? this.say(text, player, 26, COLOR.cream) : undefined;
        const at = this.above(event.offering);
        return { sound: SOUNDS.picked, pitch: 0.75 + carried / 4, bursts: [SPARKS], at, words };
      }
      case 'served': {
        const bursts = [{ ...SPARKS, count: 5 * event.count, speed: 4.5 }];
        const told = { vibrate: 20, announce: t('Served. He is coming to eat.') };
        const pitch = 0.875 + event.count / 8;
        return { sound: SOUNDS.served, pitch, bursts, at: this.above(altar), ...told };
      }
      case 'cleared': {
        const bursts = [{ ...SPARKS, count: 28, size: 22, speed: 10, life: 60 }];
        return { sound: SOUNDS.cleared, pitch: 1, bursts, at: this.above(altar) };
      }
      case 'caught': {
        const bursts = [...spill(player.tray), { ...SPARKS, count: 12, size: 22, speed: 6 }];
        const blow = { bursts, at: this.above(player, 20), freeze: 7, shake: 13, vibrate: 200 };
        const announce = t('Caught. {cause}', { cause: causeOfEnd(state, t) });
        return { sound: SOUNDS.caught, pitch: 1, ...blow, announce };
      }
      default: {
        const { pan } = heardFrom(state.minotaur, player, EARSHOT);
        return { pan, ...this.minotaurCue(event, state) };
      }
    }
  }

  private minotaurCue(event: Event, state: State): Cue {
    const { t } = this.juice.stage;
    const { player, minotaur } = state;
    const at = this.above(minotaur, 20);
    switch (event.kind) {
      case 'biting':
        return { sound: SOUNDS.biting };
      case 'ate':
        return this.ate(event.dish, state);
      case 'spotted': {
        const announce = t('He has seen you!');
        return { sound: SOUNDS.spotted, bursts: [SNORT], at, shake: 5, vibrate: 60, announce };
      }
      case 'gaveUp':
        return { sound: SOUNDS.gaveUp, bursts: [{ ...SNORT, speed: 1.6 }], at };
      case 'rumble': {
        const words = this.say(t('Rumble...'), minotaur, 28, COLOR.orange);
        return { sound: SOUNDS.rumble, words, announce: t('He is getting hungry.') };
      }
      case 'hungry': {
        const words = this.say(t('FEED ME!'), minotaur, 38, COLOR.red);
        const announce = t('He is hungry, and hunting you.');
        return { sound: SOUNDS.hungry, words, shake: 8, vibrate: 120, announce };
      }
      case 'hoofbeat': {
        const bursts = isLit(state, minotaur) ? [HOOF_DUST] : [];
        const { volume } = heardFrom(minotaur, player, EARSHOT);
        return { sound: SOUNDS.hoofbeat, volume, bursts, at: this.above(minotaur, -16) };
      }
      case 'overheard':
      case 'lostSight':
        return { sound: SOUNDS.puzzled };
      default:
        return {};
    }
  }

  private ate({ points }: Dish, { altar, points: total, owed }: State): Cue {
    const { t } = this.juice.stage;
    return {
      sound: SOUNDS.ate,
      pitch: 0.875 + points / OFFERING.points / 8,
      bursts: [HEARTS],
      at: this.above(altar, 34),
      words: this.say(t('+{points}', { points }), altar, 30 + points / 30, COLOR.gold),
      announce: t.plural(
        '{total} points. {count} still owed.',
        '{total} points. {count} still owed.',
        owed,
        { total },
      ),
    };
  }

  private showNoise(event: Event, state: State): void {
    const { noises } = this;
    const { player, minotaur, altar } = state;
    const { kind } = event;
    if (kind === 'level') noises.clear();
    if (kind === 'go') noises.ring(player, 1, COLOR.sky);
    if (kind === 'picked') noises.ring(event.offering, event.earshot, COLOR.cream);
    if (kind === 'served') noises.ring(altar, 3, COLOR.gold);
    if (kind === 'spotted') noises.ring(minotaur, 2, COLOR.red);
    if (kind === 'overheard' || kind === 'lostSight') noises.ring(minotaur, 1.2, COLOR.gold);
    if (kind === 'hungry') noises.ring(minotaur, 5, COLOR.red);
    if (kind === 'hoofbeat' && !isLit(state, minotaur)) noises.hoofbeat(event.heard);
  }

  /** `height` is in world units. */
  private above(tile: Point, height = 0): Point {
    const { x, y } = placeOn(this.juice.stage)(tile);
    return { x, y: y - height };
  }

  /** Words stay within the maze: in from its sides, and under a figure in its top row. */
  private overhead({ x, y }: Point): Point {
    return this.above({ x: clamp(x, 1.5, MAZE_SIZE - 2.5), y }, y < 2.5 ? -OVERHEAD : OVERHEAD);
  }

  private say(text: string, over: Point, size: number, color: string): Words {
    return { text, at: this.overhead(over), size, color };
  }
}

/** Walking over an offering with no room for it should not pass in silence. */
function isRefusing({ player, offerings }: State): boolean {
  const isUnderfoot = (offering: Point): boolean => distance(player, offering) <= WAITER.reach;
  return player.tray.length === WAITER.traySize && offerings.some(isUnderfoot);
}
