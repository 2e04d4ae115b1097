import { messageOf } from '../framework/json.ts';
import { MAX_SEED } from '../sim/random.ts';
import type { Cabinet } from './cabinet.ts';
import { challengePlan, freePlan, type Plan } from './plan.ts';
import type { Screen } from './screen.ts';
import { menuScreen } from './screens/menu.ts';
import { titleScreen } from './screens/title.ts';
import { readCode } from './sharing/challenge-code.ts';

/** The screen that `?game=`, `&mode=`, `&seed=` or `?code=` asks for, or else the menu. */
export function firstScreen(cabinet: Cabinet, search: string): Screen {
  try {
    const plan = planFor(cabinet, new URLSearchParams(search));
    if (plan) return titleScreen(cabinet, plan);
  } catch (error) {
    cabinet.notify(messageOf(error));
  }
  return menuScreen(cabinet);
}

function planFor(cabinet: Cabinet, query: URLSearchParams): Plan | undefined {
  const code = query.get('code');
  if (code !== null) return challengePlan(readCode(cabinet.games, code));

  const [id, mode, seed] = ['game', 'mode', 'seed'].map((name) =>
    query.get(name)?.trim().toLowerCase(),
  );
  if (id === undefined) return undefined;
  const game = cabinet.games.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`There is no game called ${quoted(id)}.`);
  if (mode !== undefined && !game.modes.some((candidate) => candidate.id === mode)) {
    throw new Error(`${game.title} has no mode called ${quoted(mode)}.`);
  }
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    throw new Error(`A seed is a whole number up to ${MAX_SEED}, not ${quoted(seed)}.`);
  }
  // An address means the same to everyone, so it does not take the mode that was last played.
  return freePlan(cabinet, game, {
    mode: mode ?? '',
    seed: seed === undefined ? seed : Number(seed),
  });
}

function quoted(text: string): string {
  return `"${text.length > 24 ? `${text.slice(0, 24)}…` : text}"`;
}
