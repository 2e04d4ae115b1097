import { inset, overlaps, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TARGET, MIN_TEXT } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import { cheapest } from '../../sim/list.ts';
import { seconds } from '../../sim/time.ts';
import { GAP, middleOf, strip } from './layout.ts';
import type { Ui } from './ui.ts';

const MAX_TICKS = seconds(7);
/** A notice with less time left than this gives way to a new one. */
const NEARLY_READ = seconds(3);
const SIZE = 21;
/** Narrower than this, a notice would need a third line. */
const MIN_WIDTH = 400;

interface Room {
  readonly controls: readonly { readonly rect: Rect }[];
  readonly drop?: number;
}

/** The widest stretch of a row that no control stands in. */
function freeIn(row: Rect, taken: readonly Rect[]): Rect {
  const inRow = taken.filter((rect) => overlaps(rect, row));
  const starts = [row.x, ...inRow.map(({ x, w }) => x + w + GAP)];
  const stretches = starts.map((x) => {
    const ends = inRow.filter((rect) => rect.x + rect.w > x).map((rect) => rect.x - GAP);
    return { ...row, x, w: Math.min(row.x + row.w, ...ends) - x };
  });
  return cheapest(stretches, ({ w }) => -w) ?? row;
}

/** Over the heading, between the corner buttons; or beneath them, where they leave no room. */
function noticeArea({ safe }: Viewport, { controls, drop = 0 }: Room): Rect {
  const taken = controls.map(({ rect }) => rect);
  const top = freeIn(strip(safe, drop, MIN_TARGET), taken);
  const next = freeIn(strip(safe, drop + MIN_TARGET + GAP, MIN_TARGET), taken);
  return top.w < MIN_WIDTH && next.w > top.w ? next : top;
}

/** Short messages over every screen, one at a time. They take no input, and cover no control. */
export class Notices {
  private waiting: { readonly text: string; ticks: number }[] = [];

  /** It stays for about as long as it takes to read. */
  add(text: string): void {
    const ticks = Math.min(MAX_TICKS, seconds(1.2 + text.length / 16));
    const unread = this.waiting.filter((other) => other.ticks > NEARLY_READ && other.text !== text);
    this.waiting = [{ text, ticks }, ...unread.slice(0, 1)];
  }

  remove(text: string): void {
    this.waiting = this.waiting.filter((other) => other.text !== text);
  }

  /** True if the picture has changed. */
  tick(): boolean {
    const [shown] = this.waiting;
    if (!shown || --shown.ticks > 0) return false;
    this.waiting.shift();
    return true;
  }

  /** `urgent` stands in for the notice whose turn it is. */
  draw({ paint, viewport }: Ui, room: Room, urgent?: string): void {
    const text = urgent ?? this.waiting[0]?.text;
    if (!text) return;
    const area = noticeArea(viewport, room);
    const length = paint.textWidth(text, SIZE);
    const box = length + 48 < area.w ? middleOf(area, length + 48, 50) : area;
    const size = length < 1.75 * (area.w - 24) ? SIZE : MIN_TEXT;
    paint.panel(box, COLOR.cream, 20);
    paint.paragraph(text, inset(box, 12, 8), { size, color: COLOR.ink, plain: true });
  }
}
