// What the events and coins are called, and their colours.
import { COLOR } from '../../../framework/theme.ts';
import { msg } from '../../../sim/message.ts';
import type { ChaosKind, CoinKind, TrackId } from '../rules/state.ts';

export const CHAOS_LOOKS: Readonly<
  Record<ChaosKind, { title: string; detail: string; color: string }>
> = {
  'crazy-carnival': {
    title: msg('Crazy Carnival'),
    detail: msg('The walls bounce back'),
    color: '#ff7d9c',
  },
  'jet-speed': {
    title: msg('Jet Speed'),
    detail: msg('Everyone goes very fast'),
    color: COLOR.sky,
  },
  'oily-hands': { title: msg('Oily Hands'), detail: msg('Steering is twitchy'), color: COLOR.gold },
  assassination: {
    title: msg('Assassination'),
    detail: msg('Bumps send karts flying'),
    color: '#cf8cf0',
  },
  'no-brakes': {
    title: msg('No Brakes'),
    detail: msg('Nothing slows you down'),
    color: COLOR.cream,
  },
  'eyes-crossed': {
    title: msg('Eyes Crossed'),
    detail: msg('Controls are swapped'),
    color: COLOR.lime,
  },
  'total-chaos': {
    title: msg('Total Chaos'),
    detail: msg('All six at once!'),
    color: COLOR.orange,
  },
};

export const HINTS: Readonly<Record<TrackId, string>> = {
  fairground: msg('Mind the turntable and the posts'),
  dock: msg('Mind the belts and the cargo'),
  'ice-rink': msg('Mind the black ice and the stone'),
  sidewinder: msg('Slide from bend to bend'),
  'pinball-pier': msg('Thread the bumpers'),
  'moon-loop': msg('Low grip, and two crossings'),
};

export const COIN_LOOKS: Readonly<Record<CoinKind, { label: string; color: string }>> = {
  red: { label: msg('Sharp turns!'), color: COLOR.red },
  blue: { label: msg('Top speed!'), color: COLOR.sky },
};
