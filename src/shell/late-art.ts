// The games' sheets stand after the script, so that a slow line or phone need not wait for them.
// scripts/atlas/vite-plugin.ts puts them there.
import type { Translate } from '../framework/language.ts';

export const LATE_ART_ID = 'art';

/** Their addresses by name, once the whole page has come. */
export async function lateSheetsOf(page: Document, t: Translate): Promise<Map<string, string>> {
  // A page that is stopped never sends DOMContentLoaded.
  if (page.readyState === 'loading')
    await new Promise((resolve) => page.addEventListener('readystatechange', resolve));
  try {
    const json = page.getElementById(LATE_ART_ID)?.textContent ?? '';
    return new Map(JSON.parse(json) as [string, string][]);
  } catch (cause) {
    throw new Error(t('Only part of the page arrived. Load it again.'), { cause });
  }
}
