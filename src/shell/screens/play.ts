import type { Outcome } from '../../games/game.ts';
import { drawBanner } from '../../games/kit/hud.ts';
import { Recording } from '../../games/recording.ts';
import { Run, withBots, type Driver } from '../../games/run.ts';
import type { View } from '../../games/view.ts';
import { IDLE } from '../../sim/command.ts';
import { seconds, TICKS_PER_SECOND } from '../../sim/time.ts';
import { Attempt } from '../attempt.ts';
import type { Cabinet } from '../cabinet.ts';
import { Players } from '../input/players.ts';
import { intentOf } from '../input/press.ts';
import type { Plan } from '../plan.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Screen } from '../screen.ts';
import { GO, READY } from '../sounds.ts';
import { createStage, ghostState, stepInView } from '../stage.ts';
import { RunCorner } from '../ui/run-corner.ts';
import { helpScreen } from './help.ts';
import { pauseScreen } from './pause.ts';
import { resultScreen } from './result.ts';

const READY_TICKS = seconds(0.8);
/** Beneath a game's display, and above its action. */
const BANNER_DROP = 122;

/** A run that is over, as the result screen gets it. */
export interface Finished {
  readonly attempt: Attempt;
  readonly run: Run;
  readonly outcome: Outcome;
  readonly recording: Recording;
  readonly view: View;
  readonly ranOutOfTime: boolean;
}

export function playScreen(cabinet: Cabinet, plan: Plan): Screen {
  const { screens, paint, sound } = cabinet;
  const { game, setup } = plan;
  const attempt = new Attempt(cabinet.store, plan, cabinet.world.now());
  const players = new Players(cabinet, game, plan.party);
  const recording = new Recording(setup);
  const limitTicks = plan.occasion.kind === 'daily' ? game.daily.limitTicks : undefined;

  const people: Driver = (index, state) => {
    const seat = players.seats.get(index);
    if (!seat) return IDLE;
    const input = players.read(index, seat);
    return view.resolve?.(input, state) ?? input.command;
  };
  const run = new Run(game, setup, recording.record(withBots(game, setup, people)), limitTicks);
  const stage = createStage(cabinet, game, { role: 'play', players, best: attempt.best });
  const view: View = game.createView(stage, setup, run.state);
  const corner = new RunCorner(cabinet, attempt, run);
  const earlier = limitTicks === undefined ? cabinet.ghosts.find(game, setup) : undefined;
  const ghost = earlier && new Run(game, setup, earlier.play);

  let readyTicks = game.opensSafely ? 0 : READY_TICKS;
  let endingTicks = 0;
  const ranOutOfTime = (): boolean => !!run.outcome && !game.rules.outcome(run.state);

  function pause(): void {
    if (run.outcome) return;
    attempt.keepSoFar(run.score);
    screens.push(pauseScreen(cabinet, plan));
  }

  function waitUntilReady(): void {
    if (readyTicks === READY_TICKS) sound.play(READY);
    view.tick(run.state, ghostState(ghost));
    players.dropPresses();
    if (--readyTicks === 0) sound.play(GO);
  }

  function advance(): void {
    stepInView(run, view, ghost);
    corner.tick();
    if (run.outcome) {
      attempt.finish(run.outcome);
      cabinet.ghosts.offer(game, recording, run.outcome);
    } else if (run.tick % TICKS_PER_SECOND === 0) {
      attempt.keepSoFar(run.score);
    }
  }

  function playEnding(outcome: Outcome): void {
    view.tick(run.state);
    if (++endingTicks < game.endingTicks) return;
    const finished = { attempt, run, outcome, recording, view, ranOutOfTime: ranOutOfTime() };
    screens.go(resultScreen(cabinet, finished));
  }

  return {
    name: 'play',
    spoken: 'Playing. Escape pauses.',
    speed: attempt.speed / FULL_SPEED,
    tune: game.tune,
    subject: { game, setup, run },
    exit() {
      if (!run.outcome) attempt.keepSoFar(run.score);
    },
    onReturn() {
      readyTicks = READY_TICKS;
      players.rebind();
    },
    onInterrupt: pause,
    onUnplug(pad) {
      if (!players.hearsPad(pad)) return;
      cabinet.notify('A gamepad was unplugged.');
      pause();
    },
    onTouch: () => players.noticeTouch(),
    onPress(press) {
      if (players.hear(press)) return true;
      const intent = intentOf(press);
      // On a shared keyboard, a stray finger must not stop everyone's race.
      const isLetter = press.device === 'keys' && press.letter !== '';
      if (isLetter && plan.party.size > 1) return true;
      if (intent === 'pause' || (intent === 'back' && press.device === 'keys')) pause();
      if (intent === 'help' && !run.outcome) {
        pause();
        screens.push(helpScreen(cabinet, plan));
      }
      // Enter still presses a button that Tab has reached.
      return intent !== 'mute' && intent !== 'confirm';
    },
    tick() {
      if (run.outcome) playEnding(run.outcome);
      else if (readyTicks > 0) waitUntilReady();
      else advance();
    },
    draw(alpha) {
      const { safe } = cabinet.viewport;
      view.draw(run.state, alpha);
      corner.draw();
      if (screens.top !== this) return;
      if (game.controls.touch === 'stick' && players.touchSeats.length > 0 && !run.outcome) {
        const x = stage.leftHanded ? safe.x + safe.w - 130 : safe.x + 80;
        players.stick.draw(paint, { x, y: safe.y + safe.h - 80 });
      }
      const y = safe.y + BANNER_DROP;
      if (readyTicks > 0)
        drawBanner(stage, { title: 'Ready?' }, y, READY_TICKS - readyTicks + alpha, readyTicks);
      if (ranOutOfTime()) drawBanner(stage, { title: 'Time!' }, y, endingTicks + alpha);
    },
    buttons() {
      if (run.outcome) return [];
      const controls = view.touchButtons?.(run.state) ?? [];
      return [...controls.map((control) => players.buttonFor(control)), corner.pauseButton(pause)];
    },
  };
}
