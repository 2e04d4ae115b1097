import { keys, packed } from 'virtual:languages';
import { atlas, sheetUrls } from 'virtual:sprites';
import { Speaker } from './framework/audio/speaker.ts';
import { beginArt } from './framework/display.ts';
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
import { lateSheetsOf } from './shell/late-art.ts';
import { readAddress } from './shell/sharing/address.ts';
import { snapshotOf } from './shell/snapshot.ts';
import { MAX_SEED } from './sim/random.ts';

/** Milliseconds after which a start is slow, and for which the menu then has the phone to itself. */
const [SLOW_START, HEAD_START] = [250, 200];

function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no #${id}.`);
}

const splash = element('splash', HTMLElement);
const language = new Language(window, tonguesOf(keys, packed));
const host = new Host(window);

async function start(): Promise<Cabinet> {
  const [{ art, finish }] = await Promise.all([
    beginArt(document, atlas, sheetUrls),
    // Without the type face the text is plainer, and the games are the same.
    document.fonts.load(`20px ${FONT_FAMILY}`).catch(() => undefined),
  ]);
  const root = element('arcade', HTMLElement);
  const loadGames = async (): Promise<void> => {
    await finish(await lateSheetsOf(document, language.t));
    root.removeAttribute('aria-busy');
  };
  // On a slow line or phone the menu opens first, and its posters follow.
  const isForMenu = Object.keys(readAddress(location.href)).length === 0;
  const isHurried = !BUILD.alone && isForMenu && performance.now() > SLOW_START;
  if (isHurried) root.setAttribute('aria-busy', 'true');
  else await loadGames();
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
      root,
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
  // A run must not be played out, and lost, behind the news of a failure.
  startLoop((onFrame) => root.inert || requestAnimationFrame(onFrame), cabinet);
  if (isHurried)
    requestAnimationFrame(() => setTimeout(() => void loadGames().catch(fail), HEAD_START));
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

started.then((cabinet) => {
  running = cabinet;
  splash.remove();
}, fail);

function fail(error: unknown): void {
  [running, stateBeforeRunning] = [undefined, 'error'];
  document.body.append(splash);
  element('arcade', HTMLElement).inert = true;
  element('progress', HTMLElement).textContent = language.t('{title} could not start. {cause}', {
    title: document.title,
    cause: messageOf(error),
  });
}
