import { wholeOf } from '../../../framework/viewport.ts';
import { drawThrough } from '../../kit/camera.ts';
import { Juice } from '../../kit/juice.ts';
import { NewBest } from '../../kit/new-best.ts';
import { followCamera, tileOnScreen, type MazeCamera } from '../../maze/view/camera.ts';
import type { Stage, View } from '../../view.ts';
import { isGauntlet, type Event, type State } from '../rules/state.ts';
import { cardOf, drawCard } from './cards.ts';
import { Characters } from './characters.ts';
import { dashButton } from './dash-button.ts';
import { EarlyTurn } from './early-turn.ts';
import { announceCard, playAmbience, playEvent, remarkAt } from './effects.ts';
import { floorOf } from './floors.ts';
import { Ghost } from './ghost.ts';
import { drawMap, drawMarkers, drawNoveltyRings } from './guides.ts';
import { drawIris } from './iris.ts';
import { layOut, splitScreen, type Layout } from './layout.ts';
import { isOpeningCard, phaseAgeOf, type Moment } from './moment.ts';
import { drawRain } from './rain.ts';
import { drawBoard, drawClassicReadouts, drawGauntletReadouts } from './readouts.ts';
import { drawScenery } from './scenery.ts';

/** Tiles in view on each side of the hero in Classic. The gauntlet's floors are shown whole. */
const REACH = 5;
/** Attract mode may be a small card, where the characters matter more than the view ahead. */
const ATTRACT_REACH = 4;

/** All that the view forgets when a new try begins. Times are by the juice's clock. */
interface Scene {
  readonly juice: Juice;
  readonly characters: Characters;
  readonly times: Partial<Record<Event['kind'], number>>;
  phase: { readonly kind: State['phase']['kind']; readonly began: number };
}

export function createView(stage: Stage, first: State): View<State, Event> {
  const ghost = new Ghost();
  const earlyTurn = new EarlyTurn();
  const newBest = new NewBest(isGauntlet(first) ? first.score : 0);
  const createScene = (state: State): Scene => ({
    juice: new Juice(stage),
    characters: new Characters(stage, ghost, state),
    times: {},
    phase: { kind: state.phase.kind, began: -phaseAgeOf(state) },
  });
  let scene = createScene(first);
  let lastTicks: number | undefined;
  let isHalted = false;
  if (isOpeningCard(first)) announceCard(stage, first);

  return {
    onEvent(event, state) {
      if (event.kind === 'ready') scene = createScene(state);
      const { juice, times, phase } = scene;
      if (phase.kind !== state.phase.kind)
        scene.phase = { kind: state.phase.kind, began: juice.clock };
      times[event.kind] = juice.clock;
      playEvent(juice, event, state);
    },
    tick(state, earlier) {
      const { juice, characters } = scene;
      if (juice.tick()) characters.tick(state);
      ghost.tick(state, earlier);
      isHalted = !isGauntlet(state) && state.ticks === lastTicks;
      if (!isHalted) playAmbience(juice, state);
      if (isGauntlet(state)) newBest.follow(juice, state.score, remarkAt(state, -90));
      else lastTicks = state.ticks;
    },
    draw(state, between) {
      const { alpha, clock } = scene.juice.moment(between);
      const since = (kind: Event['kind']): number => clock - (scene.times[kind] ?? -Infinity);
      const phaseAge = clock - scene.phase.began;
      const moment: Moment = { state, alpha, clock, since, phaseAge, isHalted };
      const layout = layOut(stage, isGauntlet(state) ? 'gauntlet' : 'classic');
      const camera = drawWorld(stage, scene, layout, moment);
      if (stage.role !== 'attract') drawDisplay(stage, { scene, ghost, layout, camera }, moment);
    },
    touchButtons: (state) =>
      isGauntlet(state) && stage.touchSeats.length > 0 ? [dashButton(stage, state)] : [],
    resolve: ({ command }, { phase }) => earlyTurn.resolve(command, phase),
  };
}

function drawWorld(
  stage: Stage,
  { juice, characters }: Scene,
  { field }: Layout,
  moment: Moment,
): MazeCamera {
  const { paint, viewport, role } = stage;
  const { state, alpha, clock } = moment;
  const { size } = state.maze;
  const focus = characters.hero.at(alpha);
  const camera =
    role === 'attract'
      ? followCamera({ viewport, area: wholeOf(viewport), size, focus }, ATTRACT_REACH)
      : followCamera({ viewport, area: field, size, focus }, isGauntlet(state) ? size : REACH);
  drawThrough(paint, camera, juice.offset, () => {
    drawScenery(paint, state);
    characters.drawProps(moment);
    if (isGauntlet(state) && role !== 'attract') drawNoveltyRings(stage, { ...moment, state });
    juice.drawParticles(alpha);
    // Words go under the figures, so that they never hide the hero or a cat.
    juice.drawFloaters(alpha);
    characters.drawFigures(moment);
  });
  if (floorOf(state.level).surroundings === 'sky') drawRain(stage, clock);
  drawIris(stage, tileOnScreen(camera, focus), moment);
  return camera;
}

interface Frame {
  readonly scene: Scene;
  readonly ghost: Ghost;
  readonly layout: Layout;
  readonly camera: MazeCamera;
}

function drawDisplay(stage: Stage, { scene, ghost, layout, camera }: Frame, moment: Moment): void {
  const { state, alpha } = moment;
  const { kind } = state.phase;
  const map = camera.showsAll ? undefined : layout.map;
  if (map) drawBoard(stage.paint, splitScreen(stage.viewport, layout).board);
  if (isGauntlet(state)) drawGauntletReadouts(stage, layout.figures, { ...moment, state });
  else drawClassicReadouts(stage, layout.figures, state);
  if (map) {
    const { hero, hunter } = scene.characters;
    const where = { hero: hero.at(alpha), hunter: hunter.at(alpha), ghost: ghost.at(alpha) };
    drawMap(stage, map, where, moment);
    if (kind === 'ready' || kind === 'chase') drawMarkers(stage, camera, layout, where, moment);
  }
  const card = cardOf(state, stage.t);
  const split = kind === 'escaped' ? ghost.splitAt(state, stage.t) : undefined;
  if (card) drawCard(stage, { ...card, detail: split ?? card.detail }, layout.card, moment);
}
