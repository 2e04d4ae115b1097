import { centreOf } from '../../framework/rect.ts';
import { PAD, padButtonName } from '../../framework/input/pad-buttons.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Action } from '../../games/controls.ts';
import type { Game } from '../../games/game.ts';
import { drawKeycap, drawPadButton } from '../../games/kit/glyphs.ts';
import { itemAt } from '../../sim/list.ts';
import type { Cabinet } from '../cabinet.ts';
import { boundActions, layoutCount, rebind, resetBindings, SOLO } from '../input/bindings.ts';
import type { Screen } from '../screen.ts';
import { words } from '../ui/decor.ts';
import { GAP, inColumns, inRow, middleOf, ROW, strip, type Placeable } from '../ui/layout.ts';
import { iconButton, choice, drawFace, INK_TEXT } from '../ui/widgets.ts';
import { settingButton } from './options.ts';
import { pageScreen } from './page.ts';

const INVITATION = 'Choose an action, then press its new key or pad button.';
const MESSAGE_HEIGHT = 60;

export function gameChooser(
  cabinet: Cabinet,
  value: Game,
  choose: (game: Game) => void,
): Placeable {
  const values = cabinet.games;
  return (rect) =>
    choice(cabinet, {
      id: 'game',
      label: 'Game',
      rect,
      values,
      value,
      show: ({ title }) => title,
      choose,
    });
}

/** Remaps keys and pad buttons, for each game and seat. */
export function controlsScreen(cabinet: Cabinet, first = itemAt(cabinet.games, 0)): Screen {
  const { store, paint } = cabinet;
  const labelOf = (code: string): string => cabinet.input.keyboard.labels.of(code);
  let game = first;
  let layout = SOLO;
  /** The action that is waiting for its new key. */
  let listening: number | undefined;
  let message = INVITATION;

  function say(text: string, listenFor?: number): void {
    [message, listening] = [text, listenFor];
    cabinet.announce(text);
  }

  const actionButton =
    (action: Action, index: number): Placeable =>
    (rect) => {
      const [key, pad] = [labelOf(action.keys[0] ?? ''), action.pad[0] ?? 0];
      return {
        id: `bind-${action.id}`,
        label: `${action.label}: key ${key}, pad ${padButtonName(pad)}`,
        rect,
        activate() {
          if (listening === index) say(INVITATION);
          else
            say(`Press a key or pad button for ${action.label}. Escape or Start cancels.`, index);
        },
        draw(look, focused) {
          const face = drawFace(paint, rect, listening === index ? 'gold' : 'plain', look, focused);
          const [right, { y }] = [face.x + face.w, centreOf(face)];
          const text = listening === index ? 'Press…' : action.label;
          paint.text(text, face.x + 14, y, {
            ...INK_TEXT,
            size: 23,
            align: 'left',
            maxWidth: face.w - 132,
          });
          drawKeycap(paint, key, { x: right - 88, y }, 46);
          drawPadButton(paint, pad, { x: right - 34, y }, 46);
        },
      };
    };

  const seatChooser: Placeable = (rect) =>
    choice(cabinet, {
      id: 'layout',
      label: 'Seat',
      rect,
      values: Array.from({ length: layoutCount(game) }, (_, index) => index),
      value: layout,
      show: (index) => (index === SOLO ? 'Playing alone' : `Player ${index}`),
      choose(index) {
        layout = index;
        say(INVITATION);
      },
    });

  const reset = (): void => {
    store.update((save) => resetBindings(game, save));
    say(`${game.title} has its usual controls again.`);
  };

  return pageScreen(cabinet, {
    name: 'controls',
    heading: 'Controls',
    spoken: INVITATION,
    focus: `bind-${itemAt(first.controls.actions, 0).id}`,
    onPress(press) {
      const action = listening;
      if (action === undefined) return false;
      const hasMovedOn =
        cabinet.input.buttons.focusId !== `bind-${itemAt(game.controls.actions, action).id}`;
      const cancels =
        press.device === 'keys' ? press.code === 'Escape' : press.button === PAD.start;
      if (cancels || hasMovedOn) say('Nothing was changed.');
      else if (press.device === 'keys' || !press.fromStick) {
        store.update((save) => say(rebind(save, { game, layout, action }, press, labelOf)));
      }
      return !hasMovedOn;
    },
    draw(body) {
      const area = strip(middleOf(body, body.w, 520), ROW + GAP, MESSAGE_HEIGHT - GAP);
      words(
        paint,
        message,
        { size: 20, color: message === INVITATION ? COLOR.mist : COLOR.gold },
        2,
      ).draw(area);
    },
    buttons(whole) {
      const body = middleOf(whole, whole.w, 520);
      const top = ROW + MESSAGE_HEIGHT + 4;
      const chooseGame = (chosen: Game): void => {
        [game, layout] = [chosen, SOLO];
        say(INVITATION);
      };
      return [
        ...inRow(strip(body, 0), [
          gameChooser(cabinet, game, chooseGame),
          ...(layoutCount(game) > 1 ? [seatChooser] : []),
        ]),
        ...inColumns(strip(body, top, body.h - top), 2, [
          ...boundActions(game, layout, store.save).map(actionButton),
          ...(game.controls.offersAutoThrottle
            ? [settingButton(cabinet, 'autoThrottle', 'Automatic throttle')]
            : []),
          iconButton(cabinet, ['reset', 'Reset', 'ui/retry'], reset),
        ]),
      ];
    },
  });
}
