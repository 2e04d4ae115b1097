// Measures words in the page's own type face, with no browser and nothing drawn.
import { vi } from 'vitest';
import atlasJson from '../../atlas.json';
import { openFace } from '../../scripts/messages/face.ts';
import { readAtlas } from '../../src/framework/atlas.ts';
import { Painter } from '../../src/framework/painter.ts';
import { around } from '../../src/framework/rect.ts';
import { LINE_HEIGHT } from '../../src/framework/text.ts';
import { fakeTransform } from '../support/fake-stage.js';

/** In CSS px, less a rounding error. */
const LEAST_SIZE = 11.95;
/** Of a word's natural width. Under this, Lilita One's counters close up. */
const LEAST_SQUEEZE = 0.72;
export const PHONES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];
const CAPITALS = 0.7;
const VEIL = /^rgb\(27 21 48 \/ 0\.[6-9]/;
const UNSEEN =
  `arc arcTo bezierCurveTo clearRect clip closePath drawImage ellipse lineTo moveTo rect
  quadraticCurveTo setLineDash stroke strokeRect`.split(/\s+/);

vi.stubGlobal('Path2D', class {});

const ATLAS = readAtlas(atlasJson);
const face = openFace('.');
const widths = new Map();

/** In ems. Shaping is slow, so only letters and pairs are shaped, and each of them once. */
function widthOf(text) {
  if (widths.has(text)) return widths.get(text);
  let width = text.length > 2 ? widthOf(text[0]) : face.layout(text).advanceWidth / face.unitsPerEm;
  for (let at = 0; text.length > 2 && at < text.length - 1; at++)
    width += widthOf(text.slice(at, at + 2)) - widthOf(text[at]);
  return widths.set(text, width).get(text);
}

/** A 2D context that keeps `marks`: where its words and its solid plates are, in canvas pixels. */
function measuringContext(canvas) {
  const { save, restore, ...transforms } = fakeTransform();
  const alphas = [];
  const gradient = () => ({ addColorStop() {} });
  let [plate, isOutlined] = [undefined, false];
  function boxOf(x, y, w, h) {
    const { a, b, c, d, e, f } = ctx.getTransform();
    const [midX, midY] = [x + w / 2, y + h / 2];
    const [across, down] = [w * Math.hypot(a, b), h * Math.hypot(c, d)];
    const [left, top] = [a * midX + c * midY + e - across / 2, b * midX + d * midY + f - down / 2];
    return { x: left, y: top, w: across, h: down, isTurned: Math.abs(b) > 0.2 * Math.abs(a) };
  }
  const keep = (mark) => ctx.globalAlpha > 0.95 && ctx.marks.push(mark);
  const ctx = {
    ...Object.fromEntries(UNSEEN.map((name) => [name, () => {}])),
    ...transforms,
    canvas,
    marks: [],
    globalAlpha: 1,
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    save: () => [save.call(ctx), alphas.push(ctx.globalAlpha)],
    restore: () => [restore.call(ctx), (ctx.globalAlpha = alphas.pop())],
    measureText: (text) => ({ width: widthOf(text) * parseFloat(ctx.font) }),
    beginPath: () => (plate = undefined),
    roundRect: (...box) => (plate = boxOf(...box)),
    fill: () => plate && keep(plate),
    fillRect(...box) {
      // What dims the whole picture puts the words beneath it out of play.
      const isWhole = ({ w, h }) => w >= canvas.width - 1 && h >= canvas.height - 1;
      if (typeof ctx.fillStyle === 'string' && VEIL.test(ctx.fillStyle) && isWhole(boxOf(...box)))
        ctx.marks = [];
    },
    strokeText: () => (isOutlined = true),
    fillText(text, x, baseline, maxWidth = Infinity) {
      const [tall, natural] = [CAPITALS * parseFloat(ctx.font), ctx.measureText(text).width];
      const w = Math.min(natural, maxWidth);
      const left = x - w * { left: 0, center: 0.5, right: 1 }[ctx.textAlign];
      const box = boxOf(left, baseline - tall, w, tall);
      const [size, squeeze] = [box.h / CAPITALS, w / natural];
      if (text) keep({ ...box, text, size, squeeze, isOutlined, scale: box.h / tall });
      isOutlined = false;
    },
  };
  return ctx;
}

/** Large layers that are found to hold no words are not painted again, which is most of the work. */
const wordless = new Set();

/** Leaves out what holds no words. `say` may put other words in the place of those it is given. */
export class MeasuringPainter extends Painter {
  say = (text) => text;

  constructor(canvas, lettering) {
    super(measuringContext(canvas), { atlas: ATLAS, lettering });
  }

  sprite() {}

  oval(x, y, across, down, color) {
    // Words on a dial are not on whatever plate lies beneath it.
    const { marks } = this.ctx;
    const before = marks.length;
    if (across > 25) this.panel(around({ x, y }, 2 * across, 2 * down), color);
    if (marks.length > before) marks[before].isRound = true;
  }

  text(text, ...rest) {
    super.text(this.say(text), ...rest);
  }

  textWidth(text, size) {
    return super.textWidth(this.say(text), size);
  }

  paragraph(text, area, style) {
    const before = this.ctx.marks.length;
    super.paragraph(this.say(text), area, style);
    const [first, ...more] = this.ctx.marks.slice(before);
    if (!first) return;
    const ems = more.length * LINE_HEIGHT + CAPITALS;
    if (more.length > 0 && (ems * first.size) / first.scale > area.h) first.isSpilt = true;
  }

  cached(key, bounds, paint) {
    // A poster is art, and is cropped on purpose.
    const isPlate = bounds.w * bounds.h < 60_000;
    if ((!isPlate && wordless.has(key)) || key.startsWith('picture/')) return;
    const before = this.ctx.marks.length;
    this.at(0, 0, {}, () => paint(this, bounds));
    if (isPlate || this.ctx.marks.slice(before).some(({ text }) => text)) return;
    wordless.add(key);
    this.ctx.marks.splice(before);
  }
}

const shared = (a, b) =>
  Math.min(
    Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x),
    Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y),
  );
const middleOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2, w: 0, h: 0 });
const plates = (marks) => marks.filter(({ text }) => !text);

/** What is wrong with the words of a frame, at one canvas pixel to a CSS px. */
export function letteringFaults({ marks, canvas }) {
  const screen = { x: 0, y: 0, w: canvas.width, h: canvas.height };
  const holds = (outer, { x, y, w, h }) =>
    Math.min(x - outer.x, y - outer.y, outer.x + outer.w - x - w, outer.y + outer.h - y - h) > -1;
  const isShadow = (a, b) => a.text === b.text && Math.abs(a.w - b.w) < 1;

  return marks.flatMap((word, index) => {
    const { text, size, squeeze, isTurned, isOutlined } = word;
    if (!text || shared(word, screen) < 0) return [];
    const later = marks.slice(index + 1);
    if (plates(later).some((cover) => holds(cover, word))) return [];
    const under = plates(marks.slice(0, index)).findLast(
      (plate) => plate.h > word.h && holds(plate, middleOf(word)),
    );
    const over = later.find((mark) => !isShadow(word, mark) && shared(word, mark) > 1);
    // A letter or two may stand on a badge or a key cap, which is no plate.
    const isOnPlate = !isTurned && !isOutlined && text.length > 2;
    const faults = [
      size < LEAST_SIZE && `is only ${size.toFixed(1)} px`,
      word.isSpilt && 'begins more lines than its place holds',
      squeeze < LEAST_SQUEEZE && `is squeezed to ${Math.floor(100 * squeeze)}%`,
      !isTurned && !holds(screen, word) && 'runs off the screen',
      isOnPlate && under && !under.isRound && !holds(under, word) && 'runs off its plate',
      !isTurned && over && `lies under ${over.text ? `"${over.text}"` : 'a plate'}`,
    ];
    return faults.filter(Boolean).map((fault) => ({ word, over, fault: `"${text}" ${fault}` }));
  });
}
