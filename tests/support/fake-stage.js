import atlasJson from '../../atlas.json';
import { readAtlas } from '../../src/framework/atlas.ts';
import { ENGLISH } from '../../src/framework/language.ts';
import { createLayers } from '../../src/framework/layers.ts';
import { Painter } from '../../src/framework/painter.ts';
import { measureViewport } from '../../src/framework/viewport.ts';

function requireFinite(what, values) {
  for (const value of values) {
    const broken =
      typeof value === 'string'
        ? /NaN|undefined/.test(value)
        : typeof value === 'number' && !Number.isFinite(value);
    if (broken) throw new Error(`${what} was given ${value}`);
  }
}

/** The methods that move the origin, kept true so that the right pieces of a layer are in view. */
export function fakeTransform() {
  const saved = [];
  let now = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  function setTransform(a, b, c, d, e, f) {
    requireFinite('transform', [a, b, c, d, e, f]);
    now = { a, b, c, d, e, f };
  }
  function transform(xx, xy, yx, yy, x, y) {
    const { a, b, c, d, e, f } = now;
    const turnX = (across, down) => a * across + c * down;
    const turnY = (across, down) => b * across + d * down;
    setTransform(
      turnX(xx, xy),
      turnY(xx, xy),
      turnX(yx, yy),
      turnY(yx, yy),
      turnX(x, y) + e,
      turnY(x, y) + f,
    );
  }
  return {
    depth: 0,
    save() {
      this.depth++;
      saved.push(now);
    },
    restore() {
      this.depth--;
      now = saved.pop() ?? now;
    },
    getTransform: () => now,
    setTransform,
    transform,
    resetTransform: () => setTransform(1, 0, 0, 1, 0, 0),
    translate: (x, y) => transform(1, 0, 0, 1, x, y),
    scale: (x, y) => transform(x, 0, 0, y, 0, 0),
    rotate(angle) {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      transform(cos, sin, -sin, cos, 0, 0);
    },
  };
}

/** Gives a context any method that it lacks, once, since a proxy is slow to go through. */
const ANY_METHOD = new Proxy(
  {},
  {
    get: (base, name, ctx) =>
      base[name] ?? (ctx[name] = (...values) => requireFinite(name, values)),
  },
);

/**
 * A 2D context that draws nothing and refuses NaN. Its canvas keeps the text that it is given and
 * the kinds of mark made on it, and passes both on when it is copied, as a cached layer is.
 */
function fakeContext(width, height, texts = []) {
  const canvas = {
    height,
    texts,
    marks: new Set(),
    get width() {
      return width;
    },
    /** This wipes a real canvas too. */
    set width(value) {
      width = value;
      texts.length = 0;
      this.marks.clear();
    },
  };
  const gradient = () => ({ addColorStop() {} });
  const marking =
    (name) =>
    (...values) => {
      requireFinite(name, values);
      canvas.marks.add(name);
    };
  return {
    __proto__: ANY_METHOD,
    ...fakeTransform(),
    canvas,
    globalAlpha: 1,
    measureText: (text) => ({ width: text.length * 10 }),
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    fill: marking('fill'),
    fillRect: marking('fillRect'),
    stroke: marking('stroke'),
    strokeRect: marking('strokeRect'),
    fillText(text, ...numbers) {
      requireFinite('fillText', [text, ...numbers]);
      texts.push(text);
      canvas.marks.add('fillText');
    },
    drawImage(image, ...numbers) {
      requireFinite('drawImage', numbers);
      if (image.texts) texts.push(...image.texts);
      for (const mark of image.marks ?? ['sprite']) canvas.marks.add(mark);
    },
  };
}

/** A stage without a browser. `texts`, `effects` and `announced` collect what a view put out. */
export function fakeStage(overrides = {}) {
  const viewport = overrides.viewport ?? measureViewport(960, 540, 1);
  const [texts, effects, announced] = [[], [], []];
  const art = {
    atlas: readAtlas(atlasJson),
    sheet: {},
    layers: createLayers((width, height) => fakeContext(width, height)),
  };
  return {
    paint: new Painter(fakeContext(viewport.width, viewport.height, texts), art),
    viewport,
    sound: {
      play(effect, variation = {}) {
        requireFinite('play', [...effect, variation].flatMap(Object.values));
        effects.push(effect);
      },
      hum: (_, hum) => requireFinite('hum', Object.values(hum)),
    },
    t: ENGLISH,
    role: 'play',
    waiting: false,
    calm: false,
    leftHanded: false,
    touchSeats: [],
    best: undefined,
    binding: (action) => ({ device: 'keys', key: action.toUpperCase(), pad: 0 }),
    announce: (text) => announced.push(text),
    vibrate() {},
    texts,
    effects,
    announced,
    ...overrides,
  };
}
