import { intentOf, WAYS, type Press } from './press.ts';

/**
 * A whole party shares one focus, and A is also how a pad joins, readies and plays. So a pad presses
 * a button only if that pad moved the focus there.
 */
export class PartyFocus {
  private mover: number | undefined;

  /** True if the press is a direction, which will move the focus. */
  notice(press: Press): boolean {
    const intent = intentOf(press);
    const isMove = intent !== undefined && intent in WAYS;
    if (isMove) this.mover = press.device === 'pad' ? press.pad : undefined;
    return isMove;
  }

  isMovedBy(pad: number): boolean {
    return this.mover === pad;
  }

  forget(): void {
    this.mover = undefined;
  }
}
