import { COLOR, FONT_FAMILY } from './theme.ts';

export interface TextStyle {
  readonly size: number;
  /** Cream unless given. */
  readonly color?: string;
  /** Centred unless given. `y` is always the middle of the line. */
  readonly align?: CanvasTextAlign;
  /** Leaves off the ink outline, for text on a panel. */
  readonly plain?: boolean;
  /** Longer text is squeezed to fit. */
  readonly maxWidth?: number;
}

export const LINE_HEIGHT = 1.22;
/** From the middle of the capitals to the baseline. Browsers disagree on `textBaseline: middle`. */
const BASELINE_DROP = 0.35;

/** The face has no no-break spaces, which French and `Intl` put in. They only steer the wrapping. */
export function drawable(text: string): string {
  return text.replace(/[\xa0\u2009\u202f]/g, ' ');
}

function setFont(ctx: CanvasRenderingContext2D, size: number): void {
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

export function wrapText(
  ctx: CanvasRenderingContext2D,
  text: string,
  size: number,
  width: number,
): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    const longer = line ? `${line} ${word}` : word;
    if (line && textWidth(ctx, longer, size) > width) {
      lines.push(line);
      line = word;
    } else {
      line = longer;
    }
  }
  return [...lines, line];
}
