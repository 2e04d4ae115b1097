// All that lies over and around a party's arena: clock, plates, countdown, names and the winner.
import { arc } from '../../../framework/ease.ts';
import { centreOf, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wrap } from '../../../sim/math.ts';
import { placesOf } from '../../../sim/places.ts';
import { seconds, TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Effect } from '../../../framework/audio/sound.ts';
import { playCue } from '../../kit/cue.ts';
import { PLATE } from '../../kit/hud.ts';
import type { Juice } from '../../kit/juice.ts';
import { countdownCue, drawCountdown } from '../../kit/party/countdown.ts';
import { Scoreboard } from '../../kit/party/scoreboard.ts';
import { drawNameTag, NAME_TAG } from '../../kit/party/tags.ts';
import { drawWinner, winnerCue } from '../../kit/party/winner.ts';
import { CENTRE } from '../rules/arena.ts';
import { isUp, type Rival } from '../rules/rivals.ts';
import { READY_TICKS, type Round } from '../rules/round.ts';
import { arenaCamera, layOutArena } from './arena-layout.ts';
import { tileOnScreen } from './camera.ts';

/** What the display needs to know of a round. */
export interface Status {
  readonly round: Round;
  readonly ticksLeft: number;
  readonly rivals: readonly Rival[];
  readonly isOver: boolean;
  /** Over the clock, when the round is in a special stretch. */
  readonly notice?: string;
}

const LAST_SECONDS = seconds(5);
const TICK: Effect = [{ wave: 'square', pitch: 990, seconds: 0.05, volume: 0.09, lowpass: 2600 }];
/** Tiles toward the middle from a figure to its name, which lies along the outer wall. */
const TAG_REACH = 2.7;

export class ArenaDisplay {
  private readonly scoreboard: Scoreboard;
  private seenTick: number;
  private overTicks: number;

  constructor(
    private readonly juice: Juice,
    first: Status,
  ) {
    this.scoreboard = new Scoreboard(juice.stage, first.round);
    this.seenTick = first.round.tick;
    this.overTicks = first.isOver ? seconds(1) : 0;
  }

  tick({ round, ticksLeft, isOver }: Status): void {
    const { juice } = this;
    const { t } = juice.stage;
    this.scoreboard.tick(round);
    if (isOver && this.overTicks++ === 0) playCue(juice, winnerCue(placesOf(round.points), t));
    if (round.tick === this.seenTick) return;
    this.seenTick = round.tick;
    playCue(juice, countdownCue(READY_TICKS - round.tick, t));
    if (isRunningOut(ticksLeft) && ticksLeft % TICKS_PER_SECOND === 0) {
      playCue(juice, { sound: TICK, pitch: 1 });
    }
  }

  draw(status: Status): void {
    const { stage } = this.juice;
    const { round, rivals, isOver } = status;
    const { arena, clock, plates } = layOutArena(stage.viewport);
    const spot = (tile: Point): Point => tileOnScreen(arenaCamera(stage), tile);
    this.drawClock(clock, status);
    for (const rival of rivals) {
      const plate = plates[rival.seat];
      const mood = isUp(rival) || isOver ? undefined : 'ouch';
      if (plate) this.scoreboard.draw(round, rival.seat, plate, mood);
      if (round.tick >= READY_TICKS) continue;
      const x = rival.x + Math.sign(CENTRE.x - rival.x) * TAG_REACH;
      const y = rival.y + Math.sign(rival.y - CENTRE.y) * 0.85;
      const tag = spot({ x, y });
      const lowest = stage.viewport.height - NAME_TAG.h / 2 - 4;
      drawNameTag(stage, rival.seat, round.people, { ...tag, y: Math.min(tag.y, lowest) });
    }
    drawCountdown(stage, READY_TICKS - round.tick, spot({ x: CENTRE.x, y: CENTRE.y - 3 }));
    if (isOver) drawWinner(stage, placesOf(round.points), centreOf(arena), this.overTicks);
  }

  private drawClock(rect: Rect, { ticksLeft, notice }: Status): void {
    const { paint, t, calm } = this.juice.stage;
    const left = Math.max(0, ticksLeft);
    const beat = isRunningOut(left) && !calm ? arc(wrap(-left, TICKS_PER_SECOND) / 16) : 0;
    const color = notice ? COLOR.ink : COLOR.cream;
    paint.panel(rect, notice ? COLOR.gold : PLATE, 14, 3);
    const label = { x: rect.x + 6, y: rect.y + 6, w: rect.w - 12, h: 46 };
    paint.paragraph(notice ?? t('Time'), label, { size: 20, color, plain: true });
    paint.at(centreOf(rect).x, rect.y + rect.h - 36, { scale: 1 + beat * 0.3 }, () => {
      const text = t.number(Math.ceil(left / TICKS_PER_SECOND));
      paint.text(text, 0, 0, { size: 54, color, plain: true });
    });
  }
}

function isRunningOut(ticksLeft: number): boolean {
  return ticksLeft > 0 && ticksLeft <= LAST_SECONDS;
}
