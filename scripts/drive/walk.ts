import { emptySave } from '../../src/shell/save/format.ts';
import { cheapest } from '../../src/sim/list.ts';
import { chance, createRandom, nextFloat, pick } from '../../src/sim/random.ts';
import { seconds } from '../../src/sim/time.ts';
import type { Driver } from './driver.ts';
import { buttonsOf, findMenu, requireRecords } from './monkey.ts';

/** These lead out of the page, or are one of many that do the same. */
const LEFT_ALONE =
  /^(fullscreen|import|export|open-file|save-run|key-|touch-|bind-|setting-|option-|day-.*[^5]$)/;
const WAYS_BACK = ['back', 'menu'];
const CHECK_EVERY = 60;

interface Plan {
  readonly seed: number;
  readonly steps: number;
  /** It goes on, for up to five times its steps, until it has seen these. */
  readonly screens: readonly string[];
}

/**
 * Presses the buttons that it has pressed least, in two tabs, with Back and reloads between. Unlike
 * the monkey it lets runs end, so it reaches what follows them. It returns the screens that it saw.
 */
export async function walk(tabs: readonly Driver[], plan: Plan): Promise<string[]> {
  const random = createRandom(plan.seed, 'walk');
  const presses = new Map<string, number>();
  const seen = new Set<string>();
  let [tab, kept] = [pick(random, tabs), emptySave()];

  async function pressButton(screen: string): Promise<void> {
    const ids = (await buttonsOf(tab)).filter((id) => !LEFT_ALONE.test(id));
    const cost = (id: string): number =>
      (presses.get(`${screen}/${id}`) ?? (WAYS_BACK.includes(id) ? 1 : 0)) + nextFloat(random);
    // A button that is named after a screen still to be seen comes first, or the walk drags on.
    const isWanted = (id: string): boolean => plan.screens.includes(id) && !seen.has(id);
    const id =
      ids.find((one) => isWanted(one) && !presses.has(`${screen}/${one}`)) ?? cheapest(ids, cost);
    if (!id) return;
    // Play is the way to half of the screens, so it stays cheap.
    presses.set(`${screen}/${id}`, Math.floor(cost(id)) + (id === 'play' ? 0.4 : 1));
    await tab.click(id);
  }

  /** A cup's round waits for every person, and counts only if it is played out. */
  async function playCupRound(): Promise<void> {
    for (const id of await buttonsOf(tab)) if (id.startsWith('seat-')) await tab.click(id);
    for (let waits = 0; waits < 20; waits++)
      if ((await tab.advance(seconds(10), false)).screen !== 'play') return;
  }

  async function move(screen: string): Promise<unknown> {
    if (screen === 'play' && chance(random, 0.6)) return tab.advance(seconds(25), false);
    if (screen === 'round-card' && chance(random, 0.7)) return playCupRound();
    if (screen !== 'menu' && chance(random, 0.07)) return tab.goBack();
    if (chance(random, 0.02)) return tab.reload();
    if (chance(random, 0.04)) return (tab = pick(random, tabs));
    return pressButton(screen);
  }

  const isDone = (step: number): boolean =>
    step > 5 * plan.steps || (step > plan.steps && plan.screens.every((name) => seen.has(name)));
  for (let step = 1; !isDone(step); step++) {
    const { screen } = await tab.untilReady();
    if (screen === 'error') throw new Error(`Step ${step}: ${await tab.spoken()}`);
    // The first sight of a screen is drawn, and a result needs a moment before it takes a press.
    await tab.advance(screen === 'result' ? 40 : 1, !seen.has(screen));
    seen.add(screen);
    await tab.untilUnwound();
    await move(screen);
    if (step % CHECK_EVERY > 0) continue;
    await findMenu(tab);
    kept = await requireRecords(tab, kept);
  }
  return [...seen].sort();
}
