// The art as the page carries it, and what that costs.
import { atlasText } from './entries.ts';
import { groupBy } from './group.ts';
import { sheetsByFolder, type Sheet } from './layout.ts';
import { sheetUrl } from './sheet.ts';
import { folderOf, type Source } from './source.ts';

export interface Shipment {
  readonly sheets: readonly (Sheet & { readonly url: string })[];
  /** The text of `atlas.json`. */
  readonly text: string;
}

export interface Cost {
  readonly bytes: number;
  readonly line: string;
}

/** Decodes every bitmap, and so also shows whether each is whole. */
export async function ship(sources: readonly Source[]): Promise<Shipment> {
  const layout = sheetsByFolder(sources);
  const text = atlasText(layout);
  const sheets = [];
  for (const sheet of layout) sheets.push({ ...sheet, url: await sheetUrl(sheet) });
  return { sheets, text };
}

/** What each folder's sheets and entries add to the page. */
export function costsOf({ sheets, text }: Shipment): Cost[] {
  const entries = Object.entries(JSON.parse(text) as Record<string, unknown>);
  const folders = groupBy(sheets, ({ pictures }) => folderOf(pictures[0]?.name ?? ''));
  return [...folders].map(([folder, own]) => {
    const listed = JSON.stringify(entries.filter(([name]) => folderOf(name) === folder));
    const bytes = Buffer.byteLength(listed + own.map(({ url }) => url).join(''));
    const pictures = own.flatMap((sheet) => sheet.pictures);
    const vector = pictures.filter(({ svg }) => svg).length;
    const kinds = `${vector} vector, ${pictures.length - vector} bitmap`;
    const kilobytes = (bytes / 1000).toFixed(1);
    return { bytes, line: `${folder || '.'}/ adds ${kilobytes} KB to the page (${kinds}).` };
  });
}
