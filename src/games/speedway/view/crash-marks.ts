import { easeOutBack } from '../../../framework/ease.ts';
import type { Point } from '../../../sim/vector.ts';
import { ROAD } from '../rules/tuning.ts';
import type { Motion } from './motion.ts';
import type { Scene } from './scene.ts';
import { spinAngle } from './vehicles.ts';

const BANG_TICKS = 16;
const SKID_TICKS = 70;

/** What one crash draws: a bang at the point of impact, and the skids of the spin after it. */
export class CrashMarks {
  /** In these points, y is distance along the track. */
  private readonly rearWheels: readonly [Point[], Point[]] = [[], []];

  constructor(private readonly impact: Point) {}

  tick({ player, crashAge }: Motion, racing: boolean): void {
    if (crashAge >= SKID_TICKS) return;
    const car = player.at(1);
    this.rearWheels.forEach((path, wheel) => {
      const turn = spinAngle(crashAge, racing) + (wheel - 0.5) * 1.4;
      path.push({ x: car.x - Math.sin(turn) * 30, y: car.y - Math.cos(turn) * 30 });
    });
  }

  drawSkids({ paint }: Scene, distance: number): void {
    const [start] = this.rearWheels[0];
    if (!start || distance - start.y > ROAD.lap) return;
    for (const path of this.rearWheels) {
      paint.ctx.beginPath();
      for (const { x, y } of path) paint.ctx.lineTo(x, distance - y);
      paint.strokePath('#1b153070', 8);
    }
  }

  drawBang({ paint, motion: { crashAge } }: Scene): void {
    if (crashAge >= BANG_TICKS) return;
    paint.sprite('speedway/bang', this.impact.x, this.impact.y, {
      scale: 0.7 + 0.5 * easeOutBack(crashAge / 8),
      alpha: Math.min(1, (BANG_TICKS - crashAge) / 6),
    });
  }
}
