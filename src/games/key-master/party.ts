import type { Translate } from '../../framework/language.ts';
import { msg } from '../../sim/message.ts';
import { drawPodium } from '../kit/party/result.ts';
import type { Party } from '../kit/party/with-party.ts';
import { PARTY_CONTROLS } from '../maze/controls.ts';
import type { SpriteName } from '../view.ts';
import { createOneKeyBot } from './rules/party/bot.ts';
import { ONE_KEY_RULES } from './rules/party/rules.ts';
import type { OneKeyEvent, OneKeyState } from './rules/party/state.ts';
import { createOneKeyView } from './view/party/view.ts';
import { drawOutdoneCat } from './view/pictures.ts';

const MARKS: Readonly<Partial<Record<OneKeyEvent['kind'], SpriteName>>> = {
  opened: 'key-master/door',
  caught: 'key-master/cat-smug',
  'tie-break': 'key-master/watch',
};

function describe({ counts: { doors, steals } }: OneKeyState, t: Translate): string {
  if (doors === 0) return t('Nobody opened the door.');
  if (steals === 0) return t('The key was never stolen.');
  return t.plural('The key was stolen once.', 'The key was stolen {count} times.', steals);
}

export const ONE_KEY: Party<OneKeyState, OneKeyEvent> = {
  mode: {
    id: 'party',
    label: msg('Party'),
    goal: msg('Run the key to the door, or touch its carrier to steal it.'),
    tips: [
      {
        icon: 'key-master/door',
        text: msg('Most doors wins. A tie is played on until it is broken.'),
      },
      {
        icon: 'key-master/key',
        text: msg('A new carrier bolts and cannot be robbed. Then the key weighs them down.'),
      },
      {
        icon: 'key-master/cat-smug',
        text: msg('The cat hunts the carrier, and bowls over anyone in its way.'),
      },
      {
        icon: 'key-master/padlock',
        text: msg('Steal it right beside the door, and the door moves. Cut in earlier.'),
      },
      {
        icon: 'key-master/sparkle',
        text: msg('Each new key lands near whoever has the fewest doors.'),
      },
    ],
    seats: 4,
    ranking: { better: 'higher', unit: 'points', winsOnly: false },
    controls: PARTY_CONTROLS,
    medals: [2, 3, 4],
  },
  rules: ONE_KEY_RULES,
  createBot: createOneKeyBot,
  createView: createOneKeyView,
  markOf: ({ kind }) => MARKS[kind],
  describe,
  drawResult(paint, places, { floor }) {
    drawOutdoneCat(paint, floor);
    drawPodium(paint, places);
  },
};
