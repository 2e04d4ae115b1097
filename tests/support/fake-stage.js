import atlasJson from '../../atlas.json';
import { readAtlas } from '../../src/framework/atlas.ts';
import { ENGLISH } from '../../src/framework/language.ts';
import { createLayers } from '../../src/framework/layers.ts';
import { Painter } from '../../src/framework/painter.ts';
import { measureViewport } from '../../src/framework/viewport.ts';

function requireFinite(what, values) {
  for (const value of values) {
    const broken =
      typeof value === 'number' ? !Number.isFinite(value) : /NaN|undefined/.test(textOf(value));
    if (broken) throw new Error(`${what} was given ${value}`);
  }
}

const textOf = (value) => (typeof value === 'string' ? value : '');

/** A 2D context that draws nothing, keeps the text it is given, and refuses NaN. */
export function fakeContext(width, height, texts = []) {
  const gradient = () => ({ addColorStop() {} });
  const known = {
    canvas: { width, height },
    globalAlpha: 1,
    depth: 0,
    save: () => known.depth++,
    restore: () => known.depth--,
    getTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }),
    measureText: (text) => ({ width: text.length * 10 }),
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    fillText(text, ...numbers) {
      requireFinite('fillText', [text, ...numbers]);
      texts.push(text);
    },
  };
  return new Proxy(known, {
    get: (_, name) => known[name] ?? ((...values) => requireFinite(name, values)),
  });
}

/** A stage without a browser. `texts`, `effects` and `announced` collect what a view put out. */
export function fakeStage(overrides = {}) {
  const viewport = overrides.viewport ?? measureViewport(960, 540, 1);
  const [texts, effects, announced] = [[], [], []];
  const art = { atlas: readAtlas(atlasJson), sheet: {}, layers: createLayers(fakeContext) };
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
