import { runInNewContext } from 'node:vm';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLanguages } from '../../scripts/messages/catalogue.ts';
import { withPageTexts } from '../../scripts/messages/vite-plugin.ts';
import { AUTOMATIC, Language } from '../../src/shell/language.ts';
import { TONGUES, TRANSLATED } from './tongues.js';
import { fakeWindow, visit } from './visitor.js';

const PAGE = withPageTexts(readFileSync('index.html', 'utf8'), readLanguages('.'));

/** index.html's own script, in a browser that is too old for the rest. */
function splash(languages, query) {
  const progress = {};
  const document = { documentElement: { lang: 'en' }, title: 'Arcade', write() {} };
  runInNewContext(/<script>(.*?)<\/script>/s.exec(PAGE)[1], {
    document: Object.assign(document, { getElementById: () => progress }),
    location: { search: `?${query}` },
    navigator: { languages },
    window: { addEventListener() {} },
  });
  return { tag: document.documentElement.lang, text: progress.textContent };
}

test.each([
  [['de-AT'], '', 'de'],
  [['pt-PT'], '', 'pt-BR'],
  [['es-419', 'en'], '', 'es'],
  [['tlh', 'FR-ca', 'de'], '', 'fr'],
  [['en-US', 'de'], '', 'en'],
  [['tlh'], '', 'en'],
  [[], '', 'en'],
  [['de'], 'game=zombie&lang=IT', 'it'],
  [['de'], 'lang=pt_br', 'pt-BR'],
  [['de'], 'lang=en', 'en'],
  [['de'], 'lang=tlh', 'de'],
  [['de'], 'lang=', 'de'],
])('a browser set to %j, at ?%s, gets %s from the first word on', (languages, query, tag) => {
  const window = fakeWindow({ languages, query });
  const { t } = new Language(window, TONGUES);
  const tooOld =
    'This browser is too old for {title}. It needs Safari 16.4, Chrome 110, Firefox 115 or later.';
  expect(window.document.documentElement.lang).toBe(tag);
  expect(window.document.title).toBe(t('Bumper Kart'));
  expect(splash(languages, query)).toEqual({ tag, text: t(tooOld, { title: 'Arcade' }) });
});

test('a page without scripts says why in every language', () => {
  expect(PAGE).toMatch(/<noscript>[^<]+(<p lang="[\w-]+">[^<]+JavaScript[^<]*<\/p>){5}/);
});

describe('a choice in Options', () => {
  const games = TRANSLATED.slice(0, 1);
  const langOf = ({ window }) => window.document.documentElement.lang;

  test('outlasts a reload, and the address that it overruled, but not another', async () => {
    const browser = { games, items: {}, languages: ['it'], query: 'lang=de' };
    const visitor = await visit(browser);
    visitor.press('options', 'setting-language');
    const chosen = langOf(visitor);
    const later = await Promise.all(
      ['lang=de', '', 'lang=pt'].map((query) => visit({ ...browser, query })),
    );
    expect(chosen).not.toBe('de');
    expect(later.map(langOf)).toEqual([chosen, chosen, 'pt-BR']);
  });

  test('can be handed back to the browser', () => {
    const language = new Language(fakeWindow({ languages: ['it'], query: 'lang=de' }), TONGUES);
    language.choose(AUTOMATIC, {});
    expect([language.choice, language.t.tag]).toEqual([AUTOMATIC, 'it']);
  });
});
