import { inset } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Game } from '../../games/game.ts';
import { PLATE } from '../../games/kit/hud.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { spokenAs } from '../sharing/wording.ts';
import { drawPicture, words } from '../ui/decor.ts';
import { drawStack, middleOf, type Block } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';

interface Props {
  readonly back: () => void;
}

export function creditsScreen(
  { ui, games, world }: Uses<'ui' | 'games' | 'world'>,
  { back }: Props,
): Screen {
  const { paint, t } = ui;
  const version = t('Made with Jam Cabinet {version}', { version: world.version });
  const makers = t(
    'Code, art, music and translations are model-made, and free under the MIT licence.',
  );
  const typeFace = t('Lilita One is by Juan Montoreano, under the SIL Open Font License.');
  const originOf = ({ modelledOn }: Game): string =>
    // Translators: {origin} also fills "Modelled on {origin}", so both must suit one form of it.
    modelledOn ? t('After {origin}', { origin: t(modelledOn) }) : t('An original');
  const origins = games.flatMap((game) => [t(game.title), originOf(game)]);
  const gameRow = (game: Game): Block => ({
    h: 54,
    draw(area) {
      const style = { align: 'left', plain: true, maxWidth: area.w - 68 } as const;
      drawPicture(paint, game, 'poster', { ...area, w: 54 }, 10);
      paint.text(t(game.title), area.x + 68, area.y + 15, {
        ...style,
        size: 23,
        color: game.color,
      });
      paint.text(originOf(game), area.x + 68, area.y + 41, { ...style, size: 18 });
    },
  });
  const gameAlone = (game: Game): Block[] => [
    { h: 190, draw: (area) => drawPicture(paint, game, 'poster', middleOf(area, 280), 14) },
    words(paint, t(game.title), { size: 36, color: game.color }),
    words(paint, originOf(game), { size: 18 }),
  ];
  const gameBlocks = games.length === 1 ? games.flatMap(gameAlone) : games.map(gameRow);
  return pageScreen(ui, {
    name: 'credits',
    heading: t('Credits'),
    back,
    spoken: spokenAs(version, ...origins, makers, typeFace),
    draw(body) {
      const area = middleOf(body, 660, 640);
      const lines = ui.viewport.upright ? 2 : 1;
      paint.panel(area, PLATE, 18, 0);
      drawStack(inset(area, 20, 4), [
        ...gameBlocks,
        words(paint, version, { size: 23, color: COLOR.gold }),
        words(paint, makers, { size: 18, color: COLOR.mist }, lines),
        words(paint, typeFace, { size: 18, color: COLOR.mist }, lines),
      ]);
    },
  });
}
