// Each seat's four keys, which tell its player everything: eyes have no time for the road.
import { easeOut, easeOutBack } from '../../../../framework/ease.ts';
import { around, centreOf, inset, type Rect } from '../../../../framework/rect.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { lerp } from '../../../../sim/math.ts';
import { drawKeyLabel, drawPadButton } from '../../../kit/glyphs.ts';
import { drawPortrait, drawSeatBadge, seatLook } from '../../../kit/seats.ts';
import type { Paint } from '../../../view.ts';
import {
  isLoaded,
  isTurning,
  litKeyOf,
  targetOf,
  type Runner,
  type Stampede,
} from '../../rules/party/state.ts';
import { MUD, PARTY_KEYS, PUMPKIN } from '../../rules/party/tuning.ts';
import { isInDanger, secondsToGrab } from './danger.ts';
import type { Frame } from './field.ts';
import { cornerRect, keyRect } from './layout.ts';

const ARROWS = ['Left', 'Up', 'Right', 'Down'];
const PRESSES = ['step', 'bowl', 'scoop', 'throw', 'wipe'] as const;
const TRAY = { alive: '#1b1530e8', dead: '#27463ae8', danger: '#8f1f45' } as const;
/** Where each splat that is still to be wiped lies, as shares of the pad. */
const SPLATS = [
  [0.5, 0.42],
  [0.24, 0.62],
  [0.76, 0.62],
] as const;

export function drawPad(frame: Frame, runner: Runner): void {
  const { stage, state, layout } = frame;
  const { paint } = stage;
  const { seat, caughtAt } = runner;
  const { pad } = itemAt(layout.lanes, seat);
  const isPerson = state.people.includes(seat);
  const tray = isInDanger(state, runner) ? TRAY.danger : TRAY[caughtAt === null ? 'alive' : 'dead'];
  const owner = cornerRect(pad, 'left');
  paint.cached(`zombie/tray/${seat}/${tray}/${isPerson}`, inset(pad, -8), (still) => {
    still.panel(inset(pad, -3), tray, 16, 0);
    still.strokePath(seatLook(seat).color, isPerson ? 5 : 2);
    if (tray !== TRAY.danger) drawOwner(still, runner, owner);
  });
  if (tray === TRAY.danger) drawSecondsLeft(frame, owner);
  drawCharge(frame, runner, cornerRect(pad, 'right'));
  // Bots' keys are faint, so that they catch no person's eye.
  paint.at(0, 0, { alpha: isPerson ? 1 : 0.3 }, () => {
    for (const key of PARTY_KEYS.keys()) drawKey(frame, runner, key, keyRect(pad, key));
  });
  if (runner.mud > 0) drawMud(frame, runner, pad);
}

function drawOwner(paint: Paint, { seat, caughtAt }: Runner, rect: Rect): void {
  drawPortrait(paint, seat, centreOf(rect), rect.h * 0.74, caughtAt === null ? 'plain' : 'ouch');
  drawSeatBadge(paint, seat, { x: rect.x + 7, y: rect.y + 7 });
}

function drawSecondsLeft({ stage: { paint, t }, state }: Frame, rect: Rect): void {
  const { x, y } = centreOf(rect);
  paint.text(t.number(secondsToGrab(state) ?? 0), x, y, { size: Math.round(rect.h) });
}

/** A pumpkin, or a handful of mud, that grows with each right key. */
function drawCharge({ stage: { paint } }: Frame, runner: Runner, rect: Rect): void {
  const isAlive = runner.caughtAt === null;
  const share = runner.charge / (isAlive ? PUMPKIN : MUD).charge;
  const { x, y } = centreOf(rect);
  const size = rect.h * lerp(0.28, 0.8, share);
  paint.icon(isAlive ? 'zombie/pumpkin' : 'zombie/mud', x, y, size, {
    alpha: share === 1 ? 1 : 0.55,
  });
}

/** With mud in hand, a caught runner's keys show whom they would hit. */
export function showsFaces({ phase, tick }: Stampede, runner: Runner): boolean {
  const hasRisen = runner.caughtAt !== null && !isTurning(runner, tick);
  return phase.kind === 'chase' && hasRisen && isLoaded(runner);
}

function drawKey(frame: Frame, runner: Runner, key: number, rect: Rect): void {
  const { stage, state, motion } = frame;
  const { paint, waiting, calm } = stage;
  const { seat } = runner;
  const at = centreOf(rect);
  const target = showsFaces(state, runner) ? targetOf(state, seat, key) : undefined;
  if (target) {
    paint.panel(inset(rect, 3), seatLook(target.seat).color, rect.h / 4, 3);
    drawPortrait(paint, target.seat, at, rect.h * 0.92);
    return;
  }
  // While the stage is waiting they all look alike, or a pause would be free time to find the key.
  const isLit = !waiting && litKeyOf(state, runner) === key;
  const wasHit = !waiting && itemAt(motion.runners, seat).lastKey === key;
  const isWrong = wasHit && state.tick < runner.upAt;
  const sincePress = motion.since(seat, ...PRESSES);
  const look = wasHit && sincePress < 7 ? 'down' : 'up';
  const size = rect.w * (isLit ? lerp(0.9, 1.08, calm ? 1 : easeOutBack(sincePress / 8)) : 0.88);
  const label = labelOf(frame, seat, key);
  const draw = (cap: Paint): void => {
    if (isLit) cap.panel(around(at, size + 3, size * 0.9 + 4), COLOR.cream, size / 4, 0);
    cap.icon(isLit ? 'zombie/key' : 'zombie/key-unlit', at.x, at.y, size, { look });
    const face = { x: at.x, y: at.y + size * (look === 'down' ? 0.04 : -0.05) };
    if (isWrong)
      cap.text('×', face.x, face.y, { size: Math.round(rect.h * 1.5), color: COLOR.red });
    else if (typeof label === 'number') drawPadButton(cap, label, face, size * 0.7);
    else drawKeyLabel(cap, label, face, size * 0.56);
  };
  if (isLit || isWrong) draw(paint);
  else
    paint.cached(`zombie/pad-key/${look}/${typeof label}/${label}`, around(at, size, size), draw);
}

/** A key's name, or the number of a gamepad's button. */
function labelOf({ stage, state }: Frame, seat: number, key: number): string | number {
  const isHere = stage.role === 'play' && state.people.includes(seat);
  const binding = isHere ? stage.binding(itemAt(PARTY_KEYS, key), seat) : undefined;
  if (binding?.device === 'pad') return binding.pad;
  return binding?.device === 'keys' ? binding.key : itemAt(ARROWS, key);
}

function drawMud({ stage, state, motion }: Frame, { seat, mud }: Runner, pad: Rect): void {
  const { paint, t } = stage;
  const size = pad.w * lerp(0.9, 0.62, easeOut(motion.since(seat, 'splat') / 8));
  SPLATS.slice(0, mud).forEach(([across, down], index) => {
    paint.icon('zombie/mud', pad.x + pad.w * across, pad.y + pad.h * down, size, {
      rotation: index * 2,
    });
  });
  const { x, y } = centreOf(pad);
  if (state.people.includes(seat)) paint.text(t('Mash!'), x, y, { size: 32, maxWidth: pad.w });
}
