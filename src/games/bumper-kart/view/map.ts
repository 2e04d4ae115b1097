import { inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { toScreen } from '../../kit/camera.ts';
import { PLATE } from '../../kit/hud.ts';
import { drawPortrait, seatLook } from '../../kit/seats.ts';
import type { Paint } from '../../view.ts';
import { courseOf } from '../rules/courses.ts';
import type { Kart, State } from '../rules/state.ts';
import { SHORTCUT_HALF_WIDTH } from '../rules/tuning.ts';
import { wholeTrack } from './camera.ts';
import { strokeLine } from './ground.ts';
import type { Scene } from './scene.ts';

/** The whole track in small: a face for the followed kart, and a dot for each of the others. */
export function drawMap(paint: Paint, rect: Rect, scene: Scene, state: State): void {
  const course = courseOf(state);
  const camera = wholeTrack(inset(rect, 7));
  paint.cached(`bumper-kart/map/${course.id}`, rect, (still) => {
    still.panel(rect, PLATE, 14, 0);
    const origin = toScreen(camera, { x: 0, y: 0 });
    still.at(origin.x, origin.y, { scale: camera.scale }, () => {
      strokeLine(still, course.shortcut, COLOR.brown, SHORTCUT_HALF_WIDTH);
      strokeLine(still, course.road, COLOR.mist, 110);
    });
    const line = toScreen(camera, itemAt(course.road, 0));
    still.icon('bumper-kart/flag', line.x + 4, line.y - 3, 18);
  });
  if (scene.ghost) {
    const { x, y } = toScreen(camera, scene.ghost.kart);
    paint.oval(x, y, 5, 5, COLOR.cream, 2);
  }
  const isOwn = (kart: Kart): number => Number(kart.seat === scene.followed);
  for (const kart of state.karts.toSorted((a, b) => isOwn(a) - isOwn(b))) {
    const at = toScreen(camera, kart);
    if (isOwn(kart)) drawPortrait(paint, kart.seat, at, 26);
    else paint.oval(at.x, at.y, 6, 6, seatLook(kart.seat).color, 2);
  }
}
