import type { Button } from '../../framework/buttons.ts';
import { centreOf, inset } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Game } from '../../games/game.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { itemAt } from '../../sim/list.ts';
import { isAnyKey } from '../input/press.ts';
import { Attract, type AttractServices } from '../playing/attract.ts';
import { WarmUp } from '../playing/warm-up.ts';
import type { Intro, Offer, Picker, Round } from '../round.ts';
import type { Screen } from '../screen.ts';
import { spokenAs } from '../sharing/wording.ts';
import { captionFor, drawControlsCard, soloControls } from '../ui/controls-card.ts';
import { backButton, dim, drawBackdrop } from '../ui/decor.ts';
import { homeBar, type HomeLinks, type HomeServices } from '../ui/home-bar.ts';
import { topSlot } from '../ui/layout.ts';
import { drawScoreCard } from '../ui/score-card.ts';
import { tabButtons } from '../ui/tabs.ts';
import { titleLayout } from '../ui/title-layout.ts';
import type { Ui } from '../ui/ui.ts';
import { iconButton, offerButton, pickerButton } from '../ui/widgets.ts';

const GOAL_SIZE = 23;
/** Beneath the game's name and goal. */
const NOTICE_DROP = { sideways: 112, upright: 232 };

/** How much of the top row's width the buttons take, sideways. */
const CORNERS = { away: 330, home: 484 };

interface Props {
  /** Both are asked again after every choice. */
  readonly round: () => Round;
  readonly intro: () => Intro;
  readonly play: () => void;
  readonly help: () => void;
  readonly options: () => void;
  /** The way home; or, where this screen is home, what it offers in place of a menu. */
  readonly home: () => Offer | HomeLinks;
}

export function titleScreen(services: AttractServices & HomeServices, props: Props): Screen {
  const { ui, input } = services;
  const { play, help } = props;
  const home = props.home();
  const back = 'choose' in home ? home.choose : undefined;
  let links = linksOf(services, home);
  let [round, intro] = [props.round(), props.intro()];
  const { notice = '' } = intro;
  let attract = new Attract(services, round.game, round.setup);
  const warmUp = new WarmUp(services);

  function refresh(): void {
    const { mode, track } = round.setup;
    [round, intro, links] = [props.round(), props.intro(), linksOf(services, props.home())];
    if (round.setup.mode === mode && round.setup.track === track) return;
    attract = new Attract(services, round.game, round.setup);
  }

  function onChoice(id: string): void {
    refresh();
    const { label, score } = intro.target;
    if (id === intro.modes?.id) input.focus('play');
    ui.announce(spokenAs(intro.goal, ui.t('{label}: {value}', { label, value: score })));
  }

  return {
    name: 'title',
    get spoken() {
      const { label, score, note } = intro.target;
      const caption = captionFor(services, soloControls(services, round), input.device);
      const target = ui.t('{label}: {value}', { label, value: score });
      return spokenAs(ui.t(round.game.title), intro.goal, caption, target, note);
    },
    focus: 'play',
    tune: round.game.tune,
    get subject() {
      return round;
    },
    get noticeDrop() {
      return ui.viewport.upright ? NOTICE_DROP.upright : NOTICE_DROP.sideways;
    },
    back,
    help,
    refresh,
    enter() {
      if (notice) ui.notify(notice);
    },
    exit: () => ui.dismiss(notice),
    onCover: () => ui.dismiss(notice),
    onPress(press) {
      if (isAnyKey(press)) play();
      return isAnyKey(press);
    },
    tick: () => attract.tick(),
    draw(alpha) {
      const [left, right] = titleLayout(ui.viewport, intro).cards;
      if (attract.draw(alpha)) dim(ui, 0.32);
      else drawBackdrop(ui);
      drawHeading(ui, round.game, intro.goal, back ? CORNERS.away : CORNERS.home);
      drawControlsCard(services, round, left);
      drawScoreCard(ui.paint, intro.target, right);
      warmUp.prepare(round);
    },
    buttons: () => [
      ...mainButtons(ui, round.game, intro, play, onChoice),
      ...links(),
      ...corners(ui, props),
    ],
  };
}

function mainButtons(
  ui: Ui,
  { color }: Game,
  intro: Intro,
  play: () => void,
  onChoice: (id: string) => void,
): Button[] {
  const { playLabel = ui.t('Play'), modes, picker, extras } = intro;
  const layout = titleLayout(ui.viewport, intro);
  const noticed = (plain: Picker): Picker => ({
    ...plain,
    choose(value) {
      plain.choose(value);
      onChoice(plain.id);
    },
  });
  return [
    iconButton(ui, ['play', playLabel, 'ui/play'], play, { tone: 'gold' })(layout.play),
    ...(modes ? tabButtons(ui, noticed(modes), layout.tabs, color) : []),
    ...(picker ? [pickerButton(ui, noticed(picker))(layout.picker)] : []),
    ...extras.map((offer, index) => {
      const activate = (): void => {
        offer.choose();
        // A switch changes this screen; any other button leads away from it.
        if (offer.selected !== undefined) onChoice(offer.id);
      };
      return offerButton(ui, offer, { activate })(itemAt(layout.extras, index));
    }),
  ];
}

function linksOf(services: HomeServices, home: Offer | HomeLinks): () => Button[] {
  return 'choose' in home
    ? () => [backButton(services.ui, home.choose, home)]
    : homeBar(services, home);
}

function corners(ui: Ui, { help, options }: Props): Button[] {
  const { t, viewport } = ui;
  const iconOnly = { text: '' };
  return [
    iconButton(ui, ['help', t('How to play'), 'ui/help'], help, iconOnly)(topSlot(viewport, -2)),
    iconButton(ui, ['options', t('Options'), 'ui/gear'], options, iconOnly)(topSlot(viewport, -1)),
  ];
}

function drawHeading(
  { paint, viewport: { safe, upright }, t }: Ui,
  game: Game,
  goal: string,
  taken: number,
): void {
  const { x } = centreOf(safe);
  const y = safe.y + (upright ? 122 : 34);
  const title = { size: 64, maxWidth: safe.w - (upright ? 16 : taken) };
  paint.cached(`title/${game.id}/${taken}`, { ...safe, y: y - 46, h: 98 }, (still) => {
    still.text(t(game.title), x, y + 5, { ...title, color: COLOR.ink });
    still.text(t(game.title), x, y, { ...title, color: game.color });
  });
  if (!goal) return;
  const length = paint.textWidth(goal, GOAL_SIZE);
  const w = Math.min(safe.w, length + 40);
  const plate = { x: x - w / 2, y: y + 42, w, h: length + 40 > w ? 64 : 36 };
  paint.panel(plate, PLATE, 18, 0);
  paint.paragraph(goal, inset(plate, 16, 0), { size: GOAL_SIZE, plain: true });
}
