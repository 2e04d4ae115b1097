// A game needs only an id, a title, controls, rules and a view. This fills in the rest.
import { ENGLISH, type Translate } from '../framework/language.ts';
import { COLOR } from '../framework/theme.ts';
import { itemAt } from '../sim/list.ts';
import { msg } from '../sim/message.ts';
import { seconds } from '../sim/time.ts';
import { NO_BOT, NO_DAILY, NO_MEDALS, NO_TUNE } from './absent.ts';
import type { Controls } from './controls.ts';
import { completeControls, type ControlsDraft } from './define-controls.ts';
import { completeRules } from './define-rules.ts';
import type {
  DailyRound,
  Game,
  Mode,
  Outcome,
  PointRules,
  Rules,
  Setup,
  Summary,
  Track,
} from './game.ts';
import { formatPlace } from './kit/format.ts';
import { summariseParty } from './kit/party/result.ts';
import { seatName } from './kit/party/tags.ts';
import { winnerHeadline } from './kit/party/winner.ts';
import { thumbButtons } from './kit/thumb-buttons.ts';
import { controlsOf } from './setup.ts';
import { drawStill } from './still.ts';
import type { Stage, View } from './view.ts';

/** Each has a default. Given for the whole game, it holds for every mode that does not say. */
type ModeDetails = Partial<Pick<Mode, 'goal' | 'tips' | 'seats' | 'ranking' | 'medals' | 'ghost'>>;

export interface ModeDraft
  extends ModeDetails, Pick<Mode, 'id' | 'label' | 'opensSafely' | 'ownMedals'> {
  readonly controls?: ControlsDraft;
  readonly tracks?: readonly (Omit<Track, 'medals'> & Partial<Track>)[];
}

/** Only `draw` is needed. Without `touchButtons`, each action that is no direction gets one. */
export type ViewDraft<State, Event = unknown> = Pick<View<State, Event>, 'draw'> &
  Partial<View<State, Event>>;

export interface GameDraft<State, Event = unknown>
  extends
    ModeDetails,
    Pick<Game<State, Event>, 'id' | 'title'>,
    Partial<
      Omit<
        Game<State, Event>,
        'id' | 'title' | 'rules' | 'modes' | 'controls' | 'daily' | 'createView'
      >
    > {
  readonly controls: ControlsDraft;
  readonly rules: Rules<State, Event> | PointRules<State, Event>;
  /** Unless it says otherwise, it has the first mode, that mode's goal and the rules' score. */
  readonly daily?: Pick<DailyRound<State>, 'limitTicks' | 'medals'> & Partial<DailyRound<State>>;
  /** The first is the default. Without any there is one, `classic`. */
  readonly modes?: readonly ModeDraft[];
  createView(stage: Stage, setup: Setup, state: State): ViewDraft<State, Event>;
}

export function defineGame<State, Event>(draft: GameDraft<State, Event>): Game<State, Event> {
  const { modes = [{ id: 'classic', label: msg('Classic') }] } = draft;
  const whole = modes.map((mode) => completeMode(mode, draft));
  const sharing = whole.filter(({ controls }) => !controls).map(({ seats }) => seats);
  const rules = completeRules(draft.rules);
  const { id: mode, goal } = whole.find(({ id }) => id === draft.daily?.mode) ?? itemAt(whole, 0);
  const game: Game<State, Event> = {
    color: COLOR.sand,
    rulesVersion: 1,
    options: [],
    tune: NO_TUNE,
    opensSafely: false,
    endingTicks: seconds(1),
    createBot: NO_BOT,
    summarise: (state, t = ENGLISH) => plainSummary(rules.outcome(state), t),
    drawPicture: (paint, _, ...shown) => drawStill(paint, game, ...shown),
    ...draft,
    rules,
    daily: draft.daily
      ? { mode, goal, score: (state) => rules.score(state), ...draft.daily }
      : NO_DAILY,
    modes: whole,
    controls: completeControls(draft.controls, Math.max(1, ...sharing)),
    createView: (stage, setup, state) =>
      completeView(draft.createView(stage, setup, state), stage, controlsOf(game, setup.mode)),
  };
  return game;
}

function completeMode(mode: ModeDraft, usual: ModeDetails): Mode {
  const { id, label, opensSafely, ownMedals, controls, tracks } = mode;
  const {
    goal = '',
    tips = [],
    seats = 1,
    ranking = { better: 'higher', unit: 'points', winsOnly: false } as const,
    medals = NO_MEDALS,
    ghost,
  } = { ...usual, ...mode };
  return {
    ...{ id, label, goal, tips, seats, ranking, ghost, opensSafely, ownMedals },
    controls: controls && completeControls(controls, seats),
    ...(tracks ? { tracks: tracks.map((track) => ({ medals, ...track })) } : { medals }),
  };
}

function completeView<State, Event>(
  view: ViewDraft<State, Event>,
  stage: Stage,
  controls: Controls,
): View<State, Event> {
  // Spreading would lose a class's methods.
  return {
    onEvent: (event, state) => view.onEvent?.(event, state),
    tick: (state, ghost) => view.tick?.(state, ghost),
    draw: (state, alpha) => view.draw(state, alpha),
    touchButtons: (state) => view.touchButtons?.(state) ?? thumbButtons(stage, controls),
    readyAt: view.readyAt?.bind(view),
    resolve: view.resolve?.bind(view),
  };
}

function plainSummary(outcome: Outcome | undefined, t: Translate): Summary {
  const places = outcome?.seatPlaces ?? [];
  if (places.length < 2) {
    return { headline: outcome?.won ? t('You win!') : t('Game over'), detail: '', figures: [] };
  }
  if (outcome?.seatPoints) {
    return { ...summariseParty(outcome.seatPoints, places, '', t), picture: undefined };
  }
  return {
    headline: winnerHeadline(places, t),
    detail: '',
    // A cup would take a figure under a seat's name for its score.
    figures: places.map((place, seat) => [formatPlace(place, t), seatName(seat, t)]),
  };
}
