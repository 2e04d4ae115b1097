// Three, two, one, go. Both take the ticks left before the start, which run on below 0 after it.
import type { Effect } from '../../../framework/audio/sound.ts';
import { easeOutBack } from '../../../framework/ease.ts';
import type { Translate } from '../../../framework/language.ts';
import { COLOR } from '../../../framework/theme.ts';
import { seconds } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Stage } from '../../view.ts';
import type { Cue } from '../cue.ts';

const COUNT_TICKS = seconds(0.8);
const COUNTS = 3;
const GO_TICKS = seconds(0.5);
const BEEP = { wave: 'square', volume: 0.12, lowpass: 2600, sustain: 0.6 } as const;
const COUNT: Effect = [{ ...BEEP, pitch: 440, seconds: 0.14 }];
const GO: Effect = [{ ...BEEP, pitch: 880, seconds: 0.4 }];

/** Play it once for each tick of the rules. Most ticks' cues are empty. */
export function countdownCue(ticksLeft: number, t: Translate): Cue {
  if (ticksLeft === 0) return { sound: GO, pitch: 1, announce: t('Go!') };
  const count = ticksLeft / COUNT_TICKS;
  return Number.isInteger(count) && count > 0 && count <= COUNTS ? { sound: COUNT, pitch: 1 } : {};
}

/** Draws nothing before "3" or after "Go!". */
export function drawCountdown(
  { paint, t, calm }: Stage,
  ticksLeft: number,
  { x, y }: Point,
  size = 110,
): void {
  const count = Math.max(0, Math.ceil(ticksLeft / COUNT_TICKS));
  if (count > COUNTS || ticksLeft <= -GO_TICKS) return;
  const pose = {
    scale: calm ? 1 : easeOutBack((count * COUNT_TICKS - ticksLeft + 2) / 12),
    alpha: Math.min(1, (ticksLeft + GO_TICKS) / 10),
  };
  paint.at(x, y, pose, () => {
    if (count > 0) paint.text(t.number(count), 0, 0, { size, color: COLOR.gold });
    else paint.text(t('Go!'), 0, 0, { size, color: COLOR.lime });
  });
}
