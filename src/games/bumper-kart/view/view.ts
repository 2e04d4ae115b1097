import { actionBit, type Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import type { SeatInput } from '../../controls.ts';
import type { Stage, TouchButton, View } from '../../view.ts';
import { ACTION } from '../rules/driving.ts';
import type { KartEvent, State } from '../rules/state.ts';
import { canSkip, drawBoard, showsBoard } from './boards.ts';
import { drawCallouts } from './callouts.ts';
import { drawSharedHud, drawSoloHud } from './hud.ts';
import { Reactions } from './reactions.ts';
import { Scene } from './scene.ts';
import { drawTags } from './tags.ts';
import { endButtons, skipButton, soloButtons } from './touch.ts';
import { leaveWakes } from './wake.ts';

export class KartView implements View<State, KartEvent> {
  private scene: Scene;
  /** The seats that work their own throttle, and so need a pedal on a touch screen. */
  private readonly manualSeats = new Set<number>();

  constructor(
    private readonly stage: Stage,
    state: State,
  ) {
    this.scene = new Scene(stage, state);
  }

  private sceneFor(state: State): Scene {
    if (this.scene.track !== state.track) this.scene = new Scene(this.stage, state);
    return this.scene;
  }

  onEvent(event: KartEvent, state: State): void {
    new Reactions(this.stage, this.sceneFor(state), state).to(event);
  }

  tick(state: State, ghost?: State): void {
    const scene = this.sceneFor(state);
    scene.tick(state, ghost?.karts[0]);
    leaveWakes(this.stage, scene, state);
  }

  draw(state: State, alpha: number): void {
    const { stage } = this;
    const scene = this.sceneFor(state);
    if (stage.role !== 'attract' && showsBoard(state)) {
      drawBoard(stage, state, scene.juice.clock + alpha);
      return;
    }
    scene.draw(state, alpha);
    if (stage.role === 'attract') return;
    if (scene.followed === undefined) drawSharedHud(stage, scene, state);
    else drawSoloHud(stage, scene, state, itemAt(state.karts, scene.followed));
    drawTags(stage, scene, state, alpha);
    scene.juice.drawFloaters(alpha);
    drawCallouts(stage, scene, state);
  }

  touchButtons(state: State): TouchButton[] {
    const { stage, scene, manualSeats } = this;
    if (showsBoard(state)) {
      const seats = canSkip(state) ? stage.touchSeats.slice(0, 1) : [];
      return seats.map((seat) => skipButton(stage, seat));
    }
    return stage.touchSeats.flatMap((seat, index) =>
      scene.followed === undefined
        ? endButtons(stage, seat, index === 0 ? 0 : 1, manualSeats.has(seat))
        : soloButtons(stage, seat, manualSeats.has(seat)),
    );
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
