// The whole cabinet, in a page of stand-ins, with a visitor who reads every word of it.
import { vi } from 'vitest';
import { SafeStorage } from '../../src/framework/storage.ts';
import { drawable } from '../../src/framework/text.ts';
import { Cabinet } from '../../src/shell/cabinet.ts';
import { EditorFlow } from '../../src/shell/flow/editor-flow.ts';
import { MenuFlow } from '../../src/shell/flow/menu-flow.ts';
import { Host } from '../../src/shell/host.ts';
import { Language } from '../../src/shell/language.ts';
import { openVenue } from '../shell/support.js';
import { letteringFaults, MeasuringPainter, PHONES } from './lettering.js';
import { TONGUES } from './tongues.js';

vi.stubGlobal('HTMLTextAreaElement', class {});
vi.stubGlobal('getComputedStyle', () => ({ getPropertyValue: () => '' }));

const UNHEARD = 'before focus getAttribute insertBefore remove removeAttribute'.split(' ');

/** `heard` is given what a screen reader would be. */
export function fakeWindow({ query = '', languages = ['en'], heard = () => {} } = {}) {
  const element = () =>
    Object.assign(new EventTarget(), Object.fromEntries(UNHEARD.map((name) => [name, () => {}])), {
      ownerDocument: document,
      dataset: {},
      style: {},
      children: { item() {} },
      getContext: () => new MeasuringPainter({}).ctx,
      append: ({ textContent }) => heard(textContent),
      setAttribute: (name, value) => name === 'aria-label' && heard(value),
    });
  const document = Object.assign(new EventTarget(), {
    title: 'Bumper Kart',
    documentElement: {},
    fullscreenEnabled: true,
    hasFocus: () => true,
    createElement: element,
  });
  const window = Object.assign(new EventTarget(), {
    document,
    devicePixelRatio: 1,
    navigator: { userAgent: '', languages, maxTouchPoints: 1, vibrate() {}, getGamepads: () => [] },
    matchMedia: (query) => ({ matches: query.includes('coarse') }),
    location: { href: `http://localhost/?${query}` },
    history: { state: null, length: 1, pushState() {}, replaceState() {} },
    setTimeout() {},
    clearTimeout() {},
  });
  return Object.assign(window, { parent: window });
}

export async function visit({
  games,
  tongues = TONGUES,
  items = {},
  isAlone,
  isLarge,
  ...browser
}) {
  const textSizes = isLarge ? [true, false] : [false];
  const [words, faults] = [new Set(), new Set()];
  const window = fakeWindow({ ...browser, heard: (text) => words.add(text) });
  const turn = ({ width: innerWidth, height: innerHeight }) =>
    Object.assign(window, { innerWidth, innerHeight });
  turn(PHONES[0]);
  const [root, canvas, buttons, status] = [1, 2, 3, 4].map(window.document.createElement);
  const area = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => (items[key] = text),
  };
  const language = new Language(window, tongues);
  const cabinet = new Cabinet({
    games,
    language,
    wings: isAlone ? {} : { Menu: MenuFlow, Editor: EditorFlow },
    page: { window, root, canvas, buttons, status },
    world: { ...openVenue().world, stopwatch: () => 0, version: '1.0.0' },
    art: { atlas: new Map(), layers: { clear() {} } },
    speaker: { wake() {} },
    storage: new SafeStorage(() => area),
    host: new Host(window),
  });
  const { ui, store, input, screens, flow } = cabinet;
  const paint = (ui.surface.paint = new MeasuringPainter(canvas, ui.lettering));
  flow.fail = (cause) => {
    throw new Error(`${screens.top?.name}: ${cause}`);
  };
  await cabinet.start();

  function lookAt(phone, largeText) {
    turn(phone);
    Object.assign(store.settings, { largeText });
    ui.fit();
    ui.redraw();
    paint.ctx.marks = [];
    cabinet.fadeTicks = 0;
    cabinet.draw(1);
    const place = `${screens.top.name} ${phone.width}×${phone.height}${largeText ? ' large' : ''}`;
    // A notice is meant to lie over the heading.
    const hasNotice = ui.notices.waiting.length > 0;
    for (const { fault } of letteringFaults(paint.ctx))
      if (!(hasNotice && fault.includes('lies under'))) faults.add(`${place}: ${fault}`);
    for (const { text } of paint.ctx.marks) if (text) words.add(text);
  }

  const visitor = {
    t: language.t,
    cabinet,
    window,
    words,
    faults,
    get ids() {
      return screens.top.buttons().map(({ id }) => id);
    },
    get shown() {
      return paint.ctx.marks.flatMap(({ text }) => text ?? []);
    },
    look() {
      // Cards pop in.
      visitor.wait(20);
      for (const largeText of textSizes)
        for (const phone of PHONES.toReversed()) lookAt(phone, largeText);
    },
    /** Looks at each of `texts` in the place of the one that is `shown`. */
    lookInstead(shown, texts) {
      let uses = 0;
      for (const phone of PHONES.toReversed()) {
        for (const text of texts) {
          paint.say = (given) => (drawable(given) === drawable(shown) && ++uses ? text : given);
          lookAt(phone, false);
        }
      }
      paint.say = (given) => given;
      if (uses === 0 && texts.length > 0) throw new Error(`"${shown}" is not on the screen.`);
    },
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) cabinet.tick();
    },
    /** Presses each button, and looks at what follows. */
    press(...ids) {
      for (const id of ids) {
        const button = screens.top.buttons().find((one) => one.id === id);
        if (!button) throw new Error(`${screens.top.name} has no ${id}, but ${visitor.ids}.`);
        input.device = 'touch';
        cabinet.respond(() => button.activate());
        visitor.look();
        ui.notices.waiting = [];
      }
    },
    type(...codes) {
      for (const type of ['keydown', 'keyup']) {
        for (const code of codes)
          window.dispatchEvent(Object.assign(new Event(type), { code, key: code.slice(3) }));
      }
      input.device = 'keys';
      visitor.look();
    },
    async open(address) {
      await flow.open(address);
      visitor.look();
    },
  };
  return visitor;
}
