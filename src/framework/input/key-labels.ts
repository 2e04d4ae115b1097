/** The letter rows of a keyboard, by `KeyboardEvent.code`. */
const LETTER_KEYS = [
  ...'Q W E R T Y U I O P A S D F G H J K L'.split(' ').map((letter) => `Key${letter}`),
  'Semicolon',
  ...'Z X C V B N M'.split(' ').map((letter) => `Key${letter}`),
];
const POSITIONS = [...LETTER_KEYS, 'Comma', 'Period', 'Slash'];

/** What common layouts print there: QWERTY, AZERTY, QWERTZ, Dvorak, Colemak and Russian. */
const LAYOUTS = [
  'QWERTYUIOPASDFGHJKL;ZXCVBNM,./',
  'AZERTYUIOPQSDFGHJKLMWXCVBN,;:!',
  'QWERTZUIOPASDFGHJKLÖYXCVBNM,.-',
  "',.PYFGCRLAOEUIDHTNS;QJKXBMWVZ",
  'QWFPGJLUY;ARSTDHNEIOZXCVBKM,./',
  'ЙЦУКЕНГШЩЗФЫВАПРОЛДЖЯЧСМИТЬБЮ.',
];

function capital(character: string): string {
  const upper = character.toUpperCase();
  return upper.length === 1 ? upper : character;
}

/** Keys are bound by position, and labelled with what the player's own keyboard prints there. */
export class KeyLabels {
  private readonly seen = new Map<string, string>();
  private guess = LAYOUTS[0];

  of(code: string): string {
    return (
      this.seen.get(code) ??
      this.guess?.[POSITIONS.indexOf(code)] ??
      code
        .replace(/^(Key|Digit|Arrow)/, '')
        .replace('Numpad', 'Num ')
        .replace(/(.+)(L)eft$|(.+)(R)ight$/, '$2$4 $1$3')
        .replace('Page', 'Pg')
    );
  }

  /** Notes what a key typed. True if that was not the label that it had. */
  learn(code: string, typed: string): boolean {
    if (typed.length !== 1 || typed === ' ' || /^(Digit|Numpad)/.test(code)) return false;
    const label = capital(typed);
    if (label === this.of(code)) return false;
    // Marks name no layout: a Spanish keyboard has its hyphen where a German one has.
    const layout = LAYOUTS.find((letters) => letters[LETTER_KEYS.indexOf(code)] === label);
    // The player may have switched layouts, so what was seen gives way to a layout that fits.
    if (layout && this.seen.has(code)) this.seen.clear();
    this.guess = layout ?? this.guess;
    this.seen.set(code, label);
    return true;
  }

  /** Takes a whole layout, where the browser offers one. */
  adopt(layout: Iterable<readonly [code: string, typed: string]>): void {
    for (const [code, typed] of layout) {
      if (!code.startsWith('Digit')) this.seen.set(code, capital(typed));
    }
  }
}
