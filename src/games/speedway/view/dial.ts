import type { Translate } from '../../../framework/language.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { stamp } from '../../kit/stamp.ts';
import type { Paint } from '../../view.ts';

const MPH_PER_UNIT = 10;
const DIAL = { radius: 56, maxMph: 200, sweep: 2.2, marks: 10 } as const;

/** The speedometer. `speed` is in units a tick. */
export function drawDial(paint: Paint, at: Point, speed: number, t: Translate): void {
  const { radius, maxMph, sweep, marks } = DIAL;
  const mph = speed * MPH_PER_UNIT;
  stamp(paint, 'speedway/dial', at, 2 * radius + 6, (still) => {
    still.oval(0, 0, radius, radius, COLOR.mist, 3);
    still.oval(0, 0, radius - 6, radius - 6, COLOR.night, 2);
    for (let mark = 0; mark <= marks; mark++) {
      still.at(0, 0, { rotation: lerp(-sweep, sweep, mark / marks) }, () => {
        still.fill(
          { x: -1.5, y: 10 - radius, w: 3, h: mark % 2 ? 6 : 10 },
          mark > 7 ? COLOR.red : COLOR.cream,
        );
      });
    }
  });
  paint.at(at.x, at.y, {}, () => {
    paint.at(0, 0, { rotation: lerp(-sweep, sweep, mph / maxMph) }, () => {
      paint.panel({ x: -2.5, y: 14 - radius, w: 5, h: radius - 8 }, COLOR.orange, 2.5, 0);
    });
    paint.oval(0, 0, 6, 6, COLOR.cream);
    paint.text(t.number(mph), 0, 30, { size: 22, plain: true });
  });
}
