// Gives each event, and each footfall, its picture and its sound.
import { COLOR } from '../../../framework/theme.ts';
import { clamp, progress } from '../../../sim/math.ts';
import { between } from '../../../sim/random.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import type { Burst, Juice } from '../../kit/juice.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Stage } from '../../view.ts';
import { goalOf, type Event, type State } from '../rules/state.ts';
import { messageOf } from './hud.ts';
import { FOOTSTEP, PAWSTEP, SOUNDS } from './sounds.ts';

const SPARKLES: Burst = {
  count: 16,
  sprites: ['key-master/sparkle'],
  size: 22,
  speed: 5,
  life: 36,
};
const GLINT: Burst = { ...SPARKLES, count: 1, size: 14, speed: 0.5 };
const DUST: Burst = {
  count: 1,
  colors: ['#cfc6e699'],
  size: 11,
  speed: 0.6,
  life: 20,
  gravity: -0.03,
};
const SCUFFLE: Burst = {
  count: 18,
  colors: [COLOR.cream, COLOR.mist],
  size: 24,
  speed: 6,
  life: 28,
  drag: 0.88,
};
const CONFETTI: Burst = {
  count: 36,
  colors: [COLOR.gold, COLOR.lime, COLOR.sky, COLOR.cream],
  size: 10,
  speed: 8,
  life: 64,
  gravity: 0.12,
};
const CAT_EVENTS: readonly Event[] = ['cut-off', 'yawn', 'nap', 'wake'];
/** In tiles. */
const EARSHOT = 12;
/** Half the width of the longest floating remark. */
const HALF_REMARK = 84;

/** The cat is heard from its side of the screen, and more loudly the nearer it is. */
function fromCat({ player, hunter }: State, faintest: number): { volume: number; pan: number } {
  return {
    volume: Math.max(faintest, progress(distance(player, hunter), EARSHOT, 2)),
    pan: clamp((hunter.x - player.x) / EARSHOT, -1, 1),
  };
}

function feetOf(at: Point): Point {
  return toWorld({ x: at.x, y: at.y + 0.3 });
}

export function playEvent(stage: Stage, juice: Juice, event: Event, state: State): void {
  const hero = toWorld(state.player);
  const say = (text: string, color: string, drop = -54): void => {
    // Kept within the maze, whose side may be the screen's.
    const x = clamp(hero.x, HALF_REMARK, state.maze.size * TILE - HALF_REMARK);
    juice.float({ x, y: Math.max(50, hero.y + drop) }, text, 24, color);
  };
  stage.sound.play(SOUNDS[event], CAT_EVENTS.includes(event) ? fromCat(state, 0.3) : { pitch: 1 });
  if (event === state.phase.kind) announceMessage(stage, state);
  switch (event) {
    case 'go':
      say('Run!', COLOR.cream);
      break;
    case 'key':
      juice.burst(toWorld(state.key), SPARKLES);
      say('To the door!', COLOR.gold);
      stage.announce('You have the key. Run for the door.');
      stage.vibrate(20);
      break;
    case 'rattle':
      juice.shake(3);
      say('Locked!', COLOR.mist);
      stage.announce('The door is locked. Fetch the key first.');
      break;
    case 'close-call':
      // Under the hero's feet, since it often comes together with the key's remark.
      if (state.phase.kind === 'chase') say('Phew!', COLOR.sky, 62);
      break;
    case 'nap':
    case 'wake':
      juice.burst(feetOf(state.hunter), { ...DUST, count: 7, size: 15, speed: 2.6 });
      break;
    case 'caught':
      juice.burst(hero, SCUFFLE);
      juice.freeze(6);
      juice.shake(12);
      stage.vibrate(160);
      break;
    case 'escaped':
    case 'won':
      juice.burst(toWorld(state.door), SPARKLES);
      juice.burst(toWorld(state.door), {
        ...CONFETTI,
        count: event === 'won' ? 110 : CONFETTI.count,
      });
      stage.vibrate(40);
      break;
    default:
  }
}

export function announceMessage(stage: Stage, state: State): void {
  const message = messageOf(state);
  if (message) stage.announce(`${message.title} ${message.detail ?? ''}`);
}

/** Called every tick. */
export function playAmbience({ sound }: Stage, juice: Juice, state: State): void {
  const { player, hunter, phase } = state;
  const { clock, random } = juice;
  if (phase.kind !== 'chase') return;
  if (player.moving && clock % 7 === 0) {
    juice.burst(feetOf(player), DUST);
    sound.play(FOOTSTEP);
  }
  if (hunter.moving && clock % 12 === 0) {
    juice.burst(feetOf(hunter), { ...DUST, count: 2, size: 16, speed: 1 });
    if (distance(player, hunter) < EARSHOT) sound.play(PAWSTEP, fromCat(state, 0));
  }
  if (clock % 12 === 0) {
    const { x, y } = toWorld(goalOf(state));
    juice.burst({ x: x + between(random, -24, 24), y: y + between(random, -34, 10) }, GLINT);
  }
}
