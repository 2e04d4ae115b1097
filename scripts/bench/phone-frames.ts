// Frames a second and the worst frame on the phone, for someone who has never been here.
import { measureViewport } from '../../src/framework/viewport.ts';
import type { Game } from '../../src/games/game.ts';
import { partyModeOf } from '../../src/games/setup.ts';
import { editorLayout } from '../../src/shell/ui/editor-layout.ts';
import { seconds } from '../../src/sim/time.ts';
import { TAU } from '../../src/sim/trig.ts';
import type { Flight } from '../drive/autopilot.ts';
import type { Driver } from '../drive/driver.ts';
import { Flights } from '../drive/flights.ts';
import type { Site } from '../drive/site.ts';
import { BASELINE } from './baseline.ts';
import type { Builds, Row } from './measure.ts';
import { idle, PHONE, race, ratioOf, skip, type Phones } from './phone.ts';

/** On a title screen, in a run's or a level's opening, on the way into a scene, and in it. */
const [TITLE, OPENING, LEAD, SCENE] = [seconds(2), seconds(1.5), seconds(1), seconds(3)];
const PARTY_SCENE_AT = seconds(12);
const LEAST_FPS = { solo: 50, party: 40 };
const WORST_FRAME = 100;

interface Pace {
  readonly fps: number;
  readonly worst: number;
  readonly ratio: number;
}

async function paceOf(driver: Driver, scene: number[], openings: number[] = []): Promise<Pace> {
  const fps = (1000 * scene.length) / scene.reduce((sum, time) => sum + time);
  return { fps, worst: Math.max(...scene, ...openings), ratio: await ratioOf(driver) };
}

/** From the title screen, through the run's opening and the next level's, to the scene. */
async function play(
  driver: Driver,
  { frames, sceneAt, levelAt }: Flight,
): Promise<Pace & { title: Pace }> {
  const title = await paceOf(driver, await race(driver, idle(TITLE + LEAD), TITLE));
  await driver.press('Enter');
  const openings = await race(driver, frames.slice(0, OPENING));
  let done = OPENING;
  const raceFrom = async (from: number, count: number): Promise<number[]> => {
    await skip(driver, frames.slice(done, from - LEAD));
    done = from + count;
    return race(driver, frames.slice(from - LEAD, done), LEAD);
  };
  if (levelAt && levelAt - LEAD > done && levelAt + OPENING + LEAD < sceneAt)
    openings.push(...(await raceFrom(levelAt - 5, OPENING)));
  const scene = await raceFrom(sceneAt, SCENE);
  const { screen, outcome } = await driver.snapshot();
  if (screen !== 'play' || outcome) throw new Error('The run ended before its scene did.');
  return { ...(await paceOf(driver, scene, openings)), title };
}

const inWords = ({ fps, ratio }: Pace): string => `${fps.toFixed(0)} fps at ${ratio.toFixed(1)}×`;

function rateRow(name: string, now: Pace, before?: Pace): Row {
  const least = before ? Math.min(LEAST_FPS.solo, 2 * before.fps) : LEAST_FPS.party;
  return {
    measure: `Phone: ${name}`,
    result: inWords(now),
    ...(before && { baseline: inWords(before) }),
    target: before ? `Twice ${BASELINE}, or ${LEAST_FPS.solo}` : `${least} fps`,
    met: now.fps >= least,
  };
}

function playRows(name: string, now: Pace, before?: Pace): Row[] {
  const worst = {
    measure: '… its worst frame',
    result: `${now.worst.toFixed(0)} ms`,
    ...(before && { baseline: `${before.worst.toFixed(0)} ms` }),
    target: `${WORST_FRAME} ms`,
    met: Math.round(now.worst) <= WORST_FRAME,
  };
  return [rateRow(name, now, before), worst];
}

/** With a card in attract mode, as it is after a second. */
export async function benchMenu(phones: Phones, { now, before }: Builds): Promise<Row[]> {
  const measure = (site: Site): Promise<Pace> =>
    phones.use(async (driver) => {
      await driver.open(site.gameUrl());
      return paceOf(driver, await race(driver, idle(SCENE + SCENE), SCENE));
    });
  return [rateRow('the menu', await measure(now), await measure(before))];
}

/** Both stand still unless a key is held, or the card is arriving; so those are measured. */
export function benchShell(phones: Phones, site: Site): Promise<Row[]> {
  return phones.use(async (driver) => {
    await driver.open(site.gameUrl());
    await driver.click('party');
    await driver.hold('KeyW');
    const lobby = await paceOf(driver, await race(driver, idle(TITLE + LEAD), TITLE));
    await driver.hold();
    await driver.open(site.gameUrl('game=zombie&seed=1'));
    await race(driver, idle(TITLE));
    await driver.press('Enter');
    await driver.until(({ screen }) => screen === 'result', 5);
    const result = await paceOf(driver, await race(driver, idle(OPENING)));
    return [rateRow('the lobby, with a key held', lobby), rateRow('a result arriving', result)];
  });
}

export async function benchSolo(phones: Phones, builds: Builds, game: Game): Promise<Row[]> {
  const flights = new Flights(builds.now);
  const flight = await phones.use((driver) => flights.find(driver, game, SCENE));
  const measure = (site: Site): ReturnType<typeof play> =>
    phones.use(async (driver) => {
      await flights.open(driver, site.gameUrl(`game=${game.id}&seed=${flight.seed}`));
      return play(driver, flight);
    });
  const [now, before] = [await measure(builds.now), await measure(builds.before)];
  const title = {
    ...rateRow('', now.title),
    measure: '… its title screen',
    baseline: inWords(before.title),
  };
  return [...playRows(game.title, now, before), title];
}

/** The expert and three bots; or, where a game has no party mode, two people sharing its screen. */
export async function benchParty(phones: Phones, site: Site, game: Game): Promise<Row[]> {
  const flights = new Flights(site);
  const mode = partyModeOf(game);
  if (!mode) return [];
  const open = async (driver: Driver): Promise<void> => {
    await flights.open(driver, site.gameUrl(`game=${game.id}&mode=${mode.id}&seed=1`));
    if (mode.id === 'party') return;
    // The way there is through the title, where a slow phone finds its resolution.
    await race(driver, idle(TITLE + LEAD));
    await driver.click('lobby');
    await driver.hold('KeyW', 'ArrowLeft', 'ArrowRight');
    await driver.hold();
    await driver.page.locator('[data-id="play"]').focus();
  };
  const flight = await phones.use(async (driver) => {
    await open(driver);
    await driver.press('Enter');
    return driver.page.evaluate(
      ({ more, at }) => autopilot.fly(more, (_game, _state, tick) => tick >= at),
      { more: SCENE, at: PARTY_SCENE_AT },
    );
  });
  if (!flight) throw new Error(`The party round of ${game.title} ended before its scene.`);
  const pace = await phones.use((driver) => open(driver).then(() => play(driver, flight)));
  return playRows(`${game.title}, party`, pace);
}

/** A furnished track at rest, while bots prove it, and then with its road being dragged. */
export function benchEditor(phones: Phones, site: Site, game: Game): Promise<Row[]> {
  const viewport = measureViewport(PHONE.viewport.width, PHONE.viewport.height, 1);
  const { x, y, w, h } = editorLayout(viewport).board;
  const onLoop = (turn: number, reach = 0.3): [number, number] => [
    (x + w * (0.5 + reach * Math.cos(turn * TAU))) * viewport.cssScale,
    (y + h * (0.5 + 0.35 * Math.sin(turn * TAU))) * viewport.cssScale,
  ];
  return phones.use(async (driver) => {
    const { mouse } = driver.page;
    await driver.open(site.gameUrl(`game=${game.id}&editor=1`));
    await mouse.move(...onLoop(0));
    await mouse.down();
    for (let step = 1; step <= 12; step++) await mouse.move(...onLoop(step / 12));
    await mouse.up();
    await driver.click('furnish');
    const atRest = await paceOf(driver, await race(driver, idle(TITLE + SCENE), TITLE));
    await mouse.move(...onLoop(0));
    await mouse.down();
    const times = race(driver, idle(LEAD + SCENE), LEAD);
    const isOver = (): Promise<boolean> =>
      Promise.race([times.then(() => true), driver.page.waitForTimeout(10).then(() => false)]);
    for (let step = 0; !(await isOver()); step++)
      await mouse.move(...onLoop(0, 0.25 + 0.05 * Math.cos(step / 5)));
    const dragging = await paceOf(driver, await times);
    return [rateRow('the editor', atRest), rateRow('the editor, dragging the road', dragging)];
  });
}
