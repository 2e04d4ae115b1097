import { arc } from '../../../framework/ease.ts';
import { centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import type { Paint, Stage } from '../../view.ts';
import { PLATE } from '../hud.ts';
import { drawPortrait, drawSeatBadge, seatLook, type Mood } from '../seats.ts';
import { leaderOf, type Standings } from './standings.ts';
import { drawCrown } from './tags.ts';

const POP_TICKS = 18;
const MOOD_TICKS = 40;

/**
 * A plate for each seat, with its face and points. The face cheers a gain and winces at a loss, the
 * leader wears a crown, and people's plates are bright. Call `tick` once a tick.
 */
export class Scoreboard {
  private readonly seats: { points: number; mood: Mood; age: number }[];

  constructor(
    private readonly stage: Stage,
    first: Standings,
  ) {
    this.seats = first.points.map((points) => ({ points, mood: 'plain', age: MOOD_TICKS }));
  }

  tick({ points }: Standings): void {
    this.seats.forEach((shown, seat) => {
      const now = itemAt(points, seat);
      if (now !== shown.points) {
        this.seats[seat] = { points: now, mood: now > shown.points ? 'cheer' : 'ouch', age: 0 };
      } else if (++shown.age >= MOOD_TICKS) shown.mood = 'plain';
    });
  }

  /** A plate is 100 units wide or more, and 44 to 64 tall. `mood` overrules the face's own. */
  draw({ people, points }: Standings, seat: number, rect: Rect, mood?: Mood): void {
    const { paint, t, calm } = this.stage;
    const shown = itemAt(this.seats, seat);
    const isPerson = people.includes(seat);
    const face = mood ?? shown.mood;
    const leads = leaderOf(points) === seat;
    const scale = calm || shown.age >= POP_TICKS ? 1 : 1 + 0.4 * arc(shown.age / POP_TICKS);
    const figure = itemAt(points, seat);
    const drawFigure = (): void =>
      paint.at(centreOf(rect).x + rect.h * 0.48, centreOf(rect).y, { scale }, () => {
        paint.text(t.number(figure), 0, 0, {
          size: Math.round(rect.h * 0.62),
          color: isPerson ? COLOR.ink : COLOR.cream,
          plain: true,
          maxWidth: rect.w - rect.h - 14,
        });
      });
    const drawStill = (): void => {
      drawPlate(paint, rect, seat, isPerson, face);
      if (leads) drawCrown(paint, { x: rect.x + rect.h * 0.3, y: rect.y + 4 }, 26, -0.35);
      if (scale === 1) drawFigure();
    };
    const edition = `${isPerson}/${face}/${leads}/${scale === 1 && figure}`;
    paint.cached(`party/plate/${seat}`, inset(rect, -10), drawStill, { edition });
    if (scale !== 1) drawFigure();
  }
}

function drawPlate(paint: Paint, rect: Rect, seat: number, isPerson: boolean, mood: Mood): void {
  const { x, y, h } = rect;
  paint.panel(rect, isPerson ? COLOR.cream : PLATE, 14, 3);
  paint.panel({ ...rect, w: h }, seatLook(seat).color, 14, 3);
  drawPortrait(paint, seat, { x: x + h / 2, y: y + h / 2 }, h * 0.92, mood);
  drawSeatBadge(paint, seat, { x: x + 6, y: y + h - 7 });
  if (!isPerson) paint.icon('bumper-kart/bot', x + h - 3, y + h - 7, 22);
}
