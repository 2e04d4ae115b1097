import { Buttons, type Button } from '../../framework/buttons.ts';
import { Gamepads } from '../../framework/input/gamepads.ts';
import { isTextField, Keyboard } from '../../framework/input/keyboard.ts';
import { Pointers, type Finger } from '../../framework/input/pointers.ts';
import { Twins } from '../../framework/twins.ts';
import type { Device, Direction } from '../../games/controls.ts';
import { seconds } from '../../sim/time.ts';
import type { Point } from '../../sim/vector.ts';
import type { Page } from '../page.ts';
import type { Screen } from '../screen.ts';
import { BACK, CONFIRM, MOVE } from '../sounds.ts';
import type { Ui } from '../ui/ui.ts';
import { intentOf, WAYS, type Press } from './press.ts';

/** A held direction repeats in the menus, as it would in a text editor. */
const [REPEAT_AFTER, REPEAT_EVERY] = [seconds(0.4), seconds(0.11)];

export interface InputHost {
  readonly respond: (work: () => void) => void;
  screen(): Screen | undefined;
  wakeSound(): void;
  toggleMute(): void;
}

/** Listens to every device, and hands what they say to the screen on top and its buttons. */
export class Input {
  readonly buttons = new Buttons();
  readonly keyboard: Keyboard;
  readonly gamepads: Gamepads;
  /** The device last used. Someone who clicks has a keyboard at hand, so a mouse counts as keys. */
  device: Device;
  /** The pad last used. */
  pad = 0;
  private hasBeenTouched = false;
  /** Safari may never report that a frame has focus, even under a finger. */
  private isInUse = false;
  private repeating: { press: Press; direction: Direction; wait: number } | undefined;
  private readonly pointers: Pointers;
  private readonly twins: Twins;

  constructor(
    private readonly page: Page,
    private readonly ui: Ui,
    private readonly host: InputHost,
  ) {
    const { window } = page;
    const { buttons } = this;
    const { respond } = host;
    this.device = window.matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
    this.keyboard = new Keyboard(
      window,
      (press) => respond(() => this.onPress(press)),
      (key) => respond(() => host.screen()?.onReservedKey?.(key)),
    );
    this.gamepads = new Gamepads(window.navigator, {
      press: (press) => respond(() => this.onPress(press)),
      unplug: (pad) => respond(() => host.screen()?.onUnplug?.(pad)),
    });
    this.pointers = new Pointers(page.root, () => ui.viewport.cssScale, {
      down: (finger) => respond(() => this.onFingerDown(finger)),
      move: (finger) => {
        if (buttons.isGripping(finger)) respond(() => buttons.move(finger));
      },
      up: (finger, cancelled) =>
        respond(() => this.fire(buttons.release(finger, cancelled), finger.now)),
      hover: (point) => {
        if (buttons.hover(point)) ui.redraw();
      },
    });
    this.twins = new Twins(page.buttons, {
      focus: (id) => {
        buttons.focusId = id;
        ui.redraw();
      },
      click: (id) => respond(() => this.fire(buttons.find(id))),
    });
    window.addEventListener('blur', () => (this.isInUse = false));
  }

  /** A gamepad reaches a frame that has no focus; nothing else does. */
  get isAttended(): boolean {
    return this.isInUse || this.device === 'pad' || this.page.window.document.hasFocus();
  }

  /** The latest finger that is down away from any button. */
  get drag(): Finger | undefined {
    return [...this.pointers.fingers.values()].findLast((one) => !this.buttons.isGripping(one));
  }

  /** Desktop browsers have `vibrate` too, with nothing to shake. */
  get canVibrate(): boolean {
    const { navigator } = this.page.window;
    const isHandheld = this.hasBeenTouched || navigator.maxTouchPoints > 0;
    return ('vibrate' in navigator && isHandheld) || this.gamepads.canRumble;
  }

  /** Shows these buttons, and no others, to pointers, keys and the DOM. */
  show(buttons: readonly Button[]): void {
    this.buttons.shown = buttons;
    this.twins.show(buttons, this.ui.viewport.cssScale);
    if (!isTextField(this.page.window.document.activeElement))
      this.twins.focus(this.buttons.focusId);
  }

  focus(id: string | undefined): void {
    this.buttons.focusId = id;
    this.twins.focus(id);
  }

  tick(): void {
    const { repeating } = this;
    if (!repeating) return;
    if (!this.isHeld(repeating.press)) this.repeating = undefined;
    else if (--repeating.wait === 0) {
      repeating.wait = REPEAT_EVERY;
      this.host.respond(() => this.steer(repeating.direction));
    }
  }

  /** For when releases may have gone elsewhere. */
  releaseAll(): void {
    this.keyboard.held.clear();
    this.pointers.cancelAll();
  }

  private isHeld(press: Press): boolean {
    if (press.device === 'keys') return this.keyboard.held.has(press.code);
    return !!this.gamepads.states
      .get(press.pad)
      ?.[press.fromStick ? 'flicked' : 'held'].has(press.button);
  }

  private onFingerDown(finger: Finger): void {
    this.device = finger.isMouse ? 'keys' : 'touch';
    this.hasBeenTouched ||= !finger.isMouse;
    this.isInUse = true;
    this.repeating = undefined;
    // A click on Pause is not playing with the mouse.
    const target = this.buttons.at(finger.now);
    if (!finger.isMouse || !target || target.instant) this.host.screen()?.onTouch?.();
    this.buttons.press(finger);
  }

  private onPress(press: Press): void {
    const { host, buttons } = this;
    const screen = host.screen();
    this.device = press.device;
    this.repeating = undefined;
    if (press.device === 'pad') {
      this.pad = press.pad;
      host.wakeSound();
    } else {
      this.isInUse = true;
    }
    if (screen?.onPress?.(press)) return;
    const intent = intentOf(press);
    switch (intent) {
      case 'left':
      case 'right':
      case 'up':
      case 'down':
        this.steer(intent);
        this.repeating = { press, direction: intent, wait: REPEAT_AFTER };
        break;
      case 'confirm':
        this.fire(buttons.focused);
        break;
      case 'back':
        if (screen?.back) this.ui.sound.play(BACK);
        screen?.back?.();
        break;
      case 'help':
        screen?.help?.();
        break;
      case 'mute':
        host.toggleMute();
        break;
      default:
    }
  }

  private steer(direction: Direction): void {
    const way = WAYS[direction];
    const { focused } = this.buttons;
    if (way.x && focused?.adjust) focused.adjust(way.x);
    else this.buttons.moveFocus(way);
    this.focus(this.buttons.focusId);
    this.ui.sound.play(MOVE);
  }

  private fire(button: Button | undefined, at?: Point): void {
    if (!button || button.disabled) return;
    if (!button.instant) {
      this.focus(button.id);
      this.ui.sound.play(CONFIRM);
    }
    button.activate(at);
  }
}
