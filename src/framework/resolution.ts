// Trades pixels for frames. It is handed every time that it needs, and knows no canvas.
import { itemAt } from '../sim/list.ts';

const FRAME = 1000 / 60;
/** Frames are judged in batches of about this many milliseconds, within these many frames. */
const [BATCH_TIME, FEWEST_FRAMES, MOST_FRAMES] = [250, 4, 40];
/** A batch is slow if its frames take this many times the display's own: under 52 a second of 60. */
const SLOW = 1.15;
/** Slow batches in a row that lower the picture: soon in a scene's first batches, later less so. */
const [EARLY_BATCHES, EARLY_SPELL, SPELL] = [12, 2, 4];
/** The page is itself the cause of slow frames if it is at work for this share of them. */
const BUSY = 0.8;
/** Frames left undrawn, to learn how fast the display goes by itself. */
const REST_FRAMES = 3;
/** A sharper picture must promise to take no more than this share of a frame. */
const ROOMY = 0.5;
/** Batches with room to spare before the picture is raised, and what a wrong guess multiplies that by. */
const [PATIENCE, WARINESS] = [12, 8];

/** Milliseconds from a frame's start to the next one's, and how many of them the page worked. */
interface Timing {
  readonly gap: number;
  readonly work: number;
}

interface Scene {
  step: number;
  batches: number;
  patience: number;
  hasRisen: boolean;
}

/**
 * Picks the sharpest of some resolutions at which frames come as fast as the display takes them.
 * Part of a frame's cost is fixed, so it is reckoned to grow with the picture's side, not its area.
 */
export class Resolution {
  private steps: readonly number[] = [1];
  private scene: Scene = { step: 0, batches: 0, patience: PATIENCE, hasRisen: false };
  private readonly scenes = new Map<string, Scene>();
  /** The display's own time for a frame, which a power saver may double. */
  private period = FRAME;
  private open: { readonly start: number; end?: number; isDrawn?: boolean } | undefined;
  private batch: Timing[] = [];
  /** The latest batches, for as long as all were slow or all had room. */
  private slow: Timing[] = [];
  private roomy: Timing[] = [];
  private rest: number[] | undefined;
  private hasRested = false;

  /** Canvas pixels per unit. */
  get pixelScale(): number {
    return itemAt(this.steps, this.step);
  }

  /** While true, draw nothing. */
  get isResting(): boolean {
    return this.rest !== undefined;
  }

  /** The pixel scales to choose from, sharpest first. */
  offer(steps: readonly number[]): void {
    this.steps = steps;
    this.forgetFrames();
  }

  /** Each scene keeps a resolution of its own. A new one starts at the lowest that any has needed. */
  enter(name: string): void {
    const step = Math.max(0, ...[...this.scenes.values()].map((known) => known.step));
    this.scene = this.scenes.get(name) ?? { step, batches: 0, patience: PATIENCE, hasRisen: false };
    this.scenes.set(name, this.scene);
    this.forgetFrames();
  }

  beginFrame(now: number): void {
    const { open } = this;
    this.open = { start: now };
    if (!open || this.steps.length === 1) return;
    const gap = now - open.start;
    if (this.rest) this.countRest(this.rest, gap);
    else if (open.isDrawn) this.count({ gap, work: (open.end ?? now) - open.start });
  }

  /** Only frames in which something was drawn tell how fast drawing is. */
  drew(): void {
    if (this.open) this.open.isDrawn = true;
  }

  /** The browser has finished with the frame too. */
  endFrame(now: number): void {
    if (this.open) this.open.end ??= now;
  }

  private get step(): number {
    return Math.min(this.scene.step, this.steps.length - 1);
  }

  private count(frame: Timing): void {
    this.batch.push(frame);
    // Without its longest frame, so that a hitch counts for nothing.
    const frames = this.batch.toSorted((a, b) => b.gap - a.gap).slice(1);
    const { gap, work } = meanOf(frames);
    const isLong = gap * frames.length >= BATCH_TIME || frames.length === MOST_FRAMES;
    if (frames.length < FEWEST_FRAMES || !isLong) return;
    this.batch = [];
    this.scene.batches++;
    if (gap * SLOW < this.period) this.period = Math.max(FRAME, gap);
    const isSlow = gap > this.period * SLOW;
    this.slow = isSlow ? [...this.slow, { gap, work }].slice(-SPELL) : [];
    this.roomy = !isSlow && this.stepFor(work) < this.step ? [...this.roomy, { gap, work }] : [];
    if (this.roomy.length >= this.scene.patience) this.rise();
    if (this.slow.length < (this.scene.batches > EARLY_BATCHES ? SPELL : EARLY_SPELL)) return;
    if (work > gap * BUSY) this.fall();
    // A weak graphics chip and a capped display look alike, until nothing is drawn.
    else if (!this.hasRested || this.step < this.steps.length - 1) this.rest = [];
  }

  private countRest(gaps: number[], gap: number): void {
    if (gaps.push(gap) < REST_FRAMES) return;
    const middle = gaps.toSorted((a, b) => a - b)[1] ?? FRAME;
    [this.period, this.rest, this.hasRested] = [Math.max(FRAME, middle), undefined, true];
    if (this.slow.every((batch) => batch.gap > this.period * SLOW)) {
      // The page's own time says nothing of how much more the chip could take.
      this.scene.patience *= WARINESS;
      this.fall();
    }
    this.slow = [];
  }

  private fall(): void {
    const gap = Math.min(...this.slow.map((batch) => batch.gap));
    const wanted = (this.pixelScale * this.period) / gap;
    const step = this.steps.findIndex((scale) => scale <= wanted);
    if (this.scene.hasRisen) this.scene.patience *= WARINESS;
    this.moveTo(step < 0 ? this.steps.length - 1 : step);
  }

  private rise(): void {
    this.moveTo(this.stepFor(Math.max(...this.roomy.map(({ work }) => work))));
  }

  /** The sharpest step with room to spare. */
  private stepFor(work: number): number {
    const most = (this.pixelScale * this.period * ROOMY) / work;
    return this.steps.filter((scale) => scale > most).length;
  }

  private moveTo(step: number): void {
    if (step !== this.step) this.hasRested = false;
    this.scene.hasRisen = step < this.step;
    this.scene.step = step;
    this.forgetFrames();
  }

  private forgetFrames(): void {
    [this.batch, this.slow, this.roomy] = [[], [], []];
    this.open = this.rest = undefined;
  }
}

function meanOf(frames: readonly Timing[]): Timing {
  const mean = (part: keyof Timing): number =>
    frames.reduce((sum, frame) => sum + frame[part], 0) / frames.length;
  return { gap: mean('gap'), work: mean('work') };
}
