import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { oneOf, runCommand } from './command-line.ts';
import { readLanguages, readPo, tagOf, TEMPLATE } from './messages/catalogue.ts';
import { englishFaults, languageFaults, staleFaults } from './messages/check.ts';
import { extract } from './messages/extract.ts';
import { openFace } from './messages/face.ts';
import { merged, templateOf } from './messages/merge.ts';

const USAGE = `Usage: npm run messages -- [--check] [LANGUAGE…]

Writes the code's messages to ${TEMPLATE}, merges them into each locales/*.po, and lists
what a translator still has to do. See docs/languages.md.

  --check    change no file, and fail if one is out of date
  LANGUAGE   only these, such as de or pt-BR; the template is then left alone`;

/** A new language has a thousand. */
const MOST_SHOWN = 25;

function abridged(faults: readonly string[]): string[] {
  const more = faults.length - MOST_SHOWN;
  return [...faults.slice(0, MOST_SHOWN), ...(more > 0 ? [`…and ${more} more.`] : [])];
}

await runCommand(USAGE, () => {
  const options = { check: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [messages, face, all] = [extract('.'), openFace('.'), readLanguages('.')];
  const isAll = positionals.length === 0;
  const languages = isAll ? all : positionals.map((tag) => oneOf('language', tag, all, tagOf));
  if (!values.check) {
    if (isAll) writeFileSync(TEMPLATE, templateOf(messages));
    for (const language of languages) writeFileSync(language.file, merged(language, messages));
  }
  const faults = [
    englishFaults(messages, face),
    isAll ? staleFaults(readPo('.', TEMPLATE), messages) : [],
    ...languages.map(({ file }) => languageFaults(readPo('.', file), messages, face)),
  ].flatMap(abridged);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  console.log(`${messages.length} messages, complete in ${languages.map(tagOf).join(', ')}.`);
});
