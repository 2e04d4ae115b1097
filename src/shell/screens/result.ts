import type { Button } from '../../framework/buttons.ts';
import { easeOut } from '../../framework/ease.ts';
import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Summary } from '../../games/game.ts';
import { Juice } from '../../games/kit/juice.ts';
import { seconds } from '../../sim/time.ts';
import type { Cabinet } from '../cabinet.ts';
import { isAnyKey } from '../input/press.ts';
import type { Screen } from '../screen.ts';
import { FANFARE } from '../sounds.ts';
import { createStage } from '../stage.ts';
import { dim } from '../ui/decor.ts';
import { bodyOf, GAP, inRow, middleOf, ROW, strip } from '../ui/layout.ts';
import { drawResultCard, MEDAL_DELAY } from '../ui/result-card.ts';
import { iconButton } from '../ui/widgets.ts';
import { verdictOn } from '../verdict.ts';
import { menuScreen } from './menu.ts';
import type { Finished } from './play.ts';
import { mainAction, otherActions } from './result-actions.ts';

/** So that the last frantic press of a run cannot dismiss its score. */
const GUARD_TICKS = seconds(0.6);
const CONFETTI = {
  count: 36,
  colors: [COLOR.gold, COLOR.red, COLOR.sky, COLOR.lime, COLOR.cream],
  size: 14,
  speed: 22,
  life: 64,
  spread: 1,
  gravity: 0.16,
  drag: 0.96,
};

export function resultScreen(cabinet: Cabinet, finished: Finished): Screen {
  const { attempt, run, outcome, view } = finished;
  const { game, setup } = attempt.plan;
  const verdict = verdictOn(cabinet.games, attempt, outcome);
  const summary: Summary = finished.ranOutOfTime
    ? { headline: 'Time!', detail: 'The round is over.', figures: [] }
    : game.summarise(run.state);
  const card = {
    game,
    won: outcome.won || (finished.ranOutOfTime && !!verdict.medal),
    summary,
    verdict,
  };
  const juice = new Juice(createStage(cabinet, game, { role: 'replay' }));
  // A first score is a best by default, which alone is no cause for confetti.
  const isTriumph = verdict.isNewBest && (attempt.best !== undefined || !!verdict.medal);
  let age = 0;

  const [mainLabelling, proceed] = mainAction(cabinet, finished, summary);
  const main = iconButton(cabinet, mainLabelling, proceed, { tone: 'gold' });
  const others = otherActions(cabinet, finished, summary);

  function arrange(): { card: Rect; main: Rect; others: Rect } {
    const { safe, upright } = cabinet.viewport;
    const body = bodyOf(cabinet.viewport);
    const whole = middleOf({ ...body, y: safe.y, h: body.y + body.h - safe.y }, body.w, 900);
    const last = strip(whole, whole.h - ROW);
    if (upright) {
      const mainRow = strip(whole, whole.h - ROW - 88 - GAP, 88);
      return {
        card: strip(whole, 0, mainRow.y - whole.y - 16),
        main: middleOf(mainRow, 320),
        others: last,
      };
    }
    const mainWidth = last.w * (others.length > 4 ? 0.26 : 0.32);
    return {
      card: middleOf(strip(safe, 0, safe.h - ROW - 14), 840),
      main: { ...last, w: mainWidth },
      others: { ...last, x: last.x + mainWidth + GAP, w: last.w - mainWidth - GAP },
    };
  }

  /** It fades in while it cannot be pressed. */
  const guarded = (button: Button): Button => ({
    ...button,
    disabled: true,
    draw(look, focused) {
      cabinet.paint.at(0, 0, { alpha: (age / GUARD_TICKS) ** 2 }, () => button.draw(look, focused));
    },
  });

  function celebrate(): void {
    cabinet.sound.play(FANFARE);
    if (cabinet.calm) return;
    const { width, height } = cabinet.viewport;
    juice.burst({ x: 0, y: height * 0.7 }, { ...CONFETTI, direction: -1 });
    juice.burst({ x: width, y: height * 0.7 }, { ...CONFETTI, direction: Math.PI + 1 });
  }

  const medal = verdict.medal ? `${verdict.medal} medal` : '';
  const figures = summary.figures.map((figure) => figure.join(' '));
  return {
    name: 'result',
    spoken: [
      summary.headline,
      summary.detail,
      verdict.score && `Score ${verdict.score}`,
      medal,
      verdict.record,
      verdict.goal,
      ...(verdict.duel ?? []),
      ...figures,
    ]
      .filter(Boolean)
      .join('. ')
      .replace(/([.!?])\./g, '$1'),
    focus: mainLabelling[0],
    tune: game.tune,
    subject: { game, setup, run },
    back: () => cabinet.screens.go(menuScreen(cabinet, game)),
    onPress(press) {
      if (age < GUARD_TICKS) return true;
      if (isAnyKey(press)) proceed();
      return isAnyKey(press);
    },
    tick() {
      if (++age === MEDAL_DELAY && isTriumph) celebrate();
      juice.tick();
    },
    draw(alpha) {
      const shown = easeOut((age + alpha) / 12);
      view.draw(run.state, 1);
      dim(cabinet, 0.88 * shown);
      cabinet.paint.at(0, cabinet.calm ? 0 : 40 * (1 - shown), { alpha: shown }, () => {
        drawResultCard(cabinet, card, arrange().card, age + alpha);
      });
      juice.drawParticles(alpha);
    },
    buttons() {
      const places = arrange();
      const all = [main(places.main), ...inRow(places.others, others)];
      return age < GUARD_TICKS ? all.map(guarded) : all;
    },
  };
}
