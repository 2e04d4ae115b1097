import { PAD } from '../../framework/input/pad-buttons.ts';
import { centreOf, type Rect } from '../../framework/rect.ts';
import type { Board } from '../../games/editor.ts';
import { cheapest } from '../../sim/list.ts';
import { clamp, lerp, progress } from '../../sim/math.ts';
import { distance, type Point } from '../../sim/vector.ts';
import type { Uses } from '../services.ts';
import { intentOf, WAYS, type Press } from './press.ts';

/** In the interface's units: a tap's step, and a tick's as a held direction gathers pace. */
const SPEED = { tap: 8, slow: 2, fast: 7 };
const [WAIT_TICKS, RAMP_TICKS] = [8, 36];
const ARROWS = [
  ['ArrowLeft', PAD.left, WAYS.left],
  ['ArrowRight', PAD.right, WAYS.right],
  ['ArrowUp', PAD.up, WAYS.up],
  ['ArrowDown', PAD.down, WAYS.down],
] as const;

/** A pointer for keys and pads. One press takes hold, and the next lets go. */
export class BoardCursor {
  isOut = false;
  /** As shares of the board's area, so that it stays put when the window changes. */
  private share: Point | undefined;
  private heldTicks = 0;

  constructor(
    private readonly services: Uses<'ui' | 'input'>,
    private readonly board: Board,
    private readonly area: () => Rect,
  ) {}

  get at(): Point {
    const [area, { share }] = [this.area(), this];
    return share ? { x: area.x + share.x * area.w, y: area.y + share.y * area.h } : centreOf(area);
  }

  bringOut(): void {
    this.isOut = true;
    this.moveTo(this.share ? this.at : (this.board.stops()[0]?.at ?? this.at));
  }

  putAway(): void {
    this.isOut = false;
    this.board.move(undefined);
  }

  /** To the next thing that can be taken hold of. */
  jump(): void {
    const stops = this.board.stops();
    const here =
      cheapest(stops.keys(), (index) => distance(stops[index]?.at ?? this.at, this.at)) ?? 0;
    const isThere = distance(stops[here]?.at ?? this.at, this.at) < 1 && this.isOut;
    // Things can share a spot, and the way on is to one that does not.
    const ahead = [...stops.slice(here), ...stops];
    const next = ahead.find(({ at }) => !isThere || distance(at, this.at) >= 1);
    if (!next || this.board.isHolding) return;
    this.isOut = true;
    this.moveTo(next.at);
    this.services.ui.announce(next.label);
  }

  /** True if the press was the cursor's. */
  onPress(press: Press): boolean {
    const { board } = this;
    const intent = this.isOut ? intentOf(press) : undefined;
    switch (intent) {
      case 'left':
      case 'right':
      case 'up':
      case 'down':
        if (press.device === 'keys' || !press.fromStick) this.moveBy(WAYS[intent], SPEED.tap);
        return true;
      case 'confirm':
        if (board.isHolding || !board.press(this.at)) board.release();
        return true;
      case 'back':
        if (board.isHolding) board.cancel();
        else this.putAway();
        return true;
      default:
        return false;
    }
  }

  /** True if it has moved. */
  tick(): boolean {
    const { keyboard, gamepads, pad } = this.services.input;
    const state = gamepads.states.get(pad);
    const ways = ARROWS.filter(
      ([key, button]) => keyboard.held.has(key) || state?.held.has(button),
    );
    const way = ways.reduce((sum, [, , { x, y }]) => ({ x: sum.x + x, y: sum.y + y }), {
      x: 0,
      y: 0,
    });
    const stick = state?.stick ?? { x: 0, y: 0 };
    this.heldTicks = ways.length > 0 ? this.heldTicks + 1 : 0;
    if (!this.isOut) return false;
    if (this.heldTicks > WAIT_TICKS) {
      this.moveBy(
        way,
        lerp(SPEED.slow, SPEED.fast, progress(this.heldTicks, WAIT_TICKS, RAMP_TICKS)),
      );
    } else if (stick.x !== 0 || stick.y !== 0) {
      this.moveBy(stick, SPEED.fast);
    } else {
      return false;
    }
    return true;
  }

  private moveBy(way: Point, step: number): void {
    this.moveTo({ x: this.at.x + way.x * step, y: this.at.y + way.y * step });
  }

  private moveTo({ x, y }: Point): void {
    const area = this.area();
    this.share = { x: clamp((x - area.x) / area.w, 0, 1), y: clamp((y - area.y) / area.h, 0, 1) };
    this.board.move(this.at);
  }
}
