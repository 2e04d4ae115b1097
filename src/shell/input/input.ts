import { Buttons, type Button } from '../../framework/buttons.ts';
import { Gamepads } from '../../framework/input/gamepads.ts';
import { isTextField, Keyboard } from '../../framework/input/keyboard.ts';
import { Pointers, type Finger } from '../../framework/input/pointers.ts';
import { Twins } from '../../framework/twins.ts';
import type { Device, Direction } from '../../games/controls.ts';
import { seconds } from '../../sim/time.ts';
import type { Point } from '../../sim/vector.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Page } from '../page.ts';
import { BACK, CONFIRM, MOVE } from '../sounds.ts';
import { intentOf, WAYS, type Press } from './press.ts';

/** A held direction repeats in the menus, as it would in a text editor. */
const [REPEAT_AFTER, REPEAT_EVERY] = [seconds(0.4), seconds(0.11)];

/** Listens to every device, and hands what they say to the screen on top and its buttons. */
export class Input {
  readonly buttons = new Buttons();
  readonly keyboard: Keyboard;
  readonly gamepads: Gamepads;
  /** The device last used. A mouse counts as touch, since it works the touch controls. */
  device: Device;
  /** The pad last used. */
  pad = 0;
  private isMouse = false;
  private repeating: { press: Press; direction: Direction; wait: number } | undefined;
  private readonly pointers: Pointers;
  private readonly twins: Twins;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly page: Page,
  ) {
    const { window } = page;
    const { buttons } = this;
    const handle = (work: () => void): void => cabinet.respond(work);
    this.device = window.matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
    this.keyboard = new Keyboard(window, (press) => handle(() => this.onPress(press)));
    this.gamepads = new Gamepads(window.navigator, {
      press: (press) => handle(() => this.onPress(press)),
      unplug: (pad) => handle(() => cabinet.screens.top?.onUnplug?.(pad)),
    });
    this.pointers = new Pointers(page.root, () => cabinet.viewport.cssScale, {
      down: (finger) => handle(() => this.onFingerDown(finger)),
      move: (finger) => {
        if (buttons.isGripping(finger)) handle(() => buttons.move(finger));
      },
      up: (finger, cancelled) =>
        handle(() => this.fire(buttons.release(finger, cancelled), finger.now)),
      hover: (point) => {
        if (buttons.hover(point)) cabinet.redraw();
      },
    });
    this.twins = new Twins(page.buttons, {
      focus: (id) => {
        buttons.focusId = id;
        cabinet.redraw();
      },
      click: (id) => handle(() => this.fire(buttons.find(id))),
    });
  }

  /** The device whose controls to picture. Someone who clicks has a keyboard at hand. */
  get pictured(): Device {
    return this.device === 'touch' && this.isMouse ? 'keys' : this.device;
  }

  /** The latest finger that is down away from any button. */
  get drag(): Finger | undefined {
    return [...this.pointers.fingers.values()].findLast((one) => !this.buttons.isGripping(one));
  }

  /** Shows these buttons, and no others, to pointers, keys and the DOM. */
  show(buttons: readonly Button[]): void {
    this.buttons.shown = buttons;
    this.twins.show(buttons, this.cabinet.viewport.cssScale);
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
      this.cabinet.respond(() => this.steer(repeating.direction));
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
    this.device = 'touch';
    this.repeating = undefined;
    this.isMouse = finger.isMouse;
    this.cabinet.screens.top?.onTouch?.();
    this.buttons.press(finger);
  }

  private onPress(press: Press): void {
    const { cabinet, buttons } = this;
    const screen = cabinet.screens.top;
    this.device = press.device;
    this.repeating = undefined;
    if (press.device === 'pad') {
      this.pad = press.pad;
      cabinet.speaker.wake();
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
        if (screen?.back) cabinet.sound.play(BACK);
        screen?.back?.();
        break;
      case 'help':
        screen?.help?.();
        break;
      case 'mute':
        cabinet.toggleMute();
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
    this.cabinet.sound.play(MOVE);
  }

  private fire(button: Button | undefined, at?: Point): void {
    if (!button || button.disabled) return;
    if (!button.instant) {
      this.focus(button.id);
      this.cabinet.sound.play(CONFIRM);
    }
    button.activate(at);
  }
}
