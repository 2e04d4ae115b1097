// Where a player can go from a result.
import type { Summary } from '../../games/game.ts';
import { modeOf } from '../../games/setup.ts';
import type { Cabinet } from '../cabinet.ts';
import { freePlan, retryPlan } from '../plan.ts';
import { nextRound } from '../sharing/daily.ts';
import type { Placeable } from '../ui/layout.ts';
import { iconButton, type Labelling } from '../ui/widgets.ts';
import { challengeFrom } from '../verdict.ts';
import { continueDaily } from './daily.ts';
import { menuScreen } from './menu.ts';
import { playScreen, type Finished } from './play.ts';
import { replayScreen } from './replay.ts';
import { shareScreen } from './share.ts';
import { titleScreen } from './title.ts';

/** What any key does: another go, or in the Daily Five the next round. */
export function mainAction(
  cabinet: Cabinet,
  { attempt, outcome }: Finished,
  summary: Summary,
): [Labelling, () => void] {
  const { plan, speed } = attempt;
  if (plan.occasion.kind !== 'daily') {
    const retry = (): void => cabinet.screens.go(playScreen(cabinet, retryPlan(cabinet, plan)));
    return [['retry', summary.retryLabel ?? 'Retry', 'ui/retry'], retry];
  }
  const results = {
    ...plan.occasion.daily.results,
    [plan.game.id]: { score: outcome.score, speed },
  };
  const daily = { ...plan.occasion.daily, results };
  const label = nextRound(cabinet.games, daily) ? 'Next' : 'Finish';
  return [['next', label, 'ui/play'], () => continueDaily(cabinet, daily)];
}

export function otherActions(cabinet: Cabinet, finished: Finished, summary: Summary): Placeable[] {
  const { screens } = cabinet;
  const { plan } = finished.attempt;
  const { game, setup } = plan;
  const challenge = challengeFrom(finished.attempt, finished.outcome);
  const actions: Placeable[] = [];
  const offer = (labelling: Labelling, activate: () => void): void => {
    actions.push(iconButton(cabinet, labelling, activate));
  };

  if (plan.occasion.kind === 'free') {
    const toTitle = (): void =>
      screens.go(titleScreen(cabinet, freePlan(cabinet, game, { mode: setup.mode })));
    if (summary.continues) offer(['continue', 'Continue', 'ui/play'], toTitle);
    else if (game.modes.length > 1) offer(['modes', 'Modes', 'ui/sliders'], toTitle);
    const again: Labelling = modeOf(game, setup.mode).ghost
      ? ['same-seed', 'Race ghost', 'ui/ghost']
      : ['same-seed', 'Same again', 'ui/retry'];
    offer(again, () => screens.go(playScreen(cabinet, plan)));
  }
  if (finished.recording.isWhole) {
    offer(['replay', 'Replay', 'ui/film'], () => screens.push(replayScreen(cabinet, finished)));
  }
  if (challenge) {
    offer(['challenge', 'Challenge', 'ui/share'], () =>
      screens.push(shareScreen(cabinet, challenge)),
    );
  }
  offer(['menu', 'Menu', 'ui/home'], () => screens.go(menuScreen(cabinet, game)));
  return actions;
}
