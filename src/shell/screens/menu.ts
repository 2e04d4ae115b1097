import type { Button } from '../../framework/buttons.ts';
import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TARGET, MIN_TEXT } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import type { Game } from '../../games/game.ts';
import { hostCorner } from '../../games/view.ts';
import { isStorageFleeting } from '../page.ts';
import type { AttractServices } from '../playing/attract.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { dailyGames, type Daily } from '../sharing/daily.ts';
import { medalInWords } from '../sharing/wording.ts';
import { MENU_TUNE } from '../sounds.ts';
import { drawBackdrop } from '../ui/decor.ts';
import { drawCard, type Card } from '../ui/game-card.ts';
import { GAP, inRow, middleOf, ROW, strip, topSlot, type Placeable } from '../ui/layout.ts';
import { dailyCard, gameCard } from '../ui/menu-cards.ts';
import { partyButton } from '../ui/party-button.ts';
import { Preview } from '../ui/preview.ts';
import { exportSave, toggleMute } from '../ui/settings.ts';
import type { Ui } from '../ui/ui.ts';
import { Unveiling } from '../ui/unveiling.ts';
import { drawFace, iconButton, INK_TEXT } from '../ui/widgets.ts';

const CARD_GAP = 16;
/** Any taller, and a poster would be cropped to a sliver. */
const TALLEST_CARD = 370;
const [LOGO_JAR, LOGO_LETTERS] = [76, 58];

type MenuServices = AttractServices & Uses<'games'>;

interface Props {
  /** The game that the player has just left. */
  readonly focusOn: Game | undefined;
  readonly daily: () => Daily;
  readonly openGame: (game: Game) => void;
  /** None where no game has a party mode. */
  readonly openParty: (() => void) | undefined;
  readonly openDaily: () => void;
  readonly openCode: () => void;
  readonly openRecords: () => void;
  readonly openOptions: () => void;
  readonly openCredits: () => void;
}

/** What is worked out from the save, and again whenever that may have changed. */
interface Shown {
  readonly games: readonly { readonly game: Game; readonly card: Card }[];
  readonly daily: Card;
  readonly links: readonly Placeable[];
}

export function menuScreen(services: MenuServices, props: Props): Screen {
  const { ui, games, input, world } = services;
  const preview = new Preview(services);
  const unveiling = new Unveiling(services);
  const read = (): Shown => ({
    games: games.map((game) => ({ game, card: gameCard(services, game) })),
    daily: dailyCard(services, props.daily()),
    links: linksOf(services, props),
  });
  const hasDays = dailyGames(games).length > 0;
  let shown = read();
  let frameAlpha = 0;

  function gameButton(game: Game, card: Card, rect: Rect): Button {
    const drawWindow = (window: Rect): void => {
      unveiling.draw(game.id, window, card.drawWindow);
      preview.draw(game, window, frameAlpha);
    };
    return cardButton(ui, `game-${game.id}`, { ...card, drawWindow }, rect, () =>
      props.openGame(game),
    );
  }

  return {
    name: 'menu',
    get spoken() {
      return ui.t('{name}. Choose a game.', { name: world.name });
    },
    focus: `game-${(props.focusOn ?? games[0])?.id ?? ''}`,
    tune: MENU_TUNE,
    still: true,
    refresh() {
      shown = read();
    },
    tick() {
      const { buttons } = input;
      const hovered = buttons.shown.find((button) => buttons.lookOf(button) === 'over');
      const id = hovered?.id ?? buttons.focusId;
      preview.tick(
        ui.calm || !ui.hasArt ? undefined : games.find((game) => `game-${game.id}` === id),
      );
    },
    draw(alpha) {
      frameAlpha = alpha;
      unveiling.beginFrame();
      drawBackdrop(ui);
      drawLogo(ui, world.name);
    },
    buttons() {
      const layout = arrange(ui.viewport, games.length, shown.links.length);
      const drawWindow = (window: Rect): void => unveiling.draw('', window, shown.daily.drawWindow);
      const daily = cardButton(
        ui,
        'daily',
        { ...shown.daily, drawWindow },
        layout.daily,
        props.openDaily,
      );
      return [
        ...shown.games.map(({ game, card }, index) => gameButton(game, card, layout.card(index))),
        ...(hasDays ? [ui.viewport.upright ? daily : asBar(ui, daily, shown.daily)] : []),
        ...(props.openParty ? [partyButton(ui, layout.party, props.openParty)] : []),
        ...inRow(layout.links, shown.links),
        muteButton(services)(topSlot(ui.viewport, -1)),
      ];
    },
  };
}

function arrange(
  viewport: Viewport,
  cards: number,
  links: number,
): { card(index: number): Rect; daily: Rect; party: Rect; links: Rect } {
  const { safe, upright } = viewport;
  const content = middleOf(safe, 1040);
  const right = Math.min(content.x + content.w, hostCorner(viewport).x);
  const bar = { ...strip(content, safe.h - ROW), w: right - content.x };
  const top = MIN_TARGET + 22;
  const room = inset(
    strip(content, top, safe.h - top - (upright ? 2 * ROW + GAP : ROW) - 20),
    4,
    0,
  );
  const grid = upright ? room : middleOf(room, room.w, TALLEST_CARD);
  const [columns, rows] = upright ? [2, Math.ceil((cards + 1) / 2)] : [cards, 1];
  const card = (index: number): Rect => cell(grid, columns, rows, index, CARD_GAP);
  if (upright) {
    const party = inset(strip(content, safe.h - 2 * ROW - GAP), 2, 0);
    return { card, daily: card(cards), party, links: bar };
  }
  const step = Math.min(bar.w * 0.255, (bar.w - links * (MIN_TARGET + GAP)) / 2);
  const daily = { ...bar, w: step - GAP };
  const rest = { ...bar, x: bar.x + 2 * step, w: bar.w - 2 * step };
  return { card, daily, party: { ...daily, x: bar.x + step }, links: rest };
}

function cardButton(ui: Ui, id: string, card: Card, rect: Rect, activate: () => void): Button {
  const { t, paint } = ui;
  const won = card.medals.flatMap((medal) => (medal ? [medalInWords(t, medal)] : []));
  const label = t('{label}, {value}', { label: card.title, value: t.list([card.note, ...won]) });
  return {
    id,
    label,
    rect,
    activate,
    draw: (look, focused) => drawCard(paint, card, rect, look, focused),
  };
}

/** Sideways, there is no room for a sixth card. */
function asBar({ paint }: Ui, button: Button, { title, note }: Card): Button {
  return {
    ...button,
    draw(look, focused) {
      const face = drawFace(paint, button.rect, 'gold', look, focused);
      const { x, y } = centreOf(face);
      const style = { ...INK_TEXT, maxWidth: face.w - 68 };
      paint.icon('ui/calendar', face.x + 32, y, 38);
      paint.text(title, x + 24, y - 11, { ...style, size: 27 });
      paint.text(note, x + 24, y + 16, { ...style, size: MIN_TEXT });
    },
  };
}

function linksOf(services: MenuServices, props: Props): Placeable[] {
  const { ui, store, page } = services;
  const { t } = ui;
  const { speed } = store.settings;
  const slowed = {
    tone: 'chosen',
    text: t('Speed {speed}%', { speed }),
    label: t('Options. Game speed is {speed}%', { speed }),
  } as const;
  const save = iconButton(ui, ['export', t('Export'), 'ui/export'], () => exportSave(services));
  return [
    iconButton(ui, ['code', t('Enter a code'), 'ui/ticket'], props.openCode),
    iconButton(ui, ['records', t('Records'), 'ui/trophy'], props.openRecords),
    iconButton(
      ui,
      ['options', t('Options'), 'ui/gear'],
      props.openOptions,
      speed === FULL_SPEED ? {} : slowed,
    ),
    iconButton(ui, ['credits', t('Credits'), 'ui/heart'], props.openCredits),
    ...(isStorageFleeting(page.window) ? [save] : []),
  ];
}

function muteButton(services: Uses<'ui' | 'store'>): Placeable {
  const { ui, store } = services;
  const [label, icon] = store.settings.muted
    ? ([ui.t('Turn sound on'), 'ui/muted'] as const)
    : ([ui.t('Turn sound off'), 'ui/sound'] as const);
  return iconButton(ui, ['mute', label, icon], () => toggleMute(services), { text: '' });
}

function drawLogo({ paint, viewport }: Ui, name: string): void {
  const { safe, upright } = viewport;
  // The name is the maker's own, and never translated.
  const capitals = name.toUpperCase();
  const end = topSlot(viewport, -1).x - GAP;
  const maxWidth = Math.min(paint.textWidth(capitals, LOGO_LETTERS), end - safe.x - LOGO_JAR);
  const w = LOGO_JAR + maxWidth;
  const left = upright ? safe.x : Math.min(centreOf(safe).x - w / 2, end - w);
  const [x, y] = [left + LOGO_JAR + maxWidth / 2, safe.y + 36];
  paint.cached(`logo ${w}`, { x: left - GAP, y: y - 46, w: w + 2 * GAP, h: 92 }, (still) => {
    still.icon('ui/logo', left + 34, y, LOGO_JAR, { rotation: -0.1 });
    still.text(capitals, x, y + 5, { size: LOGO_LETTERS, color: COLOR.red, maxWidth });
    still.text(capitals, x, y, { size: LOGO_LETTERS, color: COLOR.gold, maxWidth });
  });
}
