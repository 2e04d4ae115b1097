import { messageOf } from '../framework/json.ts';
import { ENGLISH, type Translate, type Values } from '../framework/language.ts';

const MAX_QUOTED = 24;

/** Bad input. Its message is in English, and `reasonFor` gives it in the player's language. */
export class Refusal extends Error {
  constructor(
    readonly text: string,
    readonly values?: Values,
  ) {
    super(ENGLISH(text, values));
  }
}

export function reasonFor(error: unknown, t: Translate): string {
  return error instanceof Refusal ? t(error.text, error.values) : messageOf(error);
}

/** Someone's text, cut to fit in a notice. */
export function shortened(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}
