import { msg, msgAs } from '../sim/message.ts';

// Translators: not "English", but your own language's name for itself, as Options lists it.
export const OWN_NAME = msgAs('English', 'the name of this language');
export const LANGUAGE_WORDS = { label: msg('Language'), automatic: msgAs('Automatic', 'language') };
