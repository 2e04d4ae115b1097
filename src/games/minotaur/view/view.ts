import { easeOutBack } from '../../../framework/ease.ts';
import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import type { Command } from '../../../sim/command.ts';
import type { SeatInput } from '../../controls.ts';
import { drawThrough, type Camera } from '../../kit/camera.ts';
import { Juice } from '../../kit/juice.ts';
import { toWorld, worldBounds } from '../../maze/view/camera.ts';
import type { Stage, View } from '../../view.ts';
import { isLit } from '../rules/senses.ts';
import type { Event, Offering, State } from '../rules/state.ts';
import { attractCamera, closeUp, placeOn, stretchOf, wholeMaze } from './camera.ts';
import { cardOf, drawCard } from './cards.ts';
import { Characters } from './characters.ts';
import { Darkness } from './darkness.ts';
import { keepEarlyTurn } from './early-turn.ts';
import { Effects } from './effects.ts';
import { Ghost } from './ghost.ts';
import { drawDisplay } from './hud.ts';
import { layOut } from './layout.ts';
import { Noises } from './noises.ts';
import { drawPalace } from './palace.ts';
import { drawPrompts } from './prompts.ts';
import { drawAltar, drawDishes, drawGaze, drawGlow, drawOffering, drawRoute } from './props.ts';
import { drawSconces, drawSpotlight, drawSteam, drawSuspicion } from './props.ts';
import { hallOf, paintMaze } from './scenery.ts';
import { Tosses } from './tosses.ts';

const POP_TICKS = 14;
const FADE_TICKS = 15;

export class MinotaurView implements View<State, Event> {
  private readonly juice: Juice;
  private readonly noises: Noises;
  private readonly effects: Effects;
  private readonly tosses = new Tosses();
  private readonly withEarlyTurn = keepEarlyTurn();
  private readonly ghost = new Ghost();
  private darkness: Darkness;
  private characters: Characters;
  private newest: { readonly offering: Offering; readonly since: number } | undefined;

  constructor(
    private readonly stage: Stage,
    first: State,
  ) {
    this.juice = new Juice(stage);
    this.noises = new Noises(stage);
    this.effects = new Effects(this.juice, this.noises, first);
    this.darkness = new Darkness(first);
    this.characters = new Characters(first);
  }

  onEvent(event: Event, state: State): void {
    if (event.kind === 'level') {
      this.characters = new Characters(state);
      this.darkness = new Darkness(state);
    }
    if (event.kind === 'appeared')
      this.newest = { offering: event.offering, since: this.juice.clock };
    if (event.kind === 'cleared') this.tosses.throw(event.tossed);
    this.effects.onEvent(event, state);
  }

  tick(state: State, earlier?: State): void {
    this.ghost.tick(state, earlier);
    if (!this.juice.tick()) return;
    this.characters.tick(state);
    this.darkness.tick(state);
    this.noises.tick();
    this.tosses.tick();
    this.effects.tick(state);
  }

  resolve({ command }: SeatInput, { phase }: State): Command {
    return this.withEarlyTurn(command, phase);
  }

  draw(state: State, between: number): void {
    const { stage, juice, characters } = this;
    const { paint, viewport } = stage;
    const { alpha, clock } = juice.moment(between);
    const shoot = (camera: Camera): void =>
      drawThrough(paint, camera, juice.offset, () => this.drawWorld(state, alpha, clock));
    if (stage.role === 'attract') {
      drawPalace(paint, wholeOf(viewport));
      shoot(attractCamera(stage, characters.waiter.at(alpha)));
      return;
    }
    const layout = layOut(viewport);
    const { maze } = layout;
    drawPalace(paint, wholeOf(viewport), maze);
    if (characters.fallenTicks === 0 || stage.calm) shoot(wholeMaze(stage, maze));
    else this.framed(maze, () => shoot(closeUp(stage, maze, state.minotaur)));
    const card = cardOf(stage, state, characters.fallenTicks);
    drawDisplay(stage, layout, state, card && layout.card);
    if (card) drawCard(stage, layout.card, card);
  }

  private framed(area: Rect, draw: () => void): void {
    const { paint } = this.stage;
    paint.at(0, 0, {}, () => {
      paint.traceBox(area, 0);
      paint.ctx.clip();
      draw();
    });
    paint.traceBox(area, 0);
    paint.strokePath(COLOR.ink, 6);
  }

  /** Words go under the figures and the hoofprints, so that they never hide one. */
  private drawWorld(state: State, alpha: number, clock: number): void {
    const { stage, juice, characters } = this;
    const { paint } = stage;
    const place = placeOn(stage);
    const ambient = stage.calm ? 0 : clock;
    paint.at(0, 0, { scaleY: stretchOf(stage) }, () => this.drawFloor(state, alpha, ambient));
    if (!state.explored) drawSconces(paint, place, ambient);
    if (isLit(state, state.minotaur)) drawSuspicion(paint, state, place);
    this.ghost.draw(paint, state, place, alpha);
    drawAltar(paint, place(state.altar), ambient);
    for (const offering of state.offerings) {
      const age = offering === this.newest?.offering ? clock - this.newest.since : POP_TICKS;
      const look = { food: offering.food, scale: easeOutBack(age / POP_TICKS) };
      if (isLit(state, offering)) drawOffering(paint, place(offering), look, ambient);
      else drawSteam(paint, place(offering), ambient);
    }
    if (state.phase.kind === 'caught') drawSpotlight(paint, state, place, characters.fallenTicks);
    if (stage.role !== 'attract')
      drawPrompts(stage, state, place, characters.waiter.at(alpha), ambient);
    juice.drawFloaters(alpha);
    this.noises.drawPrints(state, place);
    characters.drawMinotaur(paint, state, place, alpha, clock);
    drawDishes(paint, place(state.altar), state.altar.dishes, this.tosses.airborne);
    characters.drawWaiter(paint, state, place, alpha, clock);
    this.tosses.draw(paint, state, place, alpha);
    juice.drawParticles(alpha);
  }

  private drawFloor(state: State, alpha: number, clock: number): void {
    const { paint } = this.stage;
    const { maze, level, minotaur, explored, phase } = state;
    const waiter = toWorld(this.characters.waiter.at(alpha));
    const bounds = worldBounds(maze.size);
    paint.cached(`minotaur/${level}/${maze.rows.join('')}`, bounds, (still, area) =>
      paintMaze(still, maze, hallOf(level), area),
    );
    if (isLit(state, minotaur)) drawGaze(paint, state, this.characters.minotaur.at(alpha), clock);
    if (!explored) drawRoute(paint, state, state.altar, clock);
    drawGlow(paint, waiter, explored ? 3.4 : 2, 0.7);
    if (explored && phase.kind !== 'caught')
      this.darkness.draw(paint, state, waiter, Math.sin(clock / 9) * 2);
    this.noises.drawRings(alpha);
    if (phase.kind === 'card' && level > 1 && phase.ticks < FADE_TICKS) {
      const fade = { alpha: 1 - phase.ticks / FADE_TICKS };
      paint.at(0, 0, fade, () => paint.fill(bounds, COLOR.night));
    }
  }
}
