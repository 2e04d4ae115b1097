const KEPT_LINES = 3;

/** Speaks through a live region. Each line is a new element, so a repeat is read out too. */
export class Announcer {
  constructor(private readonly region: HTMLElement) {}

  say(text: string): void {
    const { region } = this;
    region.append(Object.assign(region.ownerDocument.createElement('p'), { textContent: text }));
    while (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
  }
}
