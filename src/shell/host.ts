// What a framed cabinet and the page around it say to each other. docs/embedding.md has the form.
import { isObject, type JsonObject } from '../framework/json.ts';
import { hasDefaultOptions } from '../games/setup.ts';
import { peopleIn } from '../sim/seats.ts';
import type { Onlooker, Sitting } from './flow/sitting.ts';
import { findingsOf } from './runs/findings.ts';
import { scaleOf } from './runs/ranking.ts';
import { writeRunCode } from './sharing/run-code.ts';

/** Not the collection's name, which a maker may change. */
const PROTOCOL = 'jam-cabinet';

/** What a host may have done. */
interface Orders {
  pause(): void;
  mute(isMuted: boolean): void;
}

type Phase = 'start' | 'pause' | 'resume' | 'result';

function factsOf({ round, played, contest }: Sitting): JsonObject {
  const { game, setup, speed, date } = round;
  const { better, unit } = scaleOf(round);
  return {
    game: game.id,
    mode: setup.mode,
    track: setup.track,
    seed: setup.seed,
    ticks: played.run.tick,
    better,
    unit,
    speed,
    daily: date ?? null,
    players: peopleIn(setup).length,
    defaultOptions: date !== undefined || hasDefaultOptions(game, setup),
    practice: !!round.isPractice || !!contest.isTrial,
  };
}

async function resultOf(sitting: Sitting): Promise<object> {
  const { tape, run } = sitting.played;
  const [facts, findings] = [factsOf(sitting), findingsOf(sitting.played)];
  return {
    ...facts,
    ...findings,
    ranked: findings.ranked && !facts.practice,
    outcome: run.outcome,
    code: tape.recording.isWhole ? await writeRunCode(tape) : null,
  };
}

/** The page around a frame. Without one, nothing is said or heard. */
export class Host {
  private readonly parent: Window | undefined;
  private orders: Orders | undefined;
  private isMuted = false;
  private sent: Promise<unknown> = Promise.resolve();

  /** It listens at once, since a host may ask for silence while the art is still loading. */
  constructor(window: Window) {
    if (window.parent === window) return;
    this.parent = window.parent;
    // By window and not by origin, which is "null" for every file and every sandboxed page alike.
    window.addEventListener('message', ({ source, data }: MessageEvent<unknown>) => {
      if (source === this.parent && isObject(data) && data.target === PROTOCOL)
        this.obey(data.type);
    });
  }

  ready(version: string, orders: Orders): void {
    this.orders = orders;
    orders.mute(this.isMuted);
    this.tell('ready', { version });
  }

  /** Each `start` and `resume` is followed by one `pause` or `result`, however the run stops. */
  readonly onlooker: Onlooker = (screen, sitting) => {
    if (!this.parent) return screen;
    const { run } = sitting.played;
    let phase: Phase | undefined;
    const turn = (next: Phase): void => {
      if (phase === next || phase === 'result') return;
      phase = next;
      this.tell(next, next === 'result' ? resultOf(sitting) : factsOf(sitting));
    };
    const also = (hook: 'enter' | 'exit' | 'onCover' | 'onReturn', next: Phase) => (): void => {
      turn(next);
      screen[hook]?.();
    };
    return {
      ...screen,
      enter: also('enter', 'start'),
      onCover: also('onCover', 'pause'),
      onReturn: also('onReturn', 'resume'),
      exit: also('exit', 'pause'),
      tick() {
        screen.tick?.();
        if (run.outcome) turn('result');
      },
    };
  };

  private obey(type: unknown): void {
    if (type === 'pause') this.orders?.pause();
    if (type !== 'mute' && type !== 'unmute') return;
    this.isMuted = type === 'mute';
    this.orders?.mute(this.isMuted);
  }

  /** In order, although a result waits for its code. */
  private tell(type: string, details: object | Promise<object>): void {
    this.sent = this.sent
      .then(async () => {
        // Any page may be the host, and only "*" reaches a file or a sandboxed page.
        this.parent?.postMessage({ source: PROTOCOL, type, ...(await details) }, '*');
      })
      .catch(console.error);
  }
}
