// The real flow, screens and input, in a page that is only stand-ins.
import { vi } from 'vitest';
import { centreOf } from '../../../src/framework/rect.ts';
import { Screens } from '../../../src/framework/screens.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { EditorFlow } from '../../../src/shell/flow/editor-flow.ts';
import { Flow } from '../../../src/shell/flow/flow.ts';
import { MenuFlow } from '../../../src/shell/flow/menu-flow.ts';
import { Input } from '../../../src/shell/input/input.ts';
import { Language } from '../../../src/shell/language.ts';
import { readAddress } from '../../../src/shell/sharing/address.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { KART, openVenue } from '../support.js';

vi.stubGlobal('HTMLTextAreaElement', class {});
vi.stubGlobal('Path2D', class {});

/** A game whose every round lasts a second and ends with the next places that `results` holds. */
export function quickGame(id, results = []) {
  const [, { tips, ranking }] = KART.modes;
  const mode = { id: 'party', label: 'Party', goal: `Win at ${id}.`, seats: 4, medals: [1, 2, 3] };
  return {
    ...KART,
    id,
    title: id,
    partyMode: undefined,
    modes: [{ ...mode, tips, ranking }],
    options: [],
    endingTicks: 1,
    rules: {
      create: () => ({ tick: 0, steered: [0, 0, 0, 0], places: null }),
      step(state, commands) {
        commands.forEach(({ x }, seat) => (state.steered[seat] += Math.abs(x)));
        if (++state.tick === 90) state.places = results.shift() ?? [1, 2, 3, 4];
        return [];
      },
      score: () => 5,
      outcome: ({ places }) => (places ? { won: true, score: 5, seatPlaces: places } : undefined),
    },
    createBot: () => () => ({ held: 0, press: -1, x: 0, y: 0 }),
    createView: () => ({ onEvent() {}, tick() {}, draw() {} }),
    whyUnranked: undefined,
    summarise: () => ({
      headline: 'Over!',
      detail: 'That was quick.',
      figures: [
        ['1st Duck', '71'],
        ['2nd Fox', '38'],
      ],
    }),
    drawPicture() {},
  };
}

/** A text area, a file input or a link. */
function fakeElement(ownerDocument) {
  const element = Object.assign(new EventTarget(), { ownerDocument, dataset: {}, value: '' });
  for (const name of ['setAttribute', 'focus', 'select', 'click', 'remove'])
    element[name] = () => {};
  return element;
}

/** A tab's history. Going back or forward takes a moment, as in a browser. */
function addHistory(window, href) {
  const entries = [{ href, state: null }];
  let place = 0;
  const add = (state, href) => entries.splice(++place, Infinity, { href, state });
  const tell = () => send(window, 'popstate', { state: entries[place].state });
  window.location = {
    get href() {
      return entries[place].href;
    },
    set hash(hash) {
      add(null, new URL(hash, this.href).href);
      tell();
    },
  };
  window.history = {
    entries,
    get state() {
      return entries[place].state;
    },
    get length() {
      return entries.length;
    },
    replaceState: (state, _, href) => (entries[place] = { href, state }),
    pushState: (state, _, href) => add(state, href),
    go(steps) {
      queueMicrotask(() => {
        if (!entries[place + steps]) return;
        place += steps;
        tell();
      });
    },
  };
}

function fakePage(pads, href, isFramed) {
  const made = [];
  const document = Object.assign(new EventTarget(), {
    hasFocus: () => true,
    createElement: () => made[made.push(fakeElement(document)) - 1],
    querySelector() {},
    execCommand() {},
    body: { append() {} },
    documentElement: {},
    title: '',
  });
  const window = Object.assign(new EventTarget(), {
    document,
    navigator: { userAgent: '', languages: [], getGamepads: () => pads },
    matchMedia: () => ({ matches: false }),
  });
  window.parent = isFramed ? {} : window;
  addHistory(window, href);
  const root = Object.assign(new EventTarget(), { ownerDocument: document, before() {} });
  return { window, root, buttons: root, made };
}

const send = (target, type, details) =>
  target.dispatchEvent(Object.assign(new Event(type), details));

/** `items` and `alone` are as for `openVenue`. `tab` holds the session's storage. */
export async function openRoom({
  games,
  alone,
  items = {},
  href = 'http://localhost/',
  address = readAddress(href),
  isFramed = true,
  size = [960, 540],
  tab = new Map(),
} = {}) {
  const [pads, notices] = [[], []];
  const { store, world, ...venue } = openVenue(items, { games, alone });
  const page = fakePage(pads, href, isFramed);
  page.window.sessionStorage = { getItem: (key) => tab.get(key), setItem: tab.set.bind(tab) };
  const stage = fakeStage({ viewport: measureViewport(...size, 1) });
  const ui = {
    ...stage,
    notify: (text) => notices.push(text),
    dismiss() {},
    hasArt: true,
    redraw() {},
    forgetGame() {},
    createSurface: () => ({ ...fakeStage(), canvas: {}, resize() {}, beginFrame() {} }),
  };
  let shown = [];
  const screens = new Screens(() => {
    if (shown.at(-1) === screens.stack.at(-2)) shown.at(-1)?.onCover?.();
    if (shown.includes(screens.top)) screens.top.onReturn?.();
    shown = [...screens.stack];
    screens.top.refresh?.();
    input.buttons.reset(screens.top.focus);
  });
  const show = () => (input.buttons.shown = screens.top?.buttons() ?? []);
  const respond = (work) => [work(), show(), flow.settle()];
  const input = new Input(page, ui, { respond, screen: () => screens.top, wakeSound() {} });
  const language = new Language(page.window, []);
  const services = { games: venue.games, ui, input, store, page, language, respond };
  const flow = new Flow(
    { ...services, world: { ...world, version: '1', stopwatch: () => 0 } },
    screens,
    {
      Menu: alone ? undefined : MenuFlow,
      Editor: EditorFlow,
    },
  );
  await flow.open(address);

  function point(id, pointerType) {
    const { x, y } = centreOf(input.buttons.find(id).rect);
    const at = { clientX: x * ui.viewport.cssScale, clientY: y * ui.viewport.cssScale };
    send(page.root, 'pointerdown', { ...at, pointerId: 1, button: 0, pointerType });
    send(page.window.document, 'pointerup', { pointerId: 1 });
  }

  const room = {
    screens,
    flow,
    respond,
    store,
    notices,
    ui,
    page,
    world,
    get screen() {
      return screens.top;
    },
    get buttons() {
      return input.buttons.shown;
    },
    get run() {
      return screens.stack.findLast(({ subject }) => subject?.run).subject.run;
    },
    get seats() {
      return room.buttons.flatMap(({ id, label }) =>
        id.startsWith('seat-') ? [label.split(': ')[1]] : [],
      );
    },
    /** The ids of the buttons that arrows alone lead to. */
    reachable() {
      const reached = new Set([input.buttons.focusId]);
      for (const from of reached) {
        for (const way of ['Up', 'Down', 'Left', 'Right']) {
          input.focus(from);
          room.press(`Arrow${way}`);
          reached.add(input.buttons.focusId);
        }
      }
      return [...reached];
    },
    get focused() {
      return input.buttons.focusId;
    },
    focus: (id) => input.focus(id),
    labelOf: (id) => input.buttons.find(id)?.label,
    click: (...ids) => ids.forEach((id) => point(id, 'mouse')),
    tap: (...ids) => ids.forEach((id) => point(id, 'touch')),
    /** Each of `chords` is a key, or keys that are held together. */
    press(...chords) {
      for (const codes of chords.map((chord) => [chord].flat())) {
        for (const type of ['keydown', 'keyup']) {
          for (const code of codes) send(page.window, type, { code, key: code.replace('Key', '') });
        }
      }
    },
    /** Holds exactly these buttons, or unplugs the pad with null. */
    pad(index, held, id = 'One model') {
      const buttons = Array.from({ length: 17 }, (_, button) => ({
        pressed: !!held?.includes(button),
        value: Number(!!held?.includes(button)),
      }));
      pads[index] = held && {
        index,
        id,
        connected: true,
        mapping: 'standard',
        axes: [0, 0],
        buttons,
      };
      input.gamepads.poll();
    },
    pressPad(index, ...buttons) {
      const id = pads[index]?.id;
      for (const held of [[], ...buttons.flatMap((button) => [[button], []])])
        room.pad(index, held, id);
    },
    /** Drops a file, or pastes a text. False if the browser was left to do its own thing with it. */
    deliver(delivery) {
      const isText = typeof delivery === 'string';
      const data = { files: isText ? [] : [delivery], getData: () => delivery };
      const event = new Event(isText ? 'paste' : 'drop', { cancelable: true });
      Object.assign(event, { clipboardData: data, dataTransfer: data });
      return !page.window.document.dispatchEvent(event);
    },
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++)
        respond(() => screens.during(() => screens.top.tick?.()));
    },
    /** The words on the screen. */
    read() {
      ui.texts.length = 0;
      screens.top.draw(1);
      for (const button of room.buttons) button.draw('up', false);
      return ui.texts.join(' ');
    },
  };
  return room;
}
