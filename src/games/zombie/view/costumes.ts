import { COLOR } from '../../../framework/theme.ts';
import type { SpriteName } from '../../view.ts';
import type { PursuerKind } from '../rules/tuning.ts';

/** How one kind of pursuer is dressed and moves. Lengths are in the sprites' own units. */
export interface Costume {
  readonly head: SpriteName;
  readonly mouth: SpriteName;
  readonly body: SpriteName;
  /** From the top of the body's picture down to the hips. */
  readonly hipsAt: number;
  readonly hand: SpriteName;
  readonly feet: readonly [SpriteName, SpriteName];
  readonly sleeve: string;
  readonly trousers: string;
  readonly limbWidth: number;
  readonly shoulders: number;
  /** How far it rocks from side to side as it walks, in radians. */
  readonly lurch: number;
  /** Multiplies the pitch of its groans. */
  readonly voice: number;
  readonly tool?: SpriteName;
  readonly cape?: string;
}

export const COSTUMES: Readonly<Record<PursuerKind, Costume>> = {
  shambler: {
    head: 'zombie/shambler-head',
    mouth: 'zombie/mouth-gap',
    body: 'zombie/shambler-body',
    hipsAt: 158,
    hand: 'zombie/hand-green',
    feet: ['zombie/foot-boot', 'zombie/foot-bare'],
    sleeve: COLOR.lime,
    trousers: COLOR.blue,
    limbWidth: 28,
    shoulders: 54,
    lurch: 0.09,
    voice: 1,
  },
  tackler: {
    head: 'zombie/tackler-head',
    mouth: 'zombie/mouth-snarl',
    body: 'zombie/tackler-body',
    hipsAt: 162,
    hand: 'zombie/hand-green',
    feet: ['zombie/foot-trainer', 'zombie/foot-trainer'],
    sleeve: COLOR.lime,
    trousers: COLOR.cream,
    limbWidth: 38,
    shoulders: 80,
    lurch: 0.05,
    voice: 0.72,
  },
  digger: {
    head: 'zombie/digger-head',
    mouth: 'zombie/mouth-gap',
    body: 'zombie/digger-body',
    hipsAt: 158,
    hand: 'zombie/hand-teal',
    feet: ['zombie/foot-boot', 'zombie/foot-boot'],
    sleeve: COLOR.gold,
    trousers: '#3f7fa8',
    limbWidth: 32,
    shoulders: 58,
    lurch: 0.11,
    voice: 0.86,
    tool: 'zombie/shovel',
  },
  bride: {
    head: 'zombie/bride-head',
    mouth: 'zombie/mouth-wail',
    body: 'zombie/bride-body',
    hipsAt: 158,
    hand: 'zombie/hand-pale',
    feet: ['zombie/foot-trainer', 'zombie/foot-trainer'],
    sleeve: '#b5def2',
    trousers: '#b5def2',
    limbWidth: 17,
    shoulders: 56,
    lurch: 0.04,
    voice: 2.6,
  },
  skeleton: {
    head: 'zombie/skeleton-head',
    mouth: 'zombie/mouth-snarl',
    body: 'zombie/skeleton-body',
    hipsAt: 158,
    hand: 'zombie/hand-bone',
    feet: ['zombie/foot-trainer', 'zombie/foot-trainer'],
    sleeve: COLOR.cream,
    trousers: COLOR.cream,
    limbWidth: 12,
    shoulders: 58,
    lurch: 0.06,
    voice: 1.7,
  },
  baron: {
    head: 'zombie/baron-head',
    mouth: 'zombie/mouth-snarl',
    body: 'zombie/baron-body',
    hipsAt: 184,
    hand: 'zombie/hand-bone',
    feet: ['zombie/foot-boot', 'zombie/foot-boot'],
    sleeve: '#43346f',
    trousers: '#43346f',
    limbWidth: 26,
    shoulders: 58,
    lurch: 0.035,
    voice: 0.6,
    cape: '#b8305a',
  },
};
