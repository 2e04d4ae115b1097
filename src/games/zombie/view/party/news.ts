// The party's words: the scores, who is who at the start, and who has won.
import { easeOutBack } from '../../../../framework/ease.ts';
import type { Translate } from '../../../../framework/language.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { placesOf } from '../../../../sim/places.ts';
import { drawCountdown } from '../../../kit/party/countdown.ts';
import type { Scoreboard } from '../../../kit/party/scoreboard.ts';
import { drawNameTag, NAME_TAG, seatName } from '../../../kit/party/tags.ts';
import { drawWinner } from '../../../kit/party/winner.ts';
import { isLoaded, living, ticksToStart, type Stampede } from '../../rules/party/state.ts';
import { ROUND } from '../../rules/party/tuning.ts';
import { project } from '../lens.ts';
import { spotOf, type Frame } from './field.ts';
import { LANE_WIDTH } from './layout.ts';
import { showsFaces } from './pads.ts';

/** A chase's last points rise through the headline's place, so it waits for them. */
const POINTS_TICKS = 42;

export function chaseTitle({ chase }: Stampede, t: Translate): string {
  return chase === ROUND.chases
    ? t('Last chase: double points!')
    : t('Chase {chase} of {count}', { chase, count: ROUND.chases });
}

export function gateNews(state: Stampede, t: Translate): string {
  const [winner] = living(state);
  return winner
    ? t('{name} gets away!', { name: seatName(winner.seat, t) })
    : t('Nobody gets away!');
}

export function drawNews(frame: Frame, scoreboard: Scoreboard): void {
  const { stage, state, layout, motion, alpha } = frame;
  const { phase, runners } = state;
  const { x, horizon } = layout.lens;
  const { safe } = stage.viewport;
  const { y: floor } = project(layout.lens, 0, 0);
  for (const { seat } of runners) scoreboard.draw(state, seat, itemAt(layout.lanes, seat).plate);
  if (phase.kind === 'over') {
    drawWinner(
      stage,
      placesOf(state.points),
      { x, y: Math.min(floor + 110, safe.y + safe.h - 96) },
      motion.overAge + alpha,
    );
  } else if (phase.kind === 'gate') drawHeadline(frame, gateNews(state, stage.t), POINTS_TICKS);
  else if (phase.kind === 'ready') {
    drawHeadline(frame, chaseTitle(state, stage.t));
    drawTags(frame);
  } else drawHints(frame);
  drawCountdown(stage, ticksToStart(state), { x, y: horizon + 10 }, 84);
}

function drawHeadline({ stage, state, layout, alpha }: Frame, text: string, delay = 0): void {
  const { paint, viewport, calm } = stage;
  const age = state.phase.age + alpha - delay;
  if (age < 0) return;
  const scale = calm ? 1 : easeOutBack(age / 12);
  paint.at(layout.lens.x, layout.newsY, { scale }, () => {
    paint.text(text, 0, 0, { size: 38, color: COLOR.gold, maxWidth: viewport.safe.w });
  });
}

/** Where tags are wider than lanes, they fan out. */
function drawTags(frame: Frame): void {
  const { stage, state, layout } = frame;
  for (const { seat } of state.runners) {
    const { x, y } = spotOf(frame, seat);
    const spread = Math.max(1, (NAME_TAG.w + 4) / (layout.lens.reach * LANE_WIDTH));
    const at = { x: layout.lens.x + (x - layout.lens.x) * spread, y: y + NAME_TAG.h + 4 };
    drawNameTag(stage, seat, state.people, at);
  }
}

/** A caught person's keys change their meaning, so a word on their edge says what to do. */
function drawHints({ stage, state, layout }: Frame): void {
  const { paint, t } = stage;
  for (const runner of state.runners) {
    if (runner.caughtAt === null || !state.people.includes(runner.seat)) continue;
    if (isLoaded(runner) && !showsFaces(state, runner)) continue;
    const { x, y, w } = itemAt(layout.lanes, runner.seat).pad;
    const text = isLoaded(runner) ? t('Pick a face!') : t('Scoop mud!');
    paint.text(text, x + w / 2, y - 12, { size: 22, color: COLOR.lime, maxWidth: w });
  }
}
