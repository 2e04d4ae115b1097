// Gives each event of One key its picture, its sound and its words.
import type { Effect } from '../../../../framework/audio/sound.ts';
import type { Translate } from '../../../../framework/language.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import type { Cue } from '../../../kit/cue.ts';
import { seatName } from '../../../kit/party/tags.ts';
import { CENTRE } from '../../../maze/rules/arena.ts';
import { toWorld } from '../../../maze/view/camera.ts';
import { panAt, seatBurst, wordsOver } from '../../../maze/view/rival-marks.ts';
import type { OneKeyEvent, OneKeyState } from '../../rules/party/state.ts';
import { PUFF, SCUFFLE, SPARKLES, STARS } from '../bursts.ts';
import { SOUNDS } from '../sounds.ts';

const SNATCH: Effect = [...SOUNDS.dash, ...SOUNDS.leap];

export function cueOf(event: OneKeyEvent, state: OneKeyState, t: Translate): Cue {
  const { cat, key, door, mice } = state;
  if ('seat' in event)
    return { pan: panAt(itemAt(mice, event.seat)), ...mouseCue(event, state, t) };
  switch (event.kind) {
    case 'woke':
      return { sound: SOUNDS.wake, pan: panAt(cat), bursts: [PUFF], at: toWorld(cat) };
    case 'landed':
      return { sound: SOUNDS['cut-off'], pan: panAt(key), bursts: [PUFF], at: toWorld(key) };
    case 'door-moved': {
      const words = wordsOver(door, t('Over here!'), 30, COLOR.cream);
      const bursts = [{ ...PUFF, count: 14, size: 26 }];
      return { sound: SOUNDS.rattle, pan: panAt(door), bursts, at: toWorld(event.from), words };
    }
    case 'tie-break': {
      const words = wordsOver(CENTRE, t('Tie-break!'), 56, COLOR.gold);
      return { sound: SOUNDS['candle-low'], pitch: 1, words, shake: 6, announce: words.text };
    }
  }
}

function mouseCue(
  event: Extract<OneKeyEvent, { seat: number }>,
  { mice, people, points }: OneKeyState,
  t: Translate,
): Cue {
  const { seat } = event;
  const mouse = itemAt(mice, seat);
  const [at, name] = [toWorld(mouse), seatName(seat, t)];
  const felt = (milliseconds: number, by = seat): number =>
    people.includes(by) ? milliseconds : 0;
  switch (event.kind) {
    case 'took': {
      const announce = t('{name} has the key.', { name });
      return { sound: SOUNDS.key, pitch: 1, bursts: [SPARKLES], at, vibrate: felt(20), announce };
    }
    case 'stole': {
      const words = wordsOver(mouse, t('Mine!'), 34, COLOR.gold);
      const told = {
        words,
        vibrate: felt(80, event.from),
        announce: t('{name} has the key.', { name }),
      };
      return { sound: SNATCH, bursts: [STARS, seatBurst(seat)], at, shake: 5, ...told };
    }
    case 'bowled':
      return { sound: SOUNDS.crash, volume: 0.7, bursts: [STARS], at, shake: 3, vibrate: felt(50) };
    case 'caught': {
      const told = { vibrate: felt(160), announce: t('The cat caught {name}.', { name }) };
      return { sound: SOUNDS.caught, pitch: 1, bursts: [SCUFFLE], at, shake: 11, ...told };
    }
    case 'opened': {
      const words = wordsOver(mouse, t('+{points}', { points: 1 }), 56, COLOR.lime);
      const announce = t.plural(
        '{name} has {count} door.',
        '{name} has {count} doors.',
        itemAt(points, seat),
        { name },
      );
      const bursts = [SPARKLES, { ...seatBurst(seat), count: 30, speed: 9, life: 50, paper: true }];
      return { sound: SOUNDS.escaped, pitch: 1, bursts, at, words, vibrate: felt(40), announce };
    }
  }
}
