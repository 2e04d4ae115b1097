// Icons are put together from sprites, so that a build needs no browser.
import sharp, { type Sharp } from 'sharp';
import { COLOR } from '../../src/framework/theme.ts';
import type { Game } from '../../src/games/game.ts';
import { CHANNELS } from '../atlas/bitmap.ts';
import { folderOf, type Source } from '../atlas/source.ts';
import { COLLECTION_FILE } from './collection.ts';

/** The one named, or else `ID/icon`, or else the first in the game's folder. */
function mascotOf(game: Game, sources: readonly Source[], named?: string): Source | undefined {
  const find = (name: string): Source | undefined =>
    sources.find(({ roles }) => roles.some(({ sprite }) => sprite === name));
  if (named === undefined) {
    return find(`${game.id}/icon`) ?? sources.find(({ name }) => folderOf(name) === game.id);
  }
  const found = find(named);
  if (found) return found;
  throw new Error(
    `${COLLECTION_FILE}: The icon of "${game.id}" is "${named}", which is no sprite.`,
  );
}

async function fitted({ svg, pixelSize, load }: Source, size: number): Promise<Buffer> {
  const { data, width, height } = await load();
  const picture = svg
    ? sharp(Buffer.from(svg), {
        density: Math.max(72, (144 * size) / Math.min(width, height)),
      }).trim()
    : sharp(data, { raw: { width, height, channels: CHANNELS } });
  const kernel = pixelSize ? 'nearest' : 'lanczos3';
  return picture.resize(size, size, { fit: 'inside', kernel }).png().toBuffer();
}

/** A sprite on a rounded square of the game's colour. */
export async function gameIcon(
  game: Game,
  sources: readonly Source[],
  size: number,
  sprite?: string,
): Promise<Sharp> {
  const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 64 64">
    <rect x="1" y="1" width="62" height="62" rx="13" fill="${game.color}" stroke="${COLOR.ink}" stroke-width="2"/>
  </svg>`;
  const mascot = mascotOf(game, sources, sprite);
  const layers = mascot ? [{ input: await fitted(mascot, Math.round(size * 0.84)) }] : [];
  return sharp(Buffer.from(tile)).composite(layers);
}
