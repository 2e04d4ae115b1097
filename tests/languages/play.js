// Each mode is played once, in one view, and looked at in every language and both ways up.
import { ENGLISH } from '../../src/framework/language.ts';
import { measureViewport } from '../../src/framework/viewport.ts';
import { createSetup } from '../../src/games/setup.ts';
import { seconds } from '../../src/sim/time.ts';
import { show, startRun } from '../games/contract/support.js';
import { BRANDS } from '../support/brands.js';
import { fakeStage } from '../support/fake-stage.js';
import { letteringFaults, MeasuringPainter, PHONES } from './lettering.js';
import { messagesOf } from './tongues.js';

const GLANCE_TICKS = 40;
/** Between the two looks that tell standing words from moving ones. */
const LOOK_TICKS = 7;
const LONGEST = seconds(100);
/** Messages that share a place, by their files and their English. Where one is seen, all are tried. */
const FAMILIES = [
  [/zombie\/characters/, /^(The )?[A-Z]\w+( and)? [A-Z]\w+$/],
  [/zombie\/characters/, /^(He|Her|Mud,|Second|Stay|They) /],
  [/minotaur\/view\/hud/, /^\w+(ing!?|ish|y!|r!)$/],
  [/minotaur\/view\/scenery/, /./],
  [/key-master\/view\/cards/, /^[^{]{30,59}\.$/],
  [/key-master\/view\/floors/, /^.{20,}$/],
  [/speedway\/view\/landmarks/, /./],
  [/speedway\/view\/news/, /./],
  [/bumper-kart\/view\/looks/, /^[A-Z]\w+( [A-Z]\w+)?$/],
  [/bumper-kart\/view\/looks/, /^(All|Bumps|Controls|Everyone|Nothing|Steering|The) /],
  [/bumper-kart\/view\/looks/, /^(Low|Mind|Slide|Thread) /],
];

/** Speaks English, and notes how, so that words which a view has kept can be said in any language. */
function interpreter() {
  const sources = new Map();
  const again = (t, given) => {
    if (Array.isArray(given)) return given.map((item) => again(t, item));
    if (typeof given !== 'object') return sources.get(given)?.(t) ?? given;
    return Object.fromEntries(Object.entries(given).map(([key, one]) => [key, again(t, one)]));
  };
  const noting =
    (pick, keys) =>
    (...given) => {
      const english = pick(ENGLISH)(...given);
      const valuesIn = (t) => again(t, given.slice(keys));
      // A message that is only its value would stand for itself for ever.
      if (!Object.values(given[keys] ?? {}).includes(english))
        sources.set(english, (t) => pick(t)(...given.slice(0, keys), ...valuesIn(t)));
      return english;
    };
  const t = Object.assign(
    noting((to) => to, 1),
    ENGLISH,
    { plural: noting((to) => to.plural, 3), list: noting((to) => to.list, 0) },
  );
  return { t, again };
}

const isSamePlace = (a, b) => a === b || ['x', 'y', 'w'].every((side) => a?.[side] === b?.[side]);

/** Words that fly, pop in or scroll past may cross others and the edge. Those that stand may not. */
function standing(before, now, { pixelScale }) {
  return now.filter(({ fault, word, over }) => {
    if (fault.includes('squeezed')) return true;
    // The maze decides where words in the world lie.
    if (Math.abs(word.scale - pixelScale) > 0.001 && !fault.endsWith(' px')) return false;
    const isSame = (old) => isSamePlace(old.word, word) && isSamePlace(old.over, over);
    return !BRANDS.includes(word.text) && before.some((old) => old.fault === fault && isSame(old));
  });
}

/** Whenever a glance finds new words, it looks twice in each language. The run is returned ended. */
export function watchPlay(game, mode, translators) {
  const run = startRun(game, createSetup(game, { seed: 2, mode }), 'regular');
  const { t, again } = interpreter();
  const paint = new MeasuringPainter({});
  const shapes = PHONES.map((canvas, index) => ({
    viewport: measureViewport(canvas.width, canvas.height, 1),
    touchSeats: index === 0 ? [0] : [],
    canvas,
  }));
  const binding = () => ({ device: stage.touchSeats.length ? 'touch' : 'keys', key: 'W', pad: 0 });
  const sound = { play() {}, hum() {} };
  const stage = fakeStage({ t, paint, sound, binding, best: 1000, ...shapes[0] });
  const view = game.createView(stage, run.setup, run.state);
  const [faults, seen] = [new Set(), new Set()];

  const untried = new Set(FAMILIES.map((family) => messagesOf(t, ...family)));

  function draw([language, shape], swap = (text) => text) {
    const { ctx } = paint;
    const { pixelScale } = Object.assign(stage, shape).viewport;
    paint.say = (text) => again(language, swap(text));
    Object.assign(ctx, { marks: [] }).setTransform(pixelScale, 0, 0, pixelScale, 0, 0);
    Object.assign(ctx.canvas, shape.canvas);
    view.draw(run.state, 1);
    const buttons = run.outcome ? [] : view.touchButtons?.(run.state);
    for (const button of buttons ?? []) button.draw('up');
    return ctx;
  }
  const sights = translators.flatMap((language) => shapes.map((shape) => [language, shape]));
  const look = (swap) => sights.map((sight) => letteringFaults(draw(sight, swap)));

  function glance() {
    const texts = [];
    draw([ENGLISH, shapes[0]], (text) => texts[texts.push(text) - 1]);
    return texts;
  }

  function advance(ticks) {
    for (let tick = 0; tick < ticks; tick++) show(view, run.step(), run.state);
  }

  function study(texts) {
    const swaps = [undefined];
    for (const family of untried) {
      const shown = texts.find((text) => family.includes(text));
      // A banner that is still popping in is too faint to be marked.
      if (!shown || !paint.ctx.marks.some(({ text }) => shown.startsWith(text))) continue;
      untried.delete(family);
      swaps.push(...family.map((other) => (text) => (text === shown ? other : text)));
    }
    const before = swaps.flatMap(look);
    advance(LOOK_TICKS);
    swaps.flatMap(look).forEach((now, index) => {
      const [{ tag }, { canvas, viewport }] = sights[index % sights.length];
      for (const { fault } of standing(before[index], now, viewport))
        faults.add(`${tag} ${canvas.width}×${canvas.height}: ${fault}`);
    });
  }

  for (let after = 0; after < game.endingTicks; after += run.outcome ? GLANCE_TICKS : 0) {
    // The middle of a long run is skipped.
    while (run.tick > LONGEST && !run.outcome) advance(1);
    advance(GLANCE_TICKS / 2);
    const [known, texts] = [seen.size, glance()];
    for (const { text } of paint.ctx.marks) seen.add(text?.replace(/[\d.,]+/g, ''));
    if (seen.size > known) study(texts);
    advance(GLANCE_TICKS / 2);
  }
  return { faults: [...faults], run };
}
