// Pumpkins bounce down the road at the leader, and mud flies out of the picture at someone's keys.
import { arc } from '../../../../framework/ease.ts';
import { centreOf } from '../../../../framework/rect.ts';
import { itemAt } from '../../../../sim/list.ts';
import { lerp, progress } from '../../../../sim/math.ts';
import { MUD, PUMPKIN } from '../../rules/party/tuning.ts';
import { spotOf, STATURE, type Frame } from './field.ts';

export function drawMissiles(frame: Frame): void {
  const { stage, state, layout, alpha } = frame;
  for (const { kind, from, to, landsAt } of state.missiles) {
    const isMud = kind === 'mud';
    const flown = progress(
      state.tick + alpha,
      landsAt - (isMud ? MUD : PUMPKIN).flightTicks,
      landsAt + 1,
    );
    const [start, feet] = [spotOf(frame, from), spotOf(frame, to)];
    const { pad } = itemAt(layout.lanes, to);
    const end =
      isMud && stage.role !== 'attract'
        ? centreOf(pad)
        : { x: feet.x, y: feet.y - feet.size * 0.06 };
    const x = lerp(start.x, end.x, flown);
    const y =
      lerp(start.y - start.size * STATURE * 0.8, end.y, flown) - arc(flown) * (isMud ? 130 : 50);
    const size = isMud
      ? lerp(start.size * 0.14, pad.w * 0.6, flown * flown)
      : lerp(start.size, feet.size, flown) * 0.15;
    stage.paint.icon(`zombie/${kind}`, x, y, size, {
      rotation: flown * 7 * Math.sign(end.x - start.x),
    });
  }
}
