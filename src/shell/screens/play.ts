import { drawBanner } from '../../games/kit/hud.ts';
import { seatLook } from '../../games/kit/seats.ts';
import type { View } from '../../games/view.ts';
import { msg } from '../../sim/message.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { seatOfPad } from '../input/party.ts';
import { intentOf, type Press } from '../input/press.ts';
import { READY_TICKS, type LiveRun } from '../playing/live-run.ts';
import type { Round } from '../round.ts';
import { ranOutOfTime } from '../runs/ranking.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { RunCorner } from '../ui/run-corner.ts';

/** Beneath a game's display, and above its action. */
const BANNER_DROP = 122;

interface Props {
  readonly round: Round;
  readonly live: LiveRun;
  readonly keep: (isLeaving: boolean) => void;
  readonly pause: () => void;
  readonly help: () => void;
  /** Called as the run ends. What it returns is called once the ending has played out. */
  readonly finish: (view: View) => () => void;
}

export function playScreen({ ui }: Uses<'ui'>, props: Props): Screen {
  const { round, live, keep } = props;
  const { game, setup } = round;
  const { run, players } = live;
  const corner = new RunCorner(ui, round, run);
  let endingTicks = 0;
  let showResult: (() => void) | undefined;

  function pause(): void {
    if (run.outcome) return;
    live.isPaused = true;
    keep(true);
    props.pause();
  }

  function onPress(press: Press): boolean {
    if (players.hear(press)) return true;
    const intent = intentOf(press);
    // On a shared keyboard, a stray finger must not stop everyone's race.
    const isLetter = press.device === 'keys' && press.letter !== '';
    if (isLetter && round.party.size > 1) return true;
    const isEscape = intent === 'back' && press.device === 'keys';
    if (intent === 'pause' || intent === 'help' || isEscape) pause();
    if (intent === 'help' && !run.outcome) props.help();
    // Enter still presses a button that Tab has reached.
    return intent !== 'mute' && intent !== 'confirm';
  }

  return {
    name: 'play',
    spoken: msg('Playing. Escape pauses.'),
    speed: round.speed / FULL_SPEED,
    tune: game.tune,
    subject: { game, setup, run },
    up: pause,
    onInterrupt: pause,
    onPress,
    onReturn: () => live.resume(),
    onTouch: () => players.noticeTouch(),
    onUnplug(pad) {
      if (!players.hearsPad(pad)) return;
      // A seat's own pad is missed by name, on whatever screen is up.
      if (seatOfPad(round.party, pad) === undefined) ui.notify(ui.t('A gamepad was unplugged.'));
      pause();
    },
    exit() {
      if (!run.outcome && !live.isPaused) keep(true);
    },
    tick() {
      if (live.tick()) {
        corner.tick();
        if (!run.outcome && run.tick % TICKS_PER_SECOND === 0) keep(false);
      } else if (showResult && ++endingTicks >= game.endingTicks) {
        showResult();
      }
      if (run.outcome) showResult ??= props.finish(live.view);
    },
    draw(alpha) {
      live.draw(alpha);
      corner.draw(live.lead);
      if (live.isPaused) return;
      if (!run.outcome) drawSticks(live);
      if (live.readyTicks > 0) corner.drawReady((live.readyTicks - alpha) / READY_TICKS, live.view);
      if (!ranOutOfTime(run) || run.outcome?.won) return;
      const y = ui.viewport.safe.y + BANNER_DROP;
      drawBanner(live.stage, { title: ui.t('Time!') }, y, endingTicks + alpha);
    },
    buttons() {
      if (run.outcome) return [];
      const halves = players.halves(ui.viewport, ui.t);
      return [...halves, ...live.touchButtons(), corner.pauseButton(pause)];
    },
  };
}

/** Each rests under its owner's thumb, in the seat's colour wherever seats compete. */
function drawSticks({ players, stage, run }: LiveRun): void {
  if (players.controls.touch !== 'stick') return;
  const { touchSeats } = players;
  const { safe } = stage.viewport;
  touchSeats.forEach((seat, side) => {
    const isRight = touchSeats.length > 1 ? side > 0 : stage.leftHanded;
    const rest = { x: isRight ? safe.x + safe.w - 130 : safe.x + 80, y: safe.y + safe.h - 80 };
    const color = run.setup.seats.length > 1 ? seatLook(seat).color : undefined;
    players.stickOf(seat).draw(stage.paint, rest, color);
  });
}
