import { actionBit, AXIS_MAX, IDLE, isHeld, toAxis, type Command } from '../../../sim/command.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import type { SeatInput } from '../../controls.ts';
import type { Stage } from '../../view.ts';
import { ACTION, type State } from '../rules/state.ts';
import { ROAD } from '../rules/tuning.ts';
import { layOut } from './layout.ts';
import { paceAfter, paceOfStick } from './pace.ts';

/** Upright, the car goes a little farther than the thumb, so that one hand can reach both kerbs. */
const UPRIGHT_GAIN = 1.3;

type Drag = NonNullable<SeatInput['drag']>;

/**
 * Turns every device into steering and the pedal, which are all that the rules read. A drag moves
 * a mark that the car steers for, so the thumb can rest anywhere and hide nothing.
 */
export class Steering {
  private pace = 0;
  /** Unset while no thumb is steering. */
  private mark: number | undefined;
  private markSpeed = 0;
  private thumb: { readonly key: string; readonly x: number } | undefined;
  private screen: string;
  private wasPaused = false;
  /** Until a thumb moves, it is reported where it was on the screen as that used to be. */
  private isThumbStale = false;

  constructor(private readonly stage: Stage) {
    this.screen = screenOf(stage);
  }

  /** What a thumb does in a pause, or seems to do when the screen changes, is not steering. */
  watchScreen(): void {
    const screen = screenOf(this.stage);
    this.isThumbStale ||= screen !== this.screen;
    this.wasPaused ||= this.stage.waiting;
    this.screen = screen;
  }

  resolve({ command, device, drag }: SeatInput, { player, race }: State): Command {
    this.watchScreen();
    const pull = this.pullOf(drag);
    // Keys and buttons take over from a thumb that rests as a pedal.
    if (pull === undefined || command.x !== 0 || player.phase.kind === 'spinning') {
      [this.mark, this.markSpeed] = [undefined, 0];
      this.pace = paceOfStick(command.x / AXIS_MAX, this.pace);
    } else {
      this.follow(pull, player.x);
    }
    const isOnButton =
      device === 'touch' && (isHeld(command, ACTION.left) || isHeld(command, ACTION.right));
    const pedal = race && (drag !== undefined || isOnButton || isHeld(command, ACTION.pedal));
    return { ...IDLE, held: pedal ? actionBit(ACTION.pedal) : 0, x: toAxis(this.pace) };
  }

  private follow(pull: number, carX: number): void {
    const from = this.mark ?? carX;
    this.mark = clamp(from + pull, -ROAD.reach, ROAD.reach);
    this.markSpeed = lerp(this.markSpeed, this.mark - from, 0.5);
    this.pace = paceAfter(this.mark - carX, this.markSpeed, this.pace);
  }

  /** The road units that the thumb has moved since the last tick, if it is down and to be believed. */
  private pullOf(drag: Drag | undefined): number | undefined {
    const { thumb, wasPaused, isThumbStale, stage } = this;
    // A mouse keeps its id from one press to the next.
    this.thumb = drag && { key: `${drag.id}/${drag.start.x}`, x: drag.now.x };
    this.wasPaused = false;
    const isSame = thumb !== undefined && thumb.key === this.thumb?.key;
    this.isThumbStale &&= drag !== undefined && (!isSame || thumb.x === drag.now.x);
    // A thumb that takes over from another may have wandered far since it came down.
    if (!drag || wasPaused || isThumbStale || (thumb && !isSame)) return undefined;
    const gain = (stage.viewport.upright ? UPRIGHT_GAIN : 1) / layOut(stage).scale;
    return (drag.now.x - (thumb?.x ?? drag.start.x)) * gain;
  }
}

function screenOf({ viewport: { width, height, cssScale } }: Stage): string {
  return `${width}/${height}/${cssScale}`;
}
