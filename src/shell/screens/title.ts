import type { Button } from '../../framework/buttons.ts';
import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { modeOf } from '../../games/setup.ts';
import { itemAt } from '../../sim/list.ts';
import { Attempt } from '../attempt.ts';
import { Attract } from '../attract.ts';
import type { Cabinet } from '../cabinet.ts';
import { isAnyKey } from '../input/press.ts';
import { challengePlan, freePlan, type Plan } from '../plan.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Screen } from '../screen.ts';
import { modeInWords } from '../sharing/lines.ts';
import { standingOf } from '../standing.ts';
import { drawControlsCard } from '../ui/controls-card.ts';
import { backButton, dim, drawBackdrop } from '../ui/decor.ts';
import { bodyOf, GAP, inRow, middleOf, ROW, strip, topSlot, type Placeable } from '../ui/layout.ts';
import { drawScoreCard, type Standing } from '../ui/score-card.ts';
import { iconButton, button, choice } from '../ui/widgets.ts';
import { gameOptionsScreen } from './game-options.ts';
import { helpScreen } from './help.ts';
import { lobbyScreen } from './lobby.ts';
import { menuScreen } from './menu.ts';
import { optionsScreen } from './options.ts';
import { playScreen } from './play.ts';

const PLAY_HEIGHT = 88;
const CARD_HEIGHT = 172;
const GOAL_SIZE = 23;

export function titleScreen(cabinet: Cabinet, firstPlan: Plan): Screen {
  const { screens, store, paint } = cabinet;
  const { game, occasion } = firstPlan;
  const isFree = occasion.kind === 'free';
  let plan = firstPlan;
  let attract = new Attract(cabinet, game, plan.setup);

  const play = (): void => screens.go(playScreen(cabinet, plan));
  const back = (): void => screens.go(menuScreen(cabinet, game));
  const help = (): void => screens.push(helpScreen(cabinet, plan));
  const goal = (): string =>
    occasion.kind === 'daily' ? game.daily.goal : modeOf(game, plan.setup.mode).goal;

  function choose(what: 'mode' | 'track', id: string): void {
    store.update(({ choices }) => {
      choices[`${game.id}/${what}`] = id;
    });
    plan = freePlan(cabinet, game, { ...plan.setup, [what]: id });
    attract = new Attract(cabinet, game, plan.setup);
    cabinet.announce(`${modeInWords(game, plan.setup)}. ${goal()}`);
  }

  const modeButtons = (): Placeable[] =>
    (isFree && game.modes.length > 1 ? game.modes : []).map(({ id, label }) => (rect) => {
      const selected = id === plan.setup.mode;
      const activate = (): void => {
        choose('mode', id);
        cabinet.input.focus('play');
      };
      return button(cabinet, {
        id: `mode-${id}`,
        label,
        selected,
        icon: selected ? 'ui/tick' : undefined,
        rect,
        activate,
      });
    });

  /** A challenge is at full speed, unless someone who plays slower asks for theirs. */
  function challengeSpeedButtons(): Placeable[] {
    const { occasion: now } = plan;
    if (now.kind !== 'challenge' || store.settings.speed === FULL_SPEED) return [];
    const chooser: Placeable = (rect) =>
      choice(cabinet, {
        id: 'challenge-speed',
        label: 'Game speed',
        rect,
        values: [FULL_SPEED, store.settings.speed],
        value: now.speed,
        show: (speed) => `${speed}%`,
        choose(speed) {
          plan = challengePlan(now.challenge, speed);
        },
      });
    return [chooser];
  }

  function extraButtons(): Placeable[] {
    if (!isFree) return challengeSpeedButtons();
    const { tracks, seats } = modeOf(game, plan.setup.mode);
    const extras: Placeable[] = [];
    if (tracks) {
      extras.push((rect) =>
        choice(cabinet, {
          id: 'track',
          label: 'Track',
          rect,
          values: tracks,
          value: tracks.find(({ id }) => id === plan.setup.track) ?? itemAt(tracks, 0),
          show: ({ label }) => label,
          choose: ({ id }) => choose('track', id),
        }),
      );
    }
    if (seats > 1)
      extras.push(
        iconButton(cabinet, ['lobby', `1–${seats} players`, 'ui/people'], () =>
          screens.push(lobbyScreen(cabinet, plan)),
        ),
      );
    if (game.options.length > 0) {
      extras.push(
        iconButton(cabinet, ['game-options', 'Rules', 'ui/sliders'], () =>
          screens.push(gameOptionsScreen(cabinet, game)),
        ),
      );
    }
    return extras;
  }

  /** From the bottom up: Play, then the rows that this game has, then the two cards. */
  function arrange(): { play: Rect; rows: Button[]; cards: readonly [Rect, Rect] } {
    const { viewport } = cabinet;
    const body = bodyOf(viewport);
    let offset = body.h - PLAY_HEIGHT;
    const playRect = middleOf(strip(body, offset, PLAY_HEIGHT), 300);
    const rows = [modeButtons(), extraButtons()]
      .filter((row) => row.length > 0)
      .map((row) => {
        offset -= ROW + GAP;
        return inRow(middleOf(strip(body, offset), row.length * 190), row);
      });
    // Sideways, the cards stand at the edges and leave the middle to the bot.
    const cardsRow = viewport.upright
      ? strip(body, offset - CARD_HEIGHT - 20, CARD_HEIGHT)
      : {
          ...middleOf(viewport.safe, 1000),
          y: body.y + (rows.length > 1 ? 40 : 100),
          h: rows.length > 1 ? 136 : CARD_HEIGHT,
        };
    const columns = viewport.upright ? 2 : 4;
    const card = (index: number): Rect => cell(cardsRow, columns, 1, index, GAP);
    return { play: playRect, rows: rows.flat(), cards: [card(0), card(columns - 1)] };
  }

  const standing = (): Standing => standingOf(cabinet.games, new Attempt(store, plan, 0));

  return {
    name: 'title',
    get spoken() {
      const { label, score, note } = standing();
      const controls = game.controls.captions[cabinet.input.pictured];
      return `${game.title}. ${goal()} ${controls}. ${label}: ${score}. ${note}.`;
    },
    focus: 'play',
    tune: game.tune,
    get subject() {
      return plan;
    },
    back,
    help,
    enter() {
      if (occasion.kind === 'daily' && !occasion.daily.isPractice && game === cabinet.games[0]) {
        cabinet.notify(
          'A short round of each game, the same for everyone today. Your first go counts.',
        );
      }
      if (occasion.kind === 'challenge' && occasion.challenge.rulesVersion !== game.rulesVersion) {
        cabinet.notify('This code was made under other rules, so the run may differ.');
      }
    },
    onReturn() {
      if (isFree) plan = freePlan(cabinet, game, plan.setup);
    },
    onPress(press) {
      if (isAnyKey(press)) play();
      return isAnyKey(press);
    },
    tick: () => attract.tick(),
    draw(alpha) {
      const { safe, upright } = cabinet.viewport;
      const { x } = centreOf(safe);
      if (attract.draw(alpha)) dim(cabinet, 0.32);
      else drawBackdrop(cabinet);
      const y = safe.y + (upright ? 122 : 34);
      const title = { size: 64, maxWidth: safe.w - (upright ? 16 : 330) };
      paint.cached(`title/${game.id}`, { ...safe, y: y - 46, h: 98 }, (still) => {
        still.text(game.title, x, y + 5, { ...title, color: COLOR.ink });
        still.text(game.title, x, y, { ...title, color: game.color });
      });
      drawGoal(cabinet, goal(), y + 42);
      const [left, right] = arrange().cards;
      drawControlsCard(cabinet, game, left);
      drawScoreCard(paint, standing(), right);
    },
    buttons() {
      const { viewport } = cabinet;
      const { play: rect, rows } = arrange();
      const iconOnly = { text: '' };
      const openOptions = (): void => screens.push(optionsScreen(cabinet));
      return [
        button(cabinet, {
          id: 'play',
          label: 'Play',
          icon: 'ui/play',
          tone: 'gold',
          rect,
          activate: play,
        }),
        ...rows,
        backButton(cabinet, back, 'menu'),
        iconButton(
          cabinet,
          ['help', 'How to play', 'ui/help'],
          help,
          iconOnly,
        )(topSlot(viewport, -2)),
        iconButton(
          cabinet,
          ['options', 'Options', 'ui/gear'],
          openOptions,
          iconOnly,
        )(topSlot(viewport, -1)),
      ];
    },
  };
}

function drawGoal({ paint, viewport: { safe } }: Cabinet, goal: string, y: number): void {
  const length = paint.textWidth(goal, GOAL_SIZE);
  const w = Math.min(safe.w, length + 40);
  const plate = { x: centreOf(safe).x - w / 2, y, w, h: length + 40 > w ? 64 : 36 };
  paint.panel(plate, PLATE, 18, 0);
  paint.paragraph(goal, inset(plate, 16, 0), { size: GOAL_SIZE, plain: true });
}
