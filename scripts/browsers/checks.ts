// What can differ between browsers: input, drawing, compression, storage, frames and workers.
import assert from 'node:assert/strict';
import { By, Key } from 'selenium-webdriver';
import { preview } from 'vite';
import type { Game, Outcome } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/list.ts';
import { hashState } from '../../src/sim/hash.ts';
import { seconds } from '../../src/sim/time.ts';
import RUN_CODES from '../../tests/golden/run-codes.json' with { type: 'json' };
import { untouchedState } from '../play-out.ts';
import type { Visit } from './visit.ts';

type Check = readonly [claim: string, run: (visit: Visit) => Promise<void>];

/** WebDriver's `ARROW_UP` for `ArrowUp` and `SPACE` for `Space`; `w` for `KeyW`. */
function keyFor(code: string): string {
  const named: unknown = Reflect.get(Key, code.replace(/\B[A-Z]/g, '_$&').toUpperCase());
  return typeof named === 'string' ? named : code.slice(-1).toLowerCase();
}

async function play(visit: Visit, game: Game): Promise<void> {
  await visit.open(visit.site.gameUrl(`game=${game.id}&seed=1`));
  await visit.click('play');
  const keys = game.controls.actions.map(({ keys: [code = ''] }) => keyFor(code));
  let now = await visit.look();
  for (let turn = 0; now.tick < seconds(5) && now.screen === 'play' && !now.outcome; turn++) {
    await visit.hold(keys[turn % keys.length] ?? '', 450);
    now = await visit.look();
  }
  await visit.shoot(game.id);
  assert(now.tick > 0 && now.screen !== 'error', 'It did not start.');
  assert(hashState(now.state) !== hashState(untouchedState(game, 1, now.tick)), 'No key arrived.');
}

async function replay(visit: Visit, { code, findings }: (typeof RUN_CODES)[number]): Promise<void> {
  await visit.open(`${visit.site.gameUrl()}#run=${code}`);
  await visit.click('watch');
  await visit.click('replay-end');
  await visit.until('its end', async () => (await visit.look()).tick >= findings.ticks);
  const { tick, outcome } = await visit.look();
  assert.deepEqual([tick, (outcome as Outcome).score], [findings.ticks, findings.score]);
}

async function drawTrack(visit: Visit): Promise<void> {
  const { browser } = visit;
  await visit.open(visit.site.gameUrl('game=bumper-kart'));
  await visit.click('editor');
  const origin = await browser.findElement(By.css('canvas'));
  const onLoop = (step: number): { origin: typeof origin; x: number; y: number } => ({
    origin,
    x: Math.round(200 * Math.cos((step * Math.PI) / 6)),
    y: Math.round(110 * Math.sin((step * Math.PI) / 6)),
  });
  const stroke = browser.actions().move(onLoop(0)).press();
  for (let step = 1; step <= 12; step++) stroke.move(onLoop(step));
  await stroke.release().perform();
  await browser.navigate().refresh();
  await visit.reach('editor');
  await visit.shoot('editor');
  await visit.click('test-drive');
  await visit.reach('play');
}

async function startParty(visit: Visit): Promise<void> {
  await visit.open(visit.site.gameUrl('lang=de'));
  await visit.click('party');
  await visit.reach('lobby');
  for (const key of ['w', 'i']) await visit.hold(key, 100);
  await visit.shoot('lobby');
  await visit.click('play');
  await visit.reach('round-card');
  await visit.until('a round', async () => {
    for (const key of ['w', 'i']) await visit.hold(key, 100);
    return (await visit.look()).tick > seconds(2);
  });
  await visit.shoot('party');
  assert.equal(await visit.browser.executeScript('return document.documentElement.lang'), 'de');
}

async function talkToHost(visit: Visit): Promise<void> {
  const { browser } = visit;
  await visit.open(visit.site.hostUrl('game=speedway&lock=1&seed=1'));
  await browser.executeScript(
    'window.heard = []; window.onmessage = ({ data }) => window.heard.push(data)',
  );
  await browser.switchTo().frame(0);
  await visit.click('play');
  await browser.switchTo().defaultContent();
  await browser.executeScript(
    "frames[0].postMessage({ target: 'jam-cabinet', type: 'pause' }, '*')",
  );
  await browser.switchTo().frame(0);
  await visit.click('resume');
  await visit.reach('result');
  await browser.switchTo().defaultContent();
  const heard: { type: string; code?: string }[] =
    await browser.executeScript('return window.heard');
  const types = heard.map(({ type }) => type).filter((type) => type !== 'ready');
  assert.deepEqual(types, ['start', 'pause', 'resume', 'result']);
  assert.match(heard.at(-1)?.code ?? '', /^JCRUN/);
}

async function openOffline(visit: Visit): Promise<void> {
  const server = await preview({
    configFile: false,
    build: { outDir: 'dist/site' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const [url = ''] = server.resolvedUrls?.local ?? [];
  try {
    await visit.open(url);
    await visit.until('the worker', () =>
      visit.browser.executeScript('return !!navigator.serviceWorker.controller'),
    );
  } finally {
    await server.close();
  }
  await visit.open(`${url}?game=zombie`);
  await visit.reach('title');
}

export const CHECKS: readonly Check[] = [
  ...GAMES.map((game): Check => [`${game.id} takes keys and draws`, (visit) => play(visit, game)]),
  ...RUN_CODES.map((pinned): Check => {
    const { game, mode } = pinned.findings;
    return [`a released run of ${game} ${mode} ends as it did`, (visit) => replay(visit, pinned)];
  }),
  ['a track is drawn, kept and driven', drawTrack],
  ['two start a party in German', startParty],
  ['a locked frame talks to its host', talkToHost],
  ['the site opens with its server stopped', openOffline],
];
