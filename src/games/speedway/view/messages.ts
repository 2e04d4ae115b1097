// News and hints, over the road.
import { COLOR } from '../../../framework/theme.ts';
import { seconds } from '../../../sim/time.ts';
import { drawBanner, type Banner } from '../../kit/hud.ts';
import type { Stage } from '../../view.ts';
import type { State } from '../rules/state.ts';
import { FUEL, RACE, TRAFFIC } from '../rules/tuning.ts';
import type { Camera } from './camera.ts';
import type { Effects } from './effects.ts';

const BANNER_TICKS = 110;
/** Interface units that an upright window needs below the car to show a card there. */
const ROOM_FOR_CARD = 330;
const PEDAL_HINT_TICKS = seconds(12);

export function drawMessages(stage: Stage, camera: Camera, state: State, effects: Effects): void {
  const { banner, juice } = effects;
  const age = juice.clock - (banner?.since ?? -Infinity);
  if (banner && age < BANNER_TICKS) {
    drawNews(stage, camera, banner.card, age, state.endedBy !== null);
    return;
  }
  const hint = state.endedBy ? undefined : hintFor(stage, state);
  if (hint)
    stage.paint.text(hint.text, camera.x, camera.y - 150 * camera.scale, {
      size: 26,
      color: hint.color,
    });
}

function hintFor(
  stage: Stage,
  { player, tick, race }: State,
): { text: string; color?: string } | undefined {
  if (race && race.fuel <= FUEL.low)
    return { text: race.fuel > 0 ? 'LOW FUEL' : 'NO FUEL', color: COLOR.orange };
  if (stage.role !== 'play') return undefined;
  if (!race) {
    const isClear = tick > seconds(0.5) && tick < TRAFFIC.clearBeats + seconds(0.5);
    return isClear ? { text: 'Shave past cars for a bonus' } : undefined;
  }
  const isCruising = player.speed === RACE.cruiseSpeed && player.phase.kind === 'driving';
  if (!isCruising || tick >= PEDAL_HINT_TICKS) return undefined;
  const { device, key } = stage.binding('pedal');
  const what = { keys: key, pad: 'a trigger', touch: 'your thumb down' }[device];
  return { text: `Hold ${what} to go faster` };
}

/** A card must not hide the road ahead. With no room for it behind the car, its words stand alone. */
function drawNews(stage: Stage, camera: Camera, card: Banner, age: number, over: boolean): void {
  const { paint, viewport } = stage;
  const left = BANNER_TICKS - age;
  if (over || viewport.height - camera.y > ROOM_FOR_CARD) {
    drawBanner(stage, card, over ? camera.y / 2 : camera.y + 140, age, left);
    return;
  }
  paint.at(camera.x, camera.y / 2, { alpha: Math.min(1, age / 6, left / 10) }, () => {
    paint.text(card.title, 0, 0, { size: 36, color: card.color ?? COLOR.gold });
    if (card.detail) paint.text(card.detail, 0, 34, { size: 22 });
  });
}
