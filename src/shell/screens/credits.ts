import { inset } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Game } from '../../games/game.ts';
import { PLATE } from '../../games/kit/hud.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Screen } from '../screen.ts';
import { drawPicture, words } from '../ui/decor.ts';
import { drawStack, middleOf, type Block } from '../ui/layout.ts';
import { pageScreen } from './page.ts';

const MAKERS = 'Code, art and music are model-made, and free under the MIT licence.';
const TYPE_FACE = 'Lilita One is by Juan Montoreano, under the SIL Open Font License.';

export function creditsScreen(cabinet: Cabinet): Screen {
  const { paint, games } = cabinet;
  const version = `Jam Cabinet ${cabinet.world.version}`;
  const originOf = ({ modelledOn }: Game): string =>
    modelledOn ? `After ${modelledOn}` : 'An original';
  const origins = games.map((game) => `${game.title}: ${originOf(game)}.`);
  const gameBlocks = games.map((game): Block => ({
    h: 54,
    draw(area) {
      const style = { align: 'left', plain: true, maxWidth: area.w - 68 } as const;
      drawPicture(paint, game, 'poster', { ...area, w: 54 }, 10);
      paint.text(game.title, area.x + 68, area.y + 15, { ...style, size: 23, color: game.color });
      paint.text(originOf(game), area.x + 68, area.y + 41, { ...style, size: 18 });
    },
  }));
  return pageScreen(cabinet, {
    name: 'credits',
    heading: 'Credits',
    spoken: [`${version}.`, ...origins, MAKERS, TYPE_FACE].join(' '),
    draw(body) {
      const area = middleOf(body, 660, 640);
      const lines = cabinet.viewport.upright ? 2 : 1;
      paint.panel(area, PLATE, 18, 0);
      drawStack(inset(area, 20, 4), [
        ...gameBlocks,
        words(paint, version, { size: 23, color: COLOR.gold }),
        words(paint, MAKERS, { size: 18, color: COLOR.mist }, lines),
        words(paint, TYPE_FACE, { size: 18, color: COLOR.mist }, lines),
      ]);
    },
  });
}
