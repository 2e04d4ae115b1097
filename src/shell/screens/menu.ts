import type { Button } from '../../framework/buttons.ts';
import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TARGET } from '../../framework/theme.ts';
import type { Game } from '../../games/game.ts';
import { hostCorner } from '../../games/view.ts';
import { progress } from '../../sim/math.ts';
import { seconds } from '../../sim/time.ts';
import type { Cabinet } from '../cabinet.ts';
import { freePlan } from '../plan.ts';
import { medalFor } from '../save/records.ts';
import type { Screen } from '../screen.ts';
import { nextRound, savedDaily, streakOf, utcDate } from '../sharing/daily.ts';
import { MENU_TUNE } from '../sounds.ts';
import { drawBackdrop, drawPicture } from '../ui/decor.ts';
import { drawCard, Preview, progressOf, WINDOW_RADIUS } from '../ui/game-card.ts';
import { GAP, inRow, middleOf, ROW, strip, topSlot, type Placeable } from '../ui/layout.ts';
import { iconButton, button } from '../ui/widgets.ts';
import { codeScreen } from './code.ts';
import { creditsScreen } from './credits.ts';
import { continueDaily } from './daily.ts';
import { optionsScreen } from './options.ts';
import { recordsScreen } from './records.ts';
import { titleScreen } from './title.ts';

/** A card shows its poster for this long before it comes to life. */
const PREVIEW_AFTER = seconds(1.1);
const PREVIEW_FADE = seconds(0.3);
const CARD_GAP = 16;
/** Any taller, and a poster would be cropped to a sliver. */
const TALLEST_CARD = 370;

/** `from` is the game that the player has just left. */
export function menuScreen(cabinet: Cabinet, from?: Game): Screen {
  const { games, screens, paint, store, input } = cabinet;
  const preview = new Preview(cabinet);
  let watched: Game | undefined;
  let watchedTicks = 0;
  let frameAlpha = 0;

  const gameCard = (game: Game, rect: Rect): Button => {
    const { note, medals } = progressOf(cabinet, game);
    const drawWindow = (window: Rect): void => {
      drawPicture(paint, game, 'poster', window, WINDOW_RADIUS);
      const opacity = progress(watchedTicks, PREVIEW_AFTER, PREVIEW_AFTER + PREVIEW_FADE);
      if (game === watched && opacity > 0) preview.draw(game, window, frameAlpha, opacity);
    };
    const card = { title: game.title, color: game.color, note, medals, drawWindow };
    const won = medals.flatMap((medal) => (medal ? [`${medal} medal`] : []));
    return {
      id: `game-${game.id}`,
      label: [game.title, note, ...won].join(', '),
      rect,
      activate: () => screens.go(titleScreen(cabinet, freePlan(cabinet, game))),
      draw: (look, focused) => drawCard(paint, card, rect, look, focused),
    };
  };

  const dailyButton: Placeable = (rect) => {
    const date = utcDate(cabinet.world.now());
    const daily = savedDaily(games, store.save, date);
    const streak = streakOf(games, store.save, date);
    const played = Object.keys(daily.results).length;
    const today = nextRound(games, daily) ? `${played} of ${games.length}` : 'Done';
    const note = played > 0 ? today : streak > 0 ? `Streak ${streak}` : 'New today';
    const spec = {
      id: 'daily',
      label: `Daily Five, ${note}`,
      rect,
      activate: () =>
        continueDaily(cabinet, savedDaily(games, store.save, utcDate(cabinet.world.now()))),
    };
    if (!cabinet.viewport.upright) {
      const text = played > 0 ? `Daily Five: ${today.replace(' of ', '/')}` : 'Daily Five';
      return button(cabinet, { ...spec, text, icon: 'ui/calendar', tone: 'gold' });
    }
    const card = {
      title: 'Daily Five',
      color: COLOR.plum,
      note,
      medals: games.map(({ id, daily: round }) =>
        medalFor('higher', round.medals, daily.results[id]?.score),
      ),
      drawWindow: (window: Rect) => drawDailyWindow(cabinet, window),
    };
    return { ...spec, draw: (look, focused) => drawCard(paint, card, rect, look, focused) };
  };

  const links = [
    iconButton(cabinet, ['code', 'Enter a code', 'ui/ticket'], () =>
      screens.push(codeScreen(cabinet)),
    ),
    iconButton(cabinet, ['records', 'Records', 'ui/trophy'], () =>
      screens.push(recordsScreen(cabinet)),
    ),
    iconButton(cabinet, ['options', 'Options', 'ui/gear'], () =>
      screens.push(optionsScreen(cabinet)),
    ),
    iconButton(cabinet, ['credits', 'Credits', 'ui/heart'], () =>
      screens.push(creditsScreen(cabinet)),
    ),
  ];

  return {
    name: 'menu',
    spoken: 'Jam Cabinet. Choose a game.',
    focus: `game-${(from ?? games[0])?.id ?? ''}`,
    tune: MENU_TUNE,
    tick() {
      const { buttons } = input;
      const hovered = buttons.shown.find((shown) => buttons.lookOf(shown) === 'over');
      const id = hovered?.id ?? buttons.focusId;
      const game = cabinet.calm ? undefined : games.find((one) => `game-${one.id}` === id);
      if (game !== watched) {
        [watched, watchedTicks] = [game, 0];
        preview.stop();
      }
      watchedTicks++;
      preview.tick();
    },
    draw(alpha) {
      frameAlpha = alpha;
      drawBackdrop(cabinet);
      drawLogo(cabinet);
    },
    buttons() {
      const { viewport } = cabinet;
      const { safe, upright } = viewport;
      const content = middleOf(safe, 1040);
      const right = Math.min(content.x + content.w, hostCorner(viewport).x);
      const bar = { ...strip(content, safe.h - ROW), w: right - content.x };
      const top = MIN_TARGET + 22;
      const room = inset(strip(content, top, safe.h - top - ROW - 20), 4, 0);
      const grid = upright ? room : middleOf(room, room.w, TALLEST_CARD);
      const [columns, rows] = upright ? [2, Math.ceil((games.length + 1) / 2)] : [games.length, 1];
      const slot = (index: number): Rect => cell(grid, columns, rows, index, CARD_GAP);
      const dailyWidth = upright ? 0 : bar.w * 0.33;
      const linksStart = upright ? 0 : dailyWidth + GAP;
      const { muted } = store.settings;
      return [
        ...games.map((game, index) => gameCard(game, slot(index))),
        dailyButton(upright ? slot(games.length) : { ...bar, w: dailyWidth }),
        ...inRow({ ...bar, x: bar.x + linksStart, w: bar.w - linksStart }, links),
        button(cabinet, {
          id: 'mute',
          label: muted ? 'Turn sound on' : 'Turn sound off',
          text: '',
          icon: muted ? 'ui/muted' : 'ui/sound',
          rect: topSlot(viewport, -1),
          activate: () => cabinet.toggleMute(),
        }),
      ];
    },
  };
}

function drawLogo({ paint, viewport: { safe, upright } }: Cabinet): void {
  const x = upright ? safe.x + 250 : centreOf(safe).x + 30;
  const y = safe.y + 36;
  paint.cached('logo', { x: x - 260, y: y - 46, w: 480, h: 92 }, (still) => {
    still.icon('ui/logo', x - 216, y, 76, { rotation: -0.1 });
    still.text('JAM CABINET', x, y + 5, { size: 58, color: COLOR.red, maxWidth: 350 });
    still.text('JAM CABINET', x, y, { size: 58, color: COLOR.gold, maxWidth: 350 });
  });
}

/** A slice of every game. */
function drawDailyWindow({ paint, games }: Cabinet, window: Rect): void {
  games.forEach((game, index) => {
    drawPicture(paint, game, 'poster', cell(window, games.length, 1, index), 6);
  });
  const { x, y } = centreOf(window);
  paint.oval(x, y, 36, 36, COLOR.gold, 4);
  paint.icon('ui/calendar', x, y, 44);
}
