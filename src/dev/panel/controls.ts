// The overlay's buttons and keys, as data.
import { hasBot } from '../../games/absent.ts';
import { cycle } from '../../sim/list.ts';
import { SKILLS } from '../../sim/skill.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Bench } from '../bench.ts';
import { SPEEDS } from '../knobs.ts';

export interface Control {
  readonly id: string;
  /** What it shows: words, or the name of a picture in panel.css. */
  readonly face: { readonly text: string } | { readonly icon: string };
  readonly label: string;
  /** A function key, since no game or player can bind one. */
  readonly key?: string;
  readonly repeats?: boolean;
  readonly isOn?: boolean;
  readonly isDisabled?: boolean;
  act(hasShift: boolean): void;
}

const stride = (hasShift: boolean): number => (hasShift ? TICKS_PER_SECOND : 1);

export function clockControls(bench: Bench): Control[] {
  const { knobs, isPlaying, isStopped } = bench;
  return [
    {
      id: 'back',
      face: { icon: 'back' },
      label: 'Back one tick; a second with Shift',
      key: 'F7',
      repeats: true,
      isDisabled: !bench.canStepBack,
      act: (hasShift) => bench.stepBack(stride(hasShift)),
    },
    {
      id: 'pause',
      face: { icon: isStopped ? 'play' : 'pause' },
      label: isStopped ? 'Play on' : 'Pause',
      key: 'F8',
      isOn: isPlaying && isStopped,
      isDisabled: !isPlaying,
      act: () => bench.togglePause(),
    },
    {
      id: 'step',
      face: { icon: 'step' },
      label: 'On one tick; a second with Shift',
      key: 'F9',
      repeats: true,
      isDisabled: !isPlaying,
      act: (hasShift) => bench.step(stride(hasShift)),
    },
    {
      id: 'speed',
      face: { text: knobs.speed === 1 ? '×1' : `×1/${1 / knobs.speed}` },
      label: 'Slow motion',
      key: 'F10',
      isOn: knobs.speed !== 1,
      act: () => (knobs.speed = cycle<number>(SPEEDS, knobs.speed)),
    },
  ];
}

export function botControls(bench: Bench): Control[] {
  const { take, knobs } = bench;
  const isDisabled = !!take && !hasBot(take.run.game);
  const [seats, taken] = take ? [take.seats, take.botSeats] : [[0], knobs.botSeats];
  const all: Control = {
    id: 'bot',
    face: { text: isDisabled ? 'This game has no bot' : 'Bot' },
    label: seats.length > 1 ? 'Hand every seat to a bot' : 'Hand the seat to a bot',
    key: 'F4',
    isOn: taken.length > 0,
    isDisabled,
    act: () => bench.setBots(taken.length > 0 ? [] : seats),
  };
  const each = seats.map((seat): Control => ({
    id: `bot-${seat + 1}`,
    face: { text: `${seat + 1}` },
    label: `Hand seat ${seat + 1} to a bot`,
    isOn: taken.includes(seat),
    act: () => bench.setBots(seats.filter((one) => taken.includes(one) !== (one === seat))),
  }));
  const skill: Control = {
    id: 'skill',
    face: { text: knobs.skill },
    label: "The bot's skill",
    act: () => bench.setBots(knobs.botSeats, cycle(SKILLS, knobs.skill)),
  };
  return isDisabled ? [all] : [all, ...(seats.length > 1 ? each : []), skill];
}
