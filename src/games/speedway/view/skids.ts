import type { Point } from '../../../sim/vector.ts';
import type { Paint } from '../../view.ts';
import { ROAD } from '../rules/tuning.ts';

/** The marks of one spin. In its points, y is distance along the track. */
export class Skids {
  private readonly rearWheels: readonly [Point[], Point[]] = [[], []];

  add(car: Point, angle: number): void {
    this.rearWheels.forEach((path, wheel) => {
      const turn = angle + (wheel - 0.5) * 1.4;
      path.push({ x: car.x - Math.sin(turn) * 30, y: car.y - Math.cos(turn) * 30 });
    });
  }

  draw(paint: Paint, distance: number): void {
    const [start] = this.rearWheels[0];
    if (!start || distance - start.y > ROAD.lap) return;
    for (const path of this.rearWheels) {
      paint.ctx.beginPath();
      for (const { x, y } of path) paint.ctx.lineTo(x, distance - y);
      paint.strokePath('#1b153070', 8);
    }
  }
}
