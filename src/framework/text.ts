import type { Rect } from './rect.ts';
import { COLOR, FONT_FAMILY, MIN_TEXT } from './theme.ts';

export interface TextStyle {
  readonly size: number;
  /** Cream unless given. */
  readonly color?: string;
  /** Centred unless given. `y` is always the middle of the line. */
  readonly align?: CanvasTextAlign;
  /** Leaves off the ink outline, for text on a panel. */
  readonly plain?: boolean;
  /** Longer text is squeezed to fit. A painter first makes it a little smaller. */
  readonly maxWidth?: number;
}

export const LINE_HEIGHT = 1.22;
/** Letters that are squeezed to this share of their width still look themselves. */
export const EASY_SQUEEZE = 0.85;
/** From the middle of the capitals to the baseline. Browsers disagree on `textBaseline: middle`. */
const BASELINE_DROP = 0.35;

/** No-break spaces and soft hyphens only steer the wrapping. The face lacks the first. */
export function drawable(text: string): string {
  return text.replace(/[\xa0\u2009\u202f]/g, ' ').replaceAll('\xad', '');
}

function setFont(ctx: CanvasRenderingContext2D, size: number): void {
  // Otherwise letters stand on whole pixels, and at a low resolution small words run together.
  ctx.textRendering = 'geometricPrecision';
  ctx.font = `${size}px ${FONT_FAMILY}`;
}

export function drawText(
  ctx: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  { size, color = COLOR.cream, align = 'center', plain, maxWidth }: TextStyle,
): void {
  const baseline = y + size * BASELINE_DROP;
  const letters = drawable(text);
  setFont(ctx, size);
  ctx.textAlign = align;
  if (!plain) {
    ctx.strokeStyle = COLOR.ink;
    ctx.lineWidth = size * 0.16 + 2;
    ctx.lineJoin = 'round';
    ctx.strokeText(letters, x, baseline, maxWidth);
  }
  ctx.fillStyle = color;
  ctx.fillText(letters, x, baseline, maxWidth);
}

export function textWidth(ctx: CanvasRenderingContext2D, text: string, size: number): number {
  setFont(ctx, size);
  return ctx.measureText(drawable(text)).width;
}

/** A word in the pieces that a line may end between: after a hyphen, be it soft or not. */
function piecesOf(word: string): string[] {
  return word.split(/(?<=[-\xad])/);
}

/** Lines end at spaces, and within a word only if it is too long for a line of its own. */
export function wrapText(
  ctx: CanvasRenderingContext2D,
  text: string,
  size: number,
  width: number,
): string[] {
  const fits = (line: string): boolean => textWidth(ctx, line, size) <= width;
  if (fits(text)) return [text];
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    (fits(word) ? [word] : piecesOf(word)).forEach((piece, index) => {
      const longer = line && index === 0 ? `${line} ${piece}` : line + piece;
      const isFull = line !== '' && !fits(longer);
      if (isFull) lines.push(line.replace(/\xad$/, '-'));
      line = isFull ? piece : longer;
    });
  }
  return [...lines, line];
}

/** Text gives up at most a third of its size to fit, and never goes under the least that is read. */
function leastFor(size: number): number {
  return Math.min(size, Math.max(MIN_TEXT, Math.round(size * 0.67)));
}

/** The size, up to `most`, at which a line of `size` needs only an easy squeeze. */
export function fitLine(
  ctx: CanvasRenderingContext2D,
  text: string,
  { size, maxWidth }: TextStyle,
  most: number,
): number {
  // No letter is much wider than it is tall, so a short line need not be measured.
  if (!maxWidth || most === leastFor(size) || text.length * most <= maxWidth) return most;
  const fitting = (most * maxWidth) / (EASY_SQUEEZE * textWidth(ctx, text, most));
  return fitting >= most ? most : Math.max(leastFor(size), Math.floor(fitting));
}

/** The lines and the largest size, up to `most`, at which text of `size` goes into an area. */
export function fitParagraph(
  ctx: CanvasRenderingContext2D,
  text: string,
  { w, h }: Rect,
  size: number,
  most: number,
): { lines: string[]; size: number } {
  for (let tried = most; ; tried = Math.ceil(tried) - 1) {
    // Widths scale with the size, and changing the font is slow.
    const room = (w * most) / tried;
    const maxLines = Math.max(1, Math.floor((h / tried - 1) / LINE_HEIGHT + 1));
    let lines = wrapText(ctx, text, most, room);
    if (lines.length > maxLines) lines = wrapText(ctx, text, most, room / EASY_SQUEEZE);
    const isNarrow = (line: string): boolean => textWidth(ctx, line, most) <= room / EASY_SQUEEZE;
    if (tried <= leastFor(size) || (lines.length <= maxLines && lines.every(isNarrow))) {
      return { lines, size: tried };
    }
  }
}
