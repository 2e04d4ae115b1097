import { labelInWords } from '../../framework/input/key-names.ts';
import { PAD } from '../../framework/input/pad-buttons.ts';
import type { Translate } from '../../framework/language.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Game } from '../../games/game.ts';
import { itemAt } from '../../sim/list.ts';
import { boundActions, rebind, resetBindings, schemesOf, SOLO } from '../input/bindings.ts';
import type { Scheme } from '../input/bindings.ts';
import type { Press } from '../input/press.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { bindingButton, bindingId } from '../ui/binding-button.ts';
import { words } from '../ui/decor.ts';
import { gamePickers } from '../ui/game-picker.ts';
import { GAP, inColumns, inRow, middleOf, ROW, strip, type Placeable } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { settingButton } from '../ui/settings.ts';
import { choice, iconButton } from '../ui/widgets.ts';

const MESSAGE_HEIGHT = 60;

type ControlsServices = Uses<'ui' | 'input' | 'store' | 'games'>;

interface Props {
  readonly first: Game | undefined;
  readonly back: () => void;
}

/** Remaps keys and pad buttons, for each game and seat. */
export function controlsScreen(services: ControlsServices, { first, back }: Props): Screen {
  const { ui, games } = services;
  const remapping = new Remapping(services, first ?? itemAt(games, 0));
  return pageScreen(ui, {
    name: 'controls',
    heading: ui.t('Controls'),
    spoken: remapping.invitation,
    focus: bindingId(itemAt(remapping.scheme.controls.actions, 0)),
    back,
    onPress: (press) => remapping.hear(press),
    onReservedKey: (key) => remapping.refuse(key),
    draw(body) {
      const { message, invitation } = remapping;
      const area = strip(middleOf(body, body.w, 520), ROW + GAP, MESSAGE_HEIGHT - GAP);
      const color = message === invitation ? COLOR.mist : COLOR.gold;
      words(ui.paint, message, { size: 20, color }, 2).draw(area);
    },
    buttons(whole) {
      const body = middleOf(whole, whole.w, 520);
      const top = ROW + MESSAGE_HEIGHT + 4;
      return [
        ...inRow(strip(body, 0), remapping.pickers()),
        ...inColumns(strip(body, top, body.h - top), 2, remapping.buttons()),
      ];
    },
  });
}

function schemeInWords(t: Translate, { game, controls, layout }: Scheme): string {
  if (layout !== SOLO) return t('Player {seat}', { seat: layout });
  const isOnly = schemesOf(game).filter((other) => other.layout === SOLO).length === 1;
  const mode = game.modes.find((candidate) => candidate.controls === controls);
  return isOnly || !mode ? t('Playing alone') : t('Alone in {mode}', { mode: t(mode.label) });
}

class Remapping {
  readonly invitation: string;
  message: string;
  scheme: Scheme;
  private schemes: readonly Scheme[];
  /** The action that is waiting for its new key. */
  private listening: number | undefined;

  constructor(
    private readonly services: ControlsServices,
    game: Game,
  ) {
    this.invitation = services.ui.t('Choose an action, then press its new key or pad button.');
    this.message = this.invitation;
    this.schemes = schemesOf(game);
    this.scheme = itemAt(this.schemes, 0);
  }

  hear(press: Press): boolean {
    const { ui, input, store } = this.services;
    const { listening, scheme } = this;
    if (listening === undefined) return false;
    const labelOf = (code: string): string => labelInWords(ui.t, input.keyboard.labels.of(code));
    const cancels = press.device === 'keys' ? press.code === 'Escape' : press.button === PAD.start;
    if (cancels) this.say(ui.t('Nothing was changed.'));
    else if (press.device === 'keys' || !press.fromStick) {
      store.update((save) =>
        this.say(rebind(save, scheme, listening, press, { t: ui.t, labelOf })),
      );
    }
    return true;
  }

  refuse(key: string): void {
    if (this.listening === undefined) return;
    const { t } = this.services.ui;
    this.say(
      t('{key} belongs to the browser, so it cannot be used. Nothing was changed.', { key }),
    );
  }

  pickers(): Placeable[] {
    const { services, schemes, scheme } = this;
    const { ui } = services;
    const choose = (chosen: Scheme): void => {
      this.scheme = chosen;
      this.say(this.invitation);
    };
    const chooseGame = (game: Game): void => {
      this.schemes = schemesOf(game);
      choose(itemAt(this.schemes, 0));
    };
    const show = (shown: Scheme): string => schemeInWords(ui.t, shown);
    const seatPicker: Placeable = (rect) =>
      choice(ui, {
        id: 'layout',
        label: ui.t('Seat'),
        rect,
        values: schemes,
        value: scheme,
        show,
        choose,
      });
    return [
      ...gamePickers(services, scheme.game, chooseGame),
      ...(schemes.length > 1 ? [seatPicker] : []),
    ];
  }

  buttons(): Placeable[] {
    const { services, scheme } = this;
    const { ui, store, input } = services;
    const { t } = ui;
    const actions = boundActions(scheme, store.save);
    const waiting = this.listening === undefined ? undefined : itemAt(actions, this.listening);
    if (waiting && input.buttons.focusId !== bindingId(waiting))
      this.say(t('Nothing was changed.'));
    const reset = (): void => {
      store.update((save) => resetBindings(scheme.game, save));
      this.say(t('{game} has its usual controls again.', { game: t(scheme.game.title) }));
    };
    const throttle = settingButton(services, 'autoThrottle', t('Automatic throttle'));
    return [
      ...actions.map((action, index) =>
        bindingButton(services, action, index === this.listening, () => this.listenFor(index)),
      ),
      ...(scheme.controls.offersAutoThrottle ? [throttle] : []),
      iconButton(ui, ['reset', t('Reset'), 'ui/retry'], reset),
    ];
  }

  private listenFor(index: number): void {
    const { t } = this.services.ui;
    if (this.listening === index) {
      this.say(this.invitation);
      return;
    }
    const action = t(itemAt(this.scheme.controls.actions, index).label);
    this.say(t('Press a key or pad button for {action}. Escape or Start cancels.', { action }));
    this.listening = index;
  }

  private say(text: string): void {
    [this.message, this.listening] = [text, undefined];
    this.services.ui.announce(text);
  }
}
