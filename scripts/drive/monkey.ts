import { GAMES } from '../../src/games/list.ts';
import { emptySave, readSave, type Save } from '../../src/shell/save/format.ts';
import { mergeProgress } from '../../src/shell/save/records.ts';
import { between, chance, createRandom, nextInt, pick } from '../../src/sim/random.ts';
import type { Point } from '../../src/sim/vector.ts';
import type { Driver } from './driver.ts';

const KEYS = [
  ...'Q W E A S D I J K L T F G H P M Z'.split(' ').map((letter) => `Key${letter}`),
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab ShiftLeft Backspace'.split(' '),
];
const SIZES = [
  [960, 540],
  [360, 640],
  [640, 360],
  [500, 500],
  [1200, 90],
  [30, 30],
] as const;
/** Events between checks for a dead end and a lost record. */
const CHECK_EVERY = 250;
/** Pressed in this order of preference, these lead to the menu from anywhere. */
const WAYS_OUT = ['menu', 'back', 'pause'];

/** Sends seeded random events. It throws at the first fault, and returns the screens it saw. */
export async function monkey(driver: Driver, seed: number, events: number): Promise<string[]> {
  const { page } = driver;
  const random = createRandom(seed, 'monkey');
  const anywhere = (): Point => {
    const { width, height } = page.viewportSize() ?? { width: 1, height: 1 };
    return { x: between(random, 0, width), y: between(random, 0, height) };
  };
  const announce = (type: string): Promise<unknown> =>
    driver.frame.evaluate((name) => window.dispatchEvent(new Event(name)), type);

  async function pressButton(): Promise<void> {
    // Fullscreen comes in its own time, so one seed would not always give the same run.
    const ids = (await buttonsOf(driver)).filter((id) => id !== 'fullscreen');
    if (ids.length === 0) return;
    const id = ids.includes('play') && chance(random, 0.3) ? 'play' : pick(random, ids);
    await (chance(random, 0.5) ? driver.click(id) : driver.tap(id));
  }

  const moves: (readonly [weight: number, move: () => Promise<unknown>])[] = [
    [6, pressButton],
    [5, () => driver.press(pick(random, KEYS))],
    [3, () => driver.hold(pick(random, KEYS), pick(random, KEYS))],
    [3, () => driver.touch(anywhere(), nextInt(random, 3))],
    [3, () => driver.lift(nextInt(random, 3))],
    [1, () => driver.cancelTouches()],
    [
      3,
      () =>
        driver.pad(nextInt(random, 2), {
          buttons: [nextInt(random, 17)],
          axes: [between(random, -1, 1), between(random, -1, 1)],
        }),
    ],
    [1, () => driver.pad(nextInt(random, 2), null)],
    [1, () => announce(pick(random, ['blur', 'focus', 'resize']))],
    [1, () => driver.advance(nextInt(random, 400))],
  ];
  const deck = moves.flatMap(([weight, move]) => Array.from({ length: weight }, () => move));

  page.on('filechooser', (chooser) => void chooser.setFiles([]).catch(() => undefined));
  const screens = new Set<string>();
  let kept = emptySave();
  for (let event = 1; event <= events; event++) {
    if (chance(random, 0.01)) {
      const [width, height] = pick(random, SIZES);
      // A stray key or touch may have reached that button, and such a window cannot be resized.
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await page.setViewportSize({ width, height });
    } else {
      await pick(random, deck)();
    }
    const { screen } = await driver.advance(nextInt(random, 6));
    if (screen === 'error') throw new Error(`Event ${event}: ${await driver.spoken()}`);
    screens.add(screen);
    if (event % CHECK_EVERY === 0 || event === events) {
      await findMenu(driver);
      kept = await requireRecords(driver, kept);
    }
  }
  return [...screens].sort();
}

export function buttonsOf(driver: Driver): Promise<string[]> {
  return driver.frame.evaluate(() =>
    [...document.querySelectorAll('button')].map(({ dataset }) => dataset.id ?? ''),
  );
}

export async function findMenu(driver: Driver): Promise<void> {
  await driver.hold();
  await driver.cancelTouches();
  for (let step = 0; (await driver.advance(40)).screen !== 'menu'; step++) {
    if (step > 30) throw new Error(`A dead end on screen "${(await driver.snapshot()).screen}".`);
    const ids = await buttonsOf(driver);
    const id = WAYS_OUT.find((way) => ids.includes(way));
    if (id) await driver.click(id);
  }
}

/** Nothing was lost if merging the earlier save into the current one adds nothing. */
export async function requireRecords(driver: Driver, before: Save): Promise<Save> {
  const text = await driver.frame.evaluate(() => localStorage.getItem('jam-cabinet'));
  const { save, problem } = readSave(text ?? '{"version":1}');
  const merged = mergeProgress(GAMES, save, before);
  const lost = (['records', 'daily'] as const).flatMap((part) =>
    Object.keys(merged[part]).filter(
      (key) => JSON.stringify(merged[part][key]) !== JSON.stringify(save[part][key]),
    ),
  );
  const faults = [...(problem ? [problem.message] : []), ...lost.map((key) => `${key} was lost`)];
  if (faults.length > 0) throw new Error(`In the save: ${faults.join('; ')}.`);
  return save;
}
