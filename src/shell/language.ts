// Which language the cabinet speaks. docs/languages.md has the order in which one is picked.
import {
  createTranslate,
  ENGLISH,
  type Catalogue,
  type Translate,
  type Values,
} from '../framework/language.ts';
import { msgAs } from '../sim/message.ts';
import type { Save } from './save/format.ts';

// Translators: not "English", but your own language's name for itself, as Options lists it.
export const OWN_NAME = msgAs('English', 'the name of this language');
export const AUTOMATIC = 'auto';

/** Choices and not settings, since released pages take a setting that they do not know for damage. */
const CHOICE_KEY = 'cabinet/language';
/** The `&lang=` that the player has overruled, so that a reload does not bring it back. */
const OVERRULED_KEY = 'cabinet/language-over';

export interface Tongue {
  readonly tag: string;
  readonly name: string;
  /** English has none. */
  readonly unpack?: () => Catalogue;
}

const SOURCE: Tongue = { tag: 'en', name: ENGLISH(OWN_NAME) };

/** For the first wish that can be met: that very tag, or else the same language from elsewhere. */
function bestFor(wishes: readonly string[], offered: readonly Tongue[]): Tongue | undefined {
  for (const wish of wishes) {
    const wanted = wish.toLowerCase().split(/[-_]/);
    const found =
      offered.find(({ tag }) => tag.toLowerCase() === wanted.join('-')) ??
      offered.find(({ tag }) => tag.split('-')[0] === wanted[0]);
    if (found) return found;
  }
  return undefined;
}

export class Language {
  readonly offered: readonly Tongue[];
  /** What Options shows: a tag, or `AUTOMATIC`. */
  choice = AUTOMATIC;
  /** Always speaks the present language, so it is safe to keep. */
  readonly t: Translate = Object.assign(
    (text: string, values?: Values) => this.translate(text, values),
    ENGLISH,
  );
  private readonly asked: string;
  /** A game that is built alone gives the page its title, which may have a translation. */
  private readonly title: string;
  private translate = ENGLISH;

  constructor(
    private readonly window: Window,
    translations: readonly Tongue[],
  ) {
    this.offered = [SOURCE, ...translations];
    this.asked = new URL(window.location.href).searchParams.get('lang') ?? '';
    this.title = window.document.title;
    this.read({});
  }

  /** Takes up what a save and the address ask for. */
  read(choices: Readonly<Save['choices']>): void {
    const asked = choices[OVERRULED_KEY] === this.asked ? '' : this.asked;
    const chosen = bestFor([asked, choices[CHOICE_KEY] ?? ''], this.offered);
    const { tag, unpack } =
      chosen ?? bestFor(this.window.navigator.languages, this.offered) ?? SOURCE;
    this.choice = chosen?.tag ?? AUTOMATIC;
    this.window.document.documentElement.lang = tag;
    if (unpack && tag === this.translate.tag) return;
    this.translate = unpack ? createTranslate(tag, unpack()) : ENGLISH;
    Object.assign(this.t, this.translate);
    this.window.document.title = this.t(this.title);
  }

  choose(choice: string, choices: Save['choices']): void {
    choices[CHOICE_KEY] = choice;
    if (this.asked) choices[OVERRULED_KEY] = this.asked;
    this.read(choices);
  }
}
