import type { Button } from '../../framework/buttons.ts';
import { easeOut } from '../../framework/ease.ts';
import type { Translate } from '../../framework/language.ts';
import type { Rect } from '../../framework/rect.ts';
import { wholeOf, type Viewport } from '../../framework/viewport.ts';
import { throwConfetti } from '../../games/kit/confetti.ts';
import { Juice } from '../../games/kit/juice.ts';
import type { View } from '../../games/view.ts';
import { hashState } from '../../sim/hash.ts';
import { seconds } from '../../sim/time.ts';
import { isAnyKey } from '../input/press.ts';
import { createStage, type StageServices } from '../playing/stage.ts';
import type { Report } from '../round.ts';
import { ranOutOfTime } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import type { Screen } from '../screen.ts';
import { medalInWords, spokenAs } from '../sharing/wording.ts';
import { FANFARE } from '../sounds.ts';
import { dim } from '../ui/decor.ts';
import { bodyOf, GAP, inRow, middleOf, ROW, strip } from '../ui/layout.ts';
import { drawResultCard, MEDAL_DELAY, type ResultCard } from '../ui/result-card.ts';
import { dimmed, offerButton } from '../ui/widgets.ts';

/** So that the last frantic press of a run cannot dismiss its score. */
const GUARD_TICKS = seconds(0.6);
/** By the first the card has come to rest, and by the second the confetti has gone. */
const [CARD_TICKS, ALL_TICKS] = [MEDAL_DELAY + 15, seconds(1.5)];
const CANNON = { speed: 22, spread: 1, drag: 0.96 };

interface Props {
  readonly played: RecordedRun;
  /** The run's own, which stays behind the card. */
  readonly view: View;
  readonly report: Report;
  readonly back: () => void;
}

export function resultScreen(services: StageServices, props: Props): Screen {
  const { ui } = services;
  const { view, report, back } = props;
  const { run } = props.played;
  const { game, setup } = run;
  const card = cardOf(props);
  const spoken = reportInWords(ui.t, report);
  const juice = new Juice(createStage(services, { game, setup, role: 'replay' }));
  let age = 0;

  /** It fades in while it cannot be pressed. */
  const guarded = (button: Button): Button => dimmed(ui, button, (age / GUARD_TICKS) ** 2);

  function drawScene(time: number): void {
    const shown = easeOut(time / 12);
    view.draw(run.state, 1);
    dim(ui, 0.88 * shown);
    ui.paint.at(0, ui.calm ? 0 : 40 * (1 - shown), { alpha: shown }, () => {
      drawResultCard(ui, card, arrange(ui.viewport, report).card, time);
    });
  }

  function celebrate(): void {
    const { width, height } = ui.viewport;
    ui.sound.play(FANFARE);
    throwConfetti(juice, { x: 0, y: height * 0.7 }, { ...CANNON, direction: -1 });
    throwConfetti(juice, { x: width, y: height * 0.7 }, { ...CANNON, direction: Math.PI + 1 });
  }

  return {
    name: 'result',
    spoken,
    focus: report.main.id,
    still: true,
    tune: game.tune,
    subject: { game, setup, run },
    back,
    onPress(press) {
      if (age < GUARD_TICKS) return true;
      if (isAnyKey(press)) report.main.choose();
      return isAnyKey(press);
    },
    tick() {
      if (++age === MEDAL_DELAY && report.isTriumph) celebrate();
      juice.tick();
      if (age <= ALL_TICKS) ui.redraw();
    },
    draw(alpha) {
      if (age < CARD_TICKS || age >= ALL_TICKS) drawScene(age + alpha);
      else
        ui.paint.cached('result', wholeOf(ui.viewport), () => drawScene(age), {
          // Two runs can end alike, and only one of them be a record.
          edition: card.run.id + spoken,
          opaque: true,
        });
      juice.drawParticles(alpha);
    },
    buttons() {
      const places = arrange(ui.viewport, report);
      const others = report.others.map((offer) => offerButton(ui, offer));
      const main = offerButton(ui, report.main, { tone: 'gold' });
      const all = [main(places.main), ...inRow(places.others, others)];
      return age < GUARD_TICKS ? all.map(guarded) : all;
    },
  };
}

function cardOf({ played: { run }, report }: Props): ResultCard {
  const { game, state, setup, outcome } = run;
  const isWon = outcome?.won || (ranOutOfTime(run) && !!report.medal);
  const picture = report.summary.picture ?? (isWon ? 'won' : 'lost');
  return { game, report, picture, run: { state, setup, id: hashState(state) } };
}

function reportInWords(t: Translate, report: Report): string {
  const { summary, score, medal } = report;
  return spokenAs(
    summary.headline,
    summary.detail,
    score && t('Score {score}', { score }),
    medal && medalInWords(t, medal),
    report.gap,
    report.record,
    report.goal,
    ...summary.figures.map(([label, value]) => t('{label}: {value}', { label, value })),
  );
}

function arrange(viewport: Viewport, { others }: Report): Record<'card' | 'main' | 'others', Rect> {
  const { safe, upright } = viewport;
  const body = bodyOf(viewport);
  const whole = middleOf({ ...body, y: safe.y, h: body.y + body.h - safe.y }, body.w, 900);
  const last = strip(whole, whole.h - ROW);
  if (upright) {
    const mainRow = strip(whole, whole.h - ROW - 88 - GAP, 88);
    const card = strip(whole, 0, mainRow.y - whole.y - 16);
    return { card, main: middleOf(mainRow, 320), others: last };
  }
  const mainWidth = last.w * (others.length > 4 ? 0.26 : 0.32);
  return {
    card: middleOf(strip(safe, 0, safe.h - ROW - 14), 840),
    main: { ...last, w: mainWidth },
    others: { ...last, x: last.x + mainWidth + GAP, w: last.w - mainWidth - GAP },
  };
}
