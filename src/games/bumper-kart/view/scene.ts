import { contains, inset } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { itemAt } from '../../../sim/list.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { drawThrough, toScreen, type Camera } from '../../kit/camera.ts';
import { Juice } from '../../kit/juice.ts';
import { stamp } from '../../kit/stamp.ts';
import type { Stage } from '../../view.ts';
import type { Course } from '../rules/course.ts';
import { courseOf } from '../rules/courses.ts';
import type { Kart, State } from '../rules/state.ts';
import { FollowCamera, wholeTrack } from './camera.ts';
import { drawBumpers, drawCoins, drawFloors, drawProps, type Frame } from './furniture.ts';
import { drawGround } from './ground.ts';
import { sharedLayout } from './layout.ts';
import { Puppet } from './puppet.ts';
import { plantScenery, SCENERY_ALPHA, type Scenery } from './scenery.ts';
import { sizesFor, type Sizes } from './sizes.ts';
import { Skids } from './skids.ts';
import { THEMES } from './themes.ts';

const QUIVER_TICKS = 14;

/** The picture of one race. The next track gets a new one. */
export class Scene {
  readonly track: string;
  readonly scenery: Scenery;
  readonly juice: Juice;
  readonly skids = new Skids();
  /** The seat that the camera follows; none when several people share the whole track. */
  readonly followed: number | undefined;
  ghost: { readonly puppet: Puppet; kart: Kart } | undefined;
  private readonly puppets: Puppet[];
  private readonly course: Course;
  private readonly follower: FollowCamera;
  private rung = { at: { x: 0, y: 0 }, clock: -QUIVER_TICKS };

  constructor(
    readonly stage: Stage,
    state: State,
  ) {
    this.track = state.track;
    this.juice = new Juice(stage);
    this.followed = state.players.length > 1 ? undefined : (state.players[0] ?? 0);
    this.puppets = state.karts.map((kart) => new Puppet(kart));
    this.course = courseOf(state);
    this.scenery = plantScenery(stage.paint, this.course);
    this.follower = new FollowCamera(itemAt(state.karts, this.followed ?? 0));
  }

  puppet(seat: number): Puppet {
    return itemAt(this.puppets, seat);
  }

  ringBumper(at: Point): void {
    this.rung = { at, clock: this.juice.clock };
  }

  tick({ karts }: State, ghostKart?: Kart): void {
    this.juice.tick();
    for (const kart of karts) this.puppet(kart.seat).follow(kart);
    this.follower.follow(itemAt(karts, this.followed ?? 0));
    this.ghost = ghostKart && {
      puppet: this.ghost?.puppet ?? new Puppet(ghostKart),
      kart: ghostKart,
    };
    this.ghost?.puppet.follow(this.ghost.kart);
  }

  camera(alpha: number): Required<Camera> {
    if (this.followed === undefined) return wholeTrack(sharedLayout(this.stage).track);
    return this.follower.at(this.stage, alpha);
  }

  get sizes(): Sizes {
    return sizesFor(this.stage.viewport, this.camera(1).scale);
  }

  /** `drawWords` works in the screen's units, and goes beneath the karts so as never to hide one. */
  draw(state: State, alpha: number, drawWords?: () => void): void {
    const { paint, viewport } = this.stage;
    const camera = this.camera(alpha);
    const screen = wholeOf(viewport);
    const frame: Frame = {
      paint,
      time: this.juice.moment(alpha).clock,
      lag: 1 - alpha,
      upright: -camera.turn,
      sizes: this.sizes,
      inSight: (point, radius) =>
        contains(inset(screen, -radius * camera.scale), toScreen(camera, point)),
    };
    drawThrough(paint, camera, this.juice.offset, () => {
      drawGround(paint, this.course, this.scenery, camera.turn);
      this.drawCrowd(frame);
      drawFloors(frame, this.course, state.clock);
      this.skids.draw(frame, THEMES[this.course.plan.theme].skid);
      if (this.stage.role !== 'attract') {
        for (const seat of state.players) {
          if (this.followed === undefined) this.puppet(seat).drawRing(frame, seat);
          else this.puppet(seat).drawDisc(frame);
        }
      }
      drawProps(frame, state);
      this.juice.drawParticles(alpha);
      drawCoins(frame, state);
      drawBumpers(frame, this.course, state.clock, (at) => {
        const left = 1 - (this.juice.clock - this.rung.clock) / QUIVER_TICKS;
        return distance(at, this.rung.at) < 80 ? Math.max(0, left) : 0;
      });
    });
    drawWords?.();
    drawThrough(paint, camera, this.juice.offset, () => this.drawKarts(frame, state));
  }

  private drawCrowd({ paint, time, upright, inSight }: Frame): void {
    for (const [index, fan] of this.scenery.crowd.entries()) {
      if (!inSight(fan, fan.radius)) continue;
      const jump = this.stage.calm ? 0 : Math.abs(Math.sin(time * 0.11 + index * 1.7));
      const lift = jump * 9;
      const at = { x: fan.x + Math.sin(upright) * lift, y: fan.y - Math.cos(upright) * lift };
      stamp(
        paint,
        `bumper-kart/crowd/${fan.sprite}/${fan.frame}`,
        at,
        fan.radius * 2.4,
        (still) => {
          still.sprite(fan.sprite, 0, 0, {
            frame: fan.frame,
            rotation: upright,
            alpha: SCENERY_ALPHA,
          });
        },
      );
    }
  }

  /** People's karts go on top of bots', and a kart in the air on top of all. */
  private drawKarts(frame: Frame, { karts, chaos, players }: State): void {
    const { paint, sizes } = frame;
    const { ghost } = this;
    if (ghost) {
      paint.at(0, 0, { alpha: 0.4 }, () => ghost.puppet.draw(frame, ghost.kart, chaos, sizes.bot));
    }
    const sizeOf = ({ seat }: Kart): number => (players.includes(seat) ? sizes.person : sizes.bot);
    for (const kart of karts.toSorted((a, b) => a.hop - b.hop || sizeOf(a) - sizeOf(b))) {
      if (frame.inSight(kart, 120)) this.puppet(kart.seat).draw(frame, kart, chaos, sizeOf(kart));
    }
  }
}
