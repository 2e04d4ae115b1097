import { messageOf } from '../framework/json.ts';
import { ENGLISH, type Translate, type Values } from '../framework/language.ts';

const MAX_QUOTED = 24;

/** Bad input. Its message is in English, and `reasonFor` gives it in the player's language. */
export class Refusal extends Error {
  constructor(
    readonly text: string,
    /** A function, where a value is to be translated too. */
    private readonly values?: Values | ((t: Translate) => Values),
  ) {
    super();
    this.message = this.inWords(ENGLISH);
  }

  inWords(t: Translate): string {
    const { text, values } = this;
    return t(text, typeof values === 'function' ? values(t) : values);
  }
}

export function reasonFor(error: unknown, t: Translate): string {
  return error instanceof Refusal ? error.inWords(t) : messageOf(error);
}

/** Someone's text, cut to fit in a notice. */
export function shortened(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}
