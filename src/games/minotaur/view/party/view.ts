import type { Translate } from '../../../../framework/language.ts';
import { wholeOf } from '../../../../framework/viewport.ts';
import { itemAt } from '../../../../sim/list.ts';
import { drawThrough } from '../../../kit/camera.ts';
import { playCue } from '../../../kit/cue.ts';
import { Juice } from '../../../kit/juice.ts';
import { CENTRE } from '../../../maze/rules/arena.ts';
import { READY_TICKS } from '../../../maze/rules/round.ts';
import { ArenaDisplay, type Status } from '../../../maze/view/arena-display.ts';
import { arenaCamera, layOutArena } from '../../../maze/view/arena-layout.ts';
import { toWorld, worldBounds } from '../../../maze/view/camera.ts';
import { panAt } from '../../../maze/view/rival-marks.ts';
import type { Stage, View } from '../../../view.ts';
import { isLastOrders, type RushEvent, type RushState } from '../../rules/party/state.ts';
import { BELL_TICK } from '../../rules/party/tuning.ts';
import { DUST, HOOF_DUST, SWEAT } from '../bursts.ts';
import { drawPalace } from '../palace.ts';
import { drawGaze, drawRoute } from '../props.ts';
import { hallOf, paintMaze } from '../scenery.ts';
import { SOUNDS } from '../sounds.ts';
import { Characters } from './characters.ts';
import { cueOf } from './cues.ts';
import { drawWelcome, paintCourt, Table } from './table.ts';
import { Takings } from './takings.ts';

export class RushView implements View<RushState, RushEvent> {
  private readonly juice: Juice;
  private readonly display: ArenaDisplay;
  private readonly characters: Characters;
  private readonly table: Table;
  private readonly takings = new Takings();

  constructor(
    private readonly stage: Stage,
    first: RushState,
  ) {
    this.juice = new Juice(stage);
    this.display = new ArenaDisplay(this.juice, statusOf(first, stage.t));
    this.characters = new Characters(first);
    this.table = new Table(first);
  }

  onEvent(event: RushEvent, state: RushState): void {
    if (event.kind === 'returned') this.characters.putBack(itemAt(state.waiters, event.seat));
    if (event.kind === 'ate') this.takings.add(event.plate);
    playCue(this.juice, cueOf(event, state, this.stage.t));
  }

  /** Nothing here ever freezes, since a blow to one waiter must not stop the other three. */
  tick(state: RushState): void {
    this.juice.tick();
    this.characters.tick(state);
    this.table.tick(state);
    this.takings.tick();
    this.display.tick(statusOf(state, this.stage.t));
    if (!this.stage.waiting) this.kickUpDust(state);
  }

  draw(state: RushState, between: number): void {
    const { stage, juice } = this;
    const { paint, viewport, role, t } = stage;
    const { alpha, clock } = juice.moment(between);
    const attracts = role === 'attract';
    drawPalace(paint, wholeOf(viewport), attracts ? undefined : layOutArena(viewport).arena);
    drawThrough(paint, arenaCamera(stage), juice.offset, () => this.drawWorld(state, alpha, clock));
    if (!attracts) this.display.draw(statusOf(state, t));
  }

  private kickUpDust({ waiters, minotaur }: RushState): void {
    const { juice } = this;
    for (const { x, y, moving, seat } of waiters) {
      if (moving && juice.clock % 8 === seat) juice.burst(toWorld({ x, y: y + 0.4 }), DUST);
      if (minotaur.quarry === seat && juice.clock % 10 === 0)
        juice.burst(toWorld({ x, y: y - 0.8 }), SWEAT);
    }
    if (!minotaur.moving || juice.clock % 18 !== 0) return;
    const bursts = [HOOF_DUST];
    const at = toWorld({ x: minotaur.x, y: minotaur.y + 0.4 });
    playCue(juice, { sound: SOUNDS.hoofbeat, volume: 0.5, pan: panAt(minotaur), bursts, at });
  }

  /** Words go under the figures, so that they never hide one. */
  private drawWorld(state: RushState, alpha: number, clock: number): void {
    const { stage, juice, characters, table } = this;
    const { paint } = stage;
    const { maze, hall } = state;
    const ambient = stage.calm ? 0 : clock;
    const key = `minotaur/party/${hall}/${maze.rows.join('')}`;
    paint.cached(key, worldBounds(maze.size), (still, area) => {
      paintMaze(still, maze, hallOf(hall), area);
      paintCourt(still);
    });
    if (state.phase === 'serving') drawGaze(paint, state, characters.minotaur.at(alpha), ambient);
    drawRoute(paint, state, CENTRE, ambient);
    const isAwaited = state.waiters.some(
      ({ seat, tray }) => tray.length > 0 && state.people.includes(seat),
    );
    if (isAwaited && state.phase === 'serving') drawWelcome(paint, ambient);
    table.drawLanded(paint, ambient);
    if (stage.role !== 'attract') this.takings.draw(stage);
    juice.drawFloaters(alpha);
    characters.drawMinotaur(paint, state, alpha, clock);
    table.drawPlates(paint);
    characters.drawWaiters(paint, state, alpha, clock);
    table.drawFlying(paint, alpha);
    juice.drawParticles(alpha);
  }
}

function statusOf(state: RushState, t: Translate): Status {
  const { tick, waiters, phase } = state;
  const isDouble = phase === 'serving' && isLastOrders(state);
  return {
    round: state,
    ticksLeft: BELL_TICK - Math.max(tick, READY_TICKS),
    rivals: waiters,
    isOver: phase === 'over',
    notice: isDouble ? t('Double points') : undefined,
  };
}
