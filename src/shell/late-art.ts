// The games' sheets stand after the script, so that a slow line or phone need not wait for them.
// scripts/atlas/vite-plugin.ts puts them there.

export const LATE_ART_ID = 'art';

/** Their addresses by name, once the whole page has come. */
export async function lateSheetsOf(page: Document): Promise<Map<string, string>> {
  if (page.readyState === 'loading')
    await new Promise((resolve) => page.addEventListener('DOMContentLoaded', resolve));
  const json = page.getElementById(LATE_ART_ID)?.textContent ?? '[]';
  return new Map(JSON.parse(json) as [string, string][]);
}
