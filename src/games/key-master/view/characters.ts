// Everything in the maze that moves, and what the view remembers in order to move it smoothly.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { lerp } from '../../../sim/math.ts';
import { distance } from '../../../sim/vector.ts';
import { Trail } from '../../kit/trail.ts';
import { neighbour, OPPOSITE } from '../../maze/rules/grid.ts';
import type { Stage } from '../../view.ts';
import { guardsOf, isGauntlet, type State } from '../rules/state.ts';
import { drawCapture, type Figure } from './capture.ts';
import { drawGuard, drawHunter, drawLane, drawPawprints } from './cats.ts';
import type { Ghost } from './ghost.ts';
import { isDown, isInTheDark, type Moment } from './moment.ts';
import { drawMouse } from './mouse.ts';
import { drawGates } from './passages.ts';
import { drawCheese, drawDoor, drawKey } from './props.ts';

/** In tiles. */
const KEY_LEASH = 1.05;

/** Made anew for each try, so that nothing slides in from the last one. */
export class Characters {
  readonly hero: Trail;
  readonly hunter: Trail;
  private readonly guards: readonly Trail[];
  private readonly key: Trail;

  constructor(
    private readonly stage: Stage,
    private readonly ghost: Ghost,
    state: State,
  ) {
    const { player, hunter, key, hasKey } = state;
    this.hero = new Trail(player);
    this.hunter = new Trail(hunter);
    this.guards = guardsOf(state).map((guard) => new Trail(guard));
    const behind = neighbour(player, OPPOSITE[player.heading]);
    const carried = { x: lerp(player.x, behind.x, 0.7), y: lerp(player.y, behind.y, 0.7) };
    this.key = new Trail(hasKey ? carried : key);
  }

  tick(state: State): void {
    const { player, hunter, hasKey } = state;
    this.hero.follow(player);
    this.hunter.follow(hunter);
    guardsOf(state).forEach((guard, index) => itemAt(this.guards, index).follow(guard));
    const key = this.key.at(1);
    const pull = hasKey ? Math.max(0, 1 - KEY_LEASH / distance(key, player)) : 0;
    this.key.follow({ x: lerp(key.x, player.x, pull), y: lerp(key.y, player.y, pull) });
  }

  /** What lies or stands in the corridors. */
  drawProps(moment: Moment): void {
    const { paint } = this.stage;
    const { state } = moment;
    drawPawprints(paint, moment);
    if (isGauntlet(state)) {
      for (const guard of state.guards) drawLane(paint, guard, state.ways.cat, moment);
      drawGates(paint, { ...moment, state });
      drawCheese(this.stage, { ...moment, state });
    }
    drawDoor(paint, moment);
    if (!state.hasKey) drawKey(paint, state.key, moment);
  }

  /** The hero comes last, so that nobody ever hides them. */
  drawFigures(moment: Moment): void {
    const { paint } = this.stage;
    const { state, alpha, clock } = moment;
    const mouse: Figure = { at: this.hero.at(alpha), draw: (at) => drawMouse(paint, at, moment) };
    const hunter: Figure = {
      at: this.hunter.at(alpha),
      draw: (at) => drawHunter(paint, at, moment),
    };
    const guards = guardsOf(state).map((guard, index): Figure => ({
      at: itemAt(this.guards, index).at(alpha),
      draw: (at) => drawGuard(paint, guard, at, moment),
    }));
    const captor = captorOf(state, hunter, guards);
    this.ghost.draw(paint, alpha, clock);
    for (const cat of [...guards, hunter]) if (cat !== captor) cat.draw(cat.at);
    if (!captor) mouse.draw(mouse.at);
    // In front, or the hero's head would hide it whenever they run down the screen.
    if (state.hasKey) drawKey(paint, this.key.at(alpha), moment);
    if (captor) drawCapture(this.stage, captor, mouse, moment);
  }
}

function captorOf(state: State, hunter: Figure, guards: readonly Figure[]): Figure | undefined {
  if (!isDown(state) || isInTheDark(state)) return undefined;
  if (!isGauntlet(state) || state.lostTo !== 'guard') return hunter;
  return cheapest(guards, ({ at }) => distance(at, state.player));
}
