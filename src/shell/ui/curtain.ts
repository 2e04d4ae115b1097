import { centreOf, inset } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { seconds } from '../../sim/time.ts';
import type { Cabinet } from '../cabinet.ts';
import { dim } from './decor.ts';

const FADE_TICKS = seconds(0.18);
const NOTICE_SIZE = 21;
/** Clear of the headings, and of a title screen's goal. */
const [DROP_SIDEWAYS, DROP_UPRIGHT] = [118, 236];

/** What is drawn over every screen: the fade between them, and short notices. It takes no input. */
export class Curtain {
  private fadeTicks = 0;
  private notices: { readonly text: string; ticks: number }[] = [];

  lift(): void {
    this.fadeTicks = FADE_TICKS;
  }

  /** It stays for about as long as it takes to read. */
  notify(text: string): void {
    const notice = { text, ticks: seconds(1.2 + text.length / 14) };
    const longOnes = this.notices.filter(({ ticks }) => ticks > seconds(3));
    this.notices = [...longOnes.filter((other) => other.text !== text).slice(-1), notice];
  }

  /** True if the picture has changed. */
  tick(): boolean {
    const [wasFading, count] = [this.fadeTicks > 0, this.notices.length];
    if (wasFading) this.fadeTicks--;
    if (count > 0) this.notices = this.notices.filter((notice) => notice.ticks-- > 0);
    return wasFading || this.notices.length < count;
  }

  draw(cabinet: Cabinet, isAttended: boolean): void {
    const { paint, viewport } = cabinet;
    if (this.fadeTicks > 0) dim(cabinet, (0.85 * this.fadeTicks) / FADE_TICKS);
    const texts = this.notices.map(({ text }) => text);
    if (!isAttended) texts.unshift('Click to play');
    let y = viewport.safe.y + (viewport.upright ? DROP_UPRIGHT : DROP_SIDEWAYS);
    for (const text of texts) {
      const length = paint.textWidth(text, NOTICE_SIZE);
      const w = Math.min(viewport.safe.w, length + 48);
      const box = {
        x: centreOf(viewport.safe).x - w / 2,
        y,
        w,
        h: 22 + 26 * Math.ceil(length / (w - 44)),
      };
      paint.panel(box, COLOR.cream, 20);
      paint.paragraph(text, inset(box, 14, 0), {
        size: NOTICE_SIZE,
        color: COLOR.ink,
        plain: true,
      });
      y += box.h + 6;
    }
  }
}
