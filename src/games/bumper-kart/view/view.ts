import { actionBit, type Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import type { SeatInput } from '../../controls.ts';
import { NewBest } from '../../kit/new-best.ts';
import type { Stage, TouchButton, View } from '../../view.ts';
import { ACTION } from '../rules/driving.ts';
import { score } from '../rules/scoring.ts';
import type { KartEvent, State } from '../rules/state.ts';
import { canSkip, drawBoard, showsBoard } from './boards.ts';
import { drawCallouts } from './callouts.ts';
import { playEffects } from './effects.ts';
import { drawSharedHud, drawSoloHud } from './hud.ts';
import { sharedLayout } from './layout.ts';
import { drawChaosFrame } from './news-card.ts';
import { drawNumbers } from './numbers.ts';
import { besideKart } from './placing.ts';
import { Scene } from './scene.ts';
import { drawYielding, sightsOf } from './sightlines.ts';
import { drawTags } from './tags.ts';
import { endButtons, skipButton, soloButtons } from './touch.ts';
import { leaveWakes } from './wake.ts';

export class KartView implements View<State, KartEvent> {
  private scene: Scene;
  private readonly newBest: NewBest;
  /** What the latest frame showed that the thumb controls must not hide. */
  private sights: readonly Point[] = [];
  /** The seats that work their own throttle, and so need a pedal on a touch screen. */
  private readonly manualSeats = new Set<number>();

  constructor(
    private readonly stage: Stage,
    state: State,
  ) {
    this.scene = new Scene(stage, state);
    this.newBest = new NewBest(score(state));
  }

  private sceneFor(state: State): Scene {
    if (this.scene.track !== state.track) this.scene = new Scene(this.stage, state);
    return this.scene;
  }

  onEvent(event: KartEvent, state: State): void {
    playEffects(this.sceneFor(state), state, event);
  }

  tick(state: State, ghost?: State): void {
    const scene = this.sceneFor(state);
    scene.tick(state, ghost?.karts[0]);
    leaveWakes(this.stage, scene, state);
    if (scene.followed === undefined || state.mode === 'time-trial') return;
    this.newBest.follow(scene.juice, score(state), besideKart(scene, state, scene.followed));
  }

  draw(state: State, alpha: number): void {
    const { stage } = this;
    const scene = this.sceneFor(state);
    if (stage.role === 'attract') {
      scene.draw(state, alpha);
    } else if (showsBoard(state)) {
      drawBoard(stage, state, scene.juice.moment(alpha).clock);
    } else {
      scene.draw(state, alpha, () => {
        drawCallouts(stage, scene, state, alpha);
        drawTags(stage, scene, state, alpha);
        scene.juice.drawFloaters(alpha);
      });
      drawNumbers(scene, state, alpha);
      drawChaosFrame(stage, state);
      this.drawHud(scene, state, alpha);
    }
  }

  private drawHud(scene: Scene, state: State, alpha: number): void {
    if (scene.followed === undefined) {
      drawSharedHud(this.stage, scene, state);
      return;
    }
    this.sights = sightsOf(scene.camera(alpha), state, scene.followed);
    drawSoloHud(this.stage, scene, state, itemAt(state.karts, scene.followed), this.sights);
  }

  touchButtons(state: State): TouchButton[] {
    const { stage, scene, manualSeats } = this;
    const { paint, touchSeats } = stage;
    if (showsBoard(state)) {
      const seats = canSkip(state) ? touchSeats.slice(0, 1) : [];
      return seats.map((seat) => skipButton(stage, seat));
    }
    if (scene.followed === undefined) {
      return sharedLayout(stage).ends.flatMap((end, index) => {
        const seat = itemAt(touchSeats, index);
        return endButtons(stage, seat, end, manualSeats.has(seat));
      });
    }
    return touchSeats
      .flatMap((seat) => soloButtons(stage, seat, manualSeats.has(seat)))
      .map((button) => ({
        ...button,
        draw: (look) => drawYielding(paint, this.sights, button.rect, () => button.draw(look)),
      }));
  }

  resolve({ seat, command, autoThrottle }: SeatInput): Command {
    if (!autoThrottle) {
      this.manualSeats.add(seat);
      return command;
    }
    this.manualSeats.delete(seat);
    return { ...command, held: command.held | actionBit(ACTION.autoThrottle) };
  }
}
