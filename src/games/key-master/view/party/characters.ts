// The four mice and the cat, and what the view remembers in order to move them smoothly.
import { arc } from '../../../../framework/ease.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { distance, type Point } from '../../../../sim/vector.ts';
import type { Mood } from '../../../kit/seats.ts';
import { Trail } from '../../../kit/trail.ts';
import { CENTRE } from '../../../maze/rules/arena.ts';
import { isUp } from '../../../maze/rules/rivals.ts';
import { toWorld } from '../../../maze/view/camera.ts';
import { drawPersonMarks, drawSeatRing, drawStars } from '../../../maze/view/rival-marks.ts';
import type { Paint } from '../../../view.ts';
import { carrierOf, type Mouse, type OneKeyState } from '../../rules/party/state.ts';
import { CAT as CAT_TUNING } from '../../rules/party/tuning.ts';
import { drawHalo } from '../cats.ts';
import { CAT, drawPuppet, FOOTING, MOUSE, type Posture } from '../puppets.ts';

/** World units from a tile's centre up to a person's mark, and to the sign over the cat. */
const [MARK_HEIGHT, SIGN_HEIGHT] = [68, 78];
const CAT_SCALE = 1.25;
/** Tiles within which the carrier looks worried, and the cat opens its jaws. */
const TOO_CLOSE = 2.5;
const CHEER_TICKS = 40;

export class Characters {
  private readonly mice: Trail[];
  private readonly cat: Trail;
  /** For each seat, the ticks left of its joy at a door. */
  private cheers: number[];

  constructor({ mice, cat }: OneKeyState) {
    this.mice = mice.map((mouse) => new Trail(mouse));
    this.cat = new Trail(cat);
    this.cheers = mice.map(() => 0);
  }

  cheer(seat: number): void {
    this.cheers[seat] = CHEER_TICKS;
  }

  tick({ mice, cat }: OneKeyState): void {
    for (const mouse of mice) itemAt(this.mice, mouse.seat).follow(mouse);
    this.cat.follow(cat);
    this.cheers = this.cheers.map((left) => Math.max(0, left - 1));
  }

  /** In world units. */
  spotOf(seat: number, alpha: number): Point {
    return toWorld(itemAt(this.mice, seat).at(alpha));
  }

  drawCat(paint: Paint, state: OneKeyState, alpha: number, clock: number): void {
    const { heading, moving, mind } = state.cat;
    const tile = this.cat.at(alpha);
    // At home it lies further back, so that the first key does not hide its face.
    const at = toWorld({ x: tile.x, y: tile.y - 0.5 * Math.max(0, 1 - distance(tile, CENTRE)) });
    const look = { scale: CAT_SCALE, ...catLook(state, clock) };
    drawHalo(paint, at, CAT_SCALE);
    drawPuppet(paint, CAT, at, { heading, running: moving, clock, ...look });
    const sign = at.y - SIGN_HEIGHT + Math.sin(clock * 0.1) * 3;
    if (mind === 'napping') paint.sprite('key-master/snore', at.x + 16, sign + 14);
    if (mind === 'waking') paint.sprite('key-master/alarm', at.x, sign, { scale: 1.2 });
  }

  /** From the back of the maze to its front, with the carrier foremost. */
  drawMice(paint: Paint, state: OneKeyState, alpha: number, clock: number): void {
    const { mice, people, key } = state;
    const depth = ({ seat, y }: Mouse): number => (seat === key.carrier ? Infinity : y);
    const inOrder = [...mice].sort((a, b) => depth(a) - depth(b));
    for (const { seat } of inOrder) {
      const { x, y } = this.spotOf(seat, alpha);
      if (seat === key.carrier) drawSunburst(paint, { x, y: y - 12 }, clock);
      drawSeatRing(paint, seat, people.includes(seat), { x, y: y + FOOTING });
    }
    for (const mouse of inOrder) this.drawMouse(paint, state, mouse, alpha, clock);
    const marks = people.map((seat) => {
      const { x, y } = this.spotOf(seat, alpha);
      return { seat, x, y: y - MARK_HEIGHT };
    });
    drawPersonMarks(paint, marks);
  }

  private drawMouse(
    paint: Paint,
    state: OneKeyState,
    mouse: Mouse,
    alpha: number,
    clock: number,
  ): void {
    const { seat, heading, moving, dazedTicks } = mouse;
    const at = this.spotOf(seat, alpha);
    const cheer = itemAt(this.cheers, seat);
    const hasWon = state.phase === 'over' && state.points[seat] === Math.max(...state.points);
    const isScared = !isUp(mouse) || (seat === state.key.carrier && isCatClose(state));
    const mood: Mood = hasWon || cheer > 0 ? 'cheer' : isScared ? 'ouch' : 'plain';
    const hop = hasWon ? Math.abs(Math.sin(clock / 6)) * 12 : arc(cheer / CHEER_TICKS) * 18;
    const squash = 0.3 * Math.min(1, dazedTicks / 12);
    const guise = { seat, mood };
    drawPuppet(paint, MOUSE, at, { heading, running: moving, clock, hop, squash, guise });
    if (!isUp(mouse)) drawStars(paint, { x: at.x, y: at.y - 30 }, clock);
  }
}

function isCatClose(state: OneKeyState): boolean {
  const carrier = carrierOf(state);
  return state.cat.mind === 'hunting' && !!carrier && distance(carrier, state.cat) < TOO_CLOSE;
}

function catLook(state: OneKeyState, clock: number): Partial<Posture> {
  const { mind, ticksLeft } = state.cat;
  if (state.phase === 'over') return { face: 'key-master/cat-sulk' };
  switch (mind) {
    case 'napping':
      return { face: 'key-master/cat-nap', squash: 0.2 + Math.sin(clock * 0.15) * 0.03 };
    case 'waking':
      return { excited: true, squash: -0.25 * arc(ticksLeft / CAT_TUNING.wakeTicks) };
    case 'gloating':
      return { face: 'key-master/cat-smug', hop: 24 + Math.abs(Math.sin(clock * 0.2)) * 5 };
    case 'homing':
      return { face: 'key-master/cat-yawn' };
    case 'hunting':
      return { excited: isCatClose(state) };
  }
}

/** Behind the carrier, who is the brightest thing on the screen. */
function drawSunburst(paint: Paint, { x, y }: Point, clock: number): void {
  paint.ctx.beginPath();
  for (let corner = 0; corner < 20; corner++) {
    const [angle, radius] = [(corner * Math.PI) / 10 + clock / 40, corner % 2 === 0 ? 54 : 40];
    paint.ctx.lineTo(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius);
  }
  paint.ctx.closePath();
  paint.fillPath('#fff4dcdd');
  paint.strokePath(COLOR.gold, 4);
}
