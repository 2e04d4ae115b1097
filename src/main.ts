import { keys, packed } from 'virtual:languages';
import { atlas, sheetUrls } from 'virtual:sprites';
import { Speaker } from './framework/audio/speaker.ts';
import { loadArt } from './framework/display.ts';
import { messageOf } from './framework/json.ts';
import { startLoop } from './framework/loop.ts';
import { SafeStorage } from './framework/storage.ts';
import { FONT_FAMILY } from './framework/theme.ts';
import { GAMES } from './games/list.ts';
import { Cabinet } from './shell/cabinet.ts';
import { tonguesOf } from './shell/catalogues.ts';
import { EditorFlow } from './shell/flow/editor-flow.ts';
import { MenuFlow } from './shell/flow/menu-flow.ts';
import { Host } from './shell/host.ts';
import { Language } from './shell/language.ts';
import { snapshotOf } from './shell/snapshot.ts';
import { MAX_SEED } from './sim/random.ts';

function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no #${id}.`);
}

const language = new Language(window, tonguesOf(keys, packed));
const host = new Host(window);

async function start(): Promise<Cabinet> {
  const [art] = await Promise.all([
    loadArt(document, atlas, sheetUrls),
    // Without the type face the text is plainer, and the games are the same.
    document.fonts.load(`20px ${FONT_FAMILY}`).catch(() => undefined),
  ]);
  const cabinet = new Cabinet({
    games: GAMES,
    // The bundler leaves out what a constant condition never reaches.
    wings: {
      Menu: BUILD.alone ? undefined : MenuFlow,
      Editor: BUILD.hasEditor ? EditorFlow : undefined,
    },
    art,
    language,
    host,
    page: {
      window,
      root: element('arcade', HTMLElement),
      canvas: element('picture', HTMLCanvasElement),
      buttons: element('buttons', HTMLElement),
      status: element('status', HTMLElement),
    },
    world: {
      now: () => Date.now(),
      stopwatch: () => performance.now(),
      freshSeed: () => Math.floor(Math.random() * (MAX_SEED + 1)),
      version: BUILD.version,
      name: BUILD.name,
      publicAddress: BUILD.publicAddress,
      linksOpen: BUILD.linksOpen,
      allGames: BUILD.alone ? BUILD.lineUp : GAMES,
    },
    speaker: new Speaker(document, () => new AudioContext()),
    storage: new SafeStorage(() => window.localStorage),
  });
  await cabinet.start();
  startLoop((onFrame) => requestAnimationFrame(onFrame), cabinet);
  return cabinet;
}

let running: Cabinet | undefined;
let stateBeforeRunning = 'loading';

Object.assign(window, {
  cabinet: Object.freeze({
    snapshot: () => {
      const stack = running?.screens.stack ?? [];
      return snapshotOf(stack.at(-1)?.name ?? stateBeforeRunning, stack);
    },
  }),
});

/** The dev server's own entry builds on this. */
export const started = start();

started.then(
  (cabinet) => {
    running = cabinet;
    element('splash', HTMLElement).remove();
  },
  (error: unknown) => {
    stateBeforeRunning = 'error';
    element('progress', HTMLElement).textContent = language.t('{title} could not start. {cause}', {
      title: document.title,
      cause: messageOf(error),
    });
  },
);
