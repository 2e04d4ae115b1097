// News and hints go behind the car: close to the eyes, and in the way of nothing.
import { labelInWords } from '../../../framework/input/key-names.ts';
import { around, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { seconds } from '../../../sim/time.ts';
import { drawBanner, PLATE, type Banner } from '../../kit/hud.ts';
import type { Stage } from '../../view.ts';
import type { Race, State } from '../rules/state.ts';
import { FUEL, RACE, TRAFFIC } from '../rules/tuning.ts';
import type { Effects } from './effects.ts';
import type { Layout } from './layout.ts';

const NEWS_TICKS = 150;
const PEDAL_HINT_TICKS = seconds(12);
const TEXT = 22;
const PADDING = 14;

export function drawNews(stage: Stage, layout: Layout, state: State, effects: Effects): void {
  const { news, juice } = effects;
  const age = juice.clock - (news?.since ?? -Infinity);
  const fresh = age < NEWS_TICKS ? news?.banner : undefined;
  if (state.endedBy) {
    // With nothing left to steer round, the road is free for a banner.
    if (fresh) drawBanner(stage, fresh, layout.top + 70, age);
    return;
  }
  const line = fresh ?? warningFor(stage, state.race) ?? hintFor(stage, state);
  if (line) drawLine(stage, layout.news, line);
}

function warningFor({ t }: Stage, race: Race | null): Banner | undefined {
  if (!race || race.fuel > FUEL.low) return undefined;
  const title = race.fuel > 0 ? t('Low fuel: steer for a can') : t('No fuel: steer for a can');
  return { title, color: COLOR.orange };
}

function hintFor(stage: Stage, { player, tick, race }: State): Banner | undefined {
  const { t } = stage;
  if (stage.role !== 'play') return undefined;
  if (!race) {
    const isClear = tick < TRAFFIC.clearBeats + seconds(0.5);
    return isClear ? { title: t('Shave past cars for a bonus') } : undefined;
  }
  const isCruising = player.speed === RACE.cruiseSpeed && player.phase.kind === 'driving';
  if (!isCruising || tick >= PEDAL_HINT_TICKS) return undefined;
  const { device, key } = stage.binding('pedal');
  const titles = {
    keys: t('Hold {key} to go faster', { key: labelInWords(t, key) }),
    pad: t('Hold a trigger to go faster'),
    touch: t('Hold your thumb down to go faster'),
  };
  return { title: titles[device] };
}

function drawLine({ paint }: Stage, room: Rect, { title, color }: Banner): void {
  const w = Math.min(room.w, paint.textWidth(title, TEXT) + 2 * PADDING + 1);
  const plate = around(centreOf(room), w, room.h);
  paint.panel(plate, PLATE, PADDING, 0);
  paint.paragraph(title, inset(plate, PADDING, 0), { size: TEXT, color, plain: true });
}
