import type { Button } from '../../framework/buttons.ts';
import type { KeyPress } from '../../framework/input/keyboard.ts';
import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { MIN_TEXT } from '../../framework/theme.ts';
import type { Action } from '../../games/controls.ts';
import { drawKeycap } from '../../games/kit/glyphs.ts';
import type { Cabinet } from '../cabinet.ts';
import { boundActions } from '../input/bindings.ts';
import { ALONE } from '../input/players.ts';
import { intentOf, type Press } from '../input/press.ts';
import type { Source } from '../input/seat.ts';
import { Seating } from '../input/seating.ts';
import { freePlan, type Plan } from '../plan.ts';
import type { Screen } from '../screen.ts';
import { CONFIRM } from '../sounds.ts';
import { drawDiagram } from '../ui/controls-card.ts';
import { words } from '../ui/decor.ts';
import { GAP, inRow, middleOf, ROW, strip, type Placeable } from '../ui/layout.ts';
import { button, drawFace, INK_TEXT } from '../ui/widgets.ts';
import { optionButton } from './game-options.ts';
import { settingButton } from './options.ts';
import { pageScreen } from './page.ts';
import { playScreen } from './play.ts';

const INVITATION =
  'To join, press your keys (two of the arrows at once) or a pad button. Press a seat to change it. Held keys light up.';

function nameOf(source: Source | undefined): string {
  if (!source) return 'Bot';
  if (source.device === 'pad') return `Gamepad ${source.pad + 1}`;
  return source.device === 'touch' ? 'Touch' : 'Keyboard';
}

/** Seats people on any mix of keyboard clusters, gamepads and touch. Bots take the rest. */
export function lobbyScreen(cabinet: Cabinet, { game, setup }: Plan): Screen {
  const { input, paint, store } = cabinet;
  const seats = setup.seats.map((_, seat) => seat);
  const seating = cabinet.seatings.get(game) ?? new Seating(seats.length);
  const actionsOf = (seat: number): Action[] => boundActions(game, seat + 1, store.save);
  const inHand = (): Source =>
    input.pictured === 'pad' ? { device: 'pad', pad: input.pad } : { device: input.pictured };
  const describe = (seat: number): string =>
    `Player ${seat + 1}: ${nameOf(seating.party.get(seat))}`;
  cabinet.seatings.set(game, seating);
  seating.keepPads([...input.gamepads.states.keys()]);
  if (seating.party.size === 0) seating.join(inHand());

  function start(): void {
    const party = seating.party.size > 1 ? new Map(seating.party) : ALONE;
    cabinet.screens.go(playScreen(cabinet, freePlan(cabinet, game, setup, party)));
  }

  /** One arrow alone moves focus, so it takes two held at once to mean joining. */
  function seatAskedFor(press: KeyPress): number | undefined {
    return seats.find((seat) => {
      const codes = actionsOf(seat).flatMap(({ keys }) => keys);
      const isChord = codes.filter((code) => input.keyboard.held.has(code)).length > 1;
      return codes.includes(press.code) && (isChord || !press.code.startsWith('Arrow'));
    });
  }

  function join(press: Press): number | undefined {
    if (press.device === 'pad') return seating.join({ device: 'pad', pad: press.pad });
    const seat = seatAskedFor(press);
    return seat === undefined ? undefined : seating.join({ device: 'keys' }, seat);
  }

  function onPress(press: Press): boolean {
    const joined = join(press);
    if (joined !== undefined) {
      cabinet.sound.play(CONFIRM);
      cabinet.announce(describe(joined));
    } else if (press.device === 'pad' && intentOf(press) === 'pause') {
      start();
    }
    return joined !== undefined;
  }

  const seatButton = (seat: number, rect: Rect): Button => ({
    id: `seat-${seat + 1}`,
    label: describe(seat),
    rect,
    activate() {
      seating.cycle(seat, [...input.gamepads.states.keys()], inHand());
      cabinet.announce(describe(seat));
    },
    draw(look, focused) {
      const source = seating.party.get(seat);
      const face = inset(drawFace(paint, rect, source ? 'chosen' : 'plain', look, focused), 8);
      const { x } = centreOf(face);
      paint.text(`Player ${seat + 1}`, x, face.y + 20, { size: 28, maxWidth: face.w });
      paint.text(nameOf(source), x, face.y + face.h - 16, {
        ...INK_TEXT,
        size: 24,
        maxWidth: face.w,
      });
      const picture = inset(face, 0, 42);
      if (source && source.device !== 'keys') {
        const isLit = source.device === 'pad' && !!input.gamepads.states.get(source.pad)?.held.size;
        paint.icon(
          source.device === 'pad' ? 'ui/pad' : 'ui/finger',
          x,
          centreOf(picture).y,
          isLit ? 92 : 80,
        );
        return;
      }
      paint.at(0, 0, { alpha: source ? 1 : 0.55 }, () => {
        drawDiagram(game.controls, actionsOf(seat), picture, ({ keys: [code = ''] }, at, size) => {
          drawKeycap(
            paint,
            input.keyboard.labels.of(code),
            at,
            size,
            input.keyboard.held.has(code),
          );
        });
      });
    },
  });

  const choices: Placeable[] = [
    ...game.options
      .filter(({ id }) => id === 'bots')
      .map((option) => optionButton(cabinet, game, option)),
    ...(game.controls.offersAutoThrottle
      ? [settingButton(cabinet, 'autoThrottle', 'Automatic throttle')]
      : []),
  ];
  const startButton: Placeable = (rect) =>
    button(cabinet, {
      id: 'play',
      label: 'Start',
      icon: 'ui/play',
      tone: 'gold',
      rect,
      activate: start,
    });
  const areaOf = (body: Rect): Rect => middleOf(body, body.w, 760);

  return pageScreen(cabinet, {
    name: 'lobby',
    heading: 'Who is playing?',
    spoken: INVITATION,
    focus: 'play',
    still: false,
    onPress,
    onUnplug: () => seating.keepPads([...input.gamepads.states.keys()]),
    draw: (body) =>
      words(paint, INVITATION, { size: MIN_TEXT }, 2).draw(
        middleOf(strip(areaOf(body), 0, 48), 540),
      ),
    buttons(body) {
      const area = areaOf(body);
      const footer = 2 * (ROW + GAP);
      const grid = strip(area, 56, area.h - 56 - footer);
      const columns = cabinet.viewport.upright ? 2 : seats.length;
      return [
        ...seats.map((seat) =>
          seatButton(seat, cell(grid, columns, Math.ceil(seats.length / columns), seat, GAP)),
        ),
        ...inRow(middleOf(strip(area, area.h - footer + GAP), 600), choices),
        startButton(middleOf(strip(area, area.h - ROW), 300)),
      ];
    },
  });
}
