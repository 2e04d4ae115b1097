import { cell, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import { formatScore } from '../../games/kit/format.ts';
import { medalsOf } from '../../games/setup.ts';
import { itemAt } from '../../sim/list.ts';
import { intentOf } from '../input/press.ts';
import { download } from '../page.ts';
import type { Offer } from '../round.ts';
import { MEDAL_NAMES } from '../save/records.ts';
import type { EditableGame, OwnTrack } from '../save/track-shelf.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { trackLine } from '../sharing/lines.ts';
import { drawMedal, words } from '../ui/decor.ts';
import { GAP, inRow, middleOf, ROW, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { ShareBox } from '../ui/share-box.ts';
import { TextField } from '../ui/text-field.ts';
import type { Ui } from '../ui/ui.ts';
import { iconButton, offerButton } from '../ui/widgets.ts';

interface Props {
  readonly game: EditableGame;
  readonly track: OwnTrack;
  /** Why it cannot be sent or raced, if it cannot. */
  readonly problem: string | undefined;
  /** One for each mode that it can be played in. */
  readonly races: readonly Offer[];
  /** Gives the track's code under its new name. */
  readonly rename: (name: string) => string;
  readonly edit: () => void;
  readonly remove: () => void;
  readonly back: () => void;
}

/** In ms. A second press any sooner is a double tap, and no answer to a question. */
const DOUBLE_TAP = 500;

type Layout = Record<
  'picture' | 'medals' | 'name' | 'rename' | 'line' | 'sending' | 'playing',
  Rect
>;

function arrange({ upright }: Viewport, body: Rect): Layout {
  const area = middleOf(body, body.w, upright ? 780 : 430);
  const top = strip(area, 0, area.h - ROW - GAP);
  const [one, other] = [0, 1].map((index) =>
    cell(top, upright ? 1 : 2, upright ? 2 : 1, index, 16),
  ) as [Rect, Rect];
  return {
    picture: strip(one, 0, one.h - 70),
    medals: strip(one, one.h - 66, 60),
    name: { ...strip(other, 0), w: other.w - ROW - GAP },
    rename: { ...strip(other, 0), x: other.x + other.w - ROW, w: ROW },
    line: strip(other, ROW + GAP, other.h - 2 * (ROW + GAP)),
    sending: strip(other, other.h - ROW),
    playing: strip(area, area.h - ROW),
  };
}

function drawMedals({ paint, t }: Ui, game: EditableGame, code: string, area: Rect): void {
  const mode = game.modes.findLast(({ ownMedals }) => ownMedals);
  (mode ? medalsOf(mode, code) : []).forEach((score, index) => {
    const { x, y, w, h } = cell(area, MEDAL_NAMES.length, 1, index);
    const text = formatScore(score, mode?.ranking.unit ?? 'points', t);
    drawMedal(paint, itemAt(MEDAL_NAMES, index), x + 22, y + h / 2, 44);
    paint.text(text, x + 46, y + h / 2, { size: 22, align: 'left', maxWidth: w - 50 });
  });
}

/** One track of the player's own: to name, send, race, edit or delete. */
export function trackScreen(
  services: Uses<'ui' | 'page' | 'games' | 'world' | 'input' | 'respond'>,
  props: Props,
): Screen {
  const { ui, page, games, world, input, respond } = services;
  const { t } = ui;
  const { game, problem } = props;
  const { editor } = game;
  let { code } = props.track;
  let askedToDeleteAt: number | undefined;
  const line = (): string => trackLine({ t, games, world }, game, code);
  const box = new ShareBox(services, line());
  const field = new TextField(services, 'track-name', t('Name'));
  Object.assign(field.element, {
    value: props.track.name,
    maxLength: editor.maxNameLength,
    placeholder: t('Name'),
  });
  field.element.oninput = () =>
    respond(() => {
      code = props.rename(field.element.value);
      box.field.element.value = line();
    });

  function saveFile(): void {
    const stem = editor
      .describe(code)
      ?.name.replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '');
    const file = `${stem || 'track'}.json`;
    download(page.window, file, editor.toFile(code));
    ui.notify(t('Look for {file} in your downloads.', { file }));
  }

  function remove(): void {
    if (askedToDeleteAt === undefined) {
      askedToDeleteAt = world.now();
      ui.notify(t('Press again to delete this track for good.'));
    } else if (Math.abs(world.now() - askedToDeleteAt) >= DOUBLE_TAP) props.remove();
  }

  function beginNaming(): void {
    field.element.focus({ preventScroll: true });
    field.element.select();
  }

  const attach = (): void =>
    [field, ...(problem ? [] : [box.field])].forEach((one) => one.attach());
  const detach = (): void => [field, box.field].forEach((one) => one.remove());
  const focus = problem ? 'edit' : 'share';
  return pageScreen(ui, {
    name: 'track',
    heading: t('Your track'),
    spoken: problem ?? t('{name} is ready to send.', { name: props.track.name }),
    focus,
    back: props.back,
    enter: attach,
    exit: detach,
    onPress(press) {
      const isNaming = page.window.document.activeElement === field.element;
      const isDone = isNaming && ['confirm', 'back'].includes(intentOf(press) ?? '');
      if (isDone) input.focus(focus);
      return isDone;
    },
    draw(body) {
      const layout = arrange(ui.viewport, body);
      editor.drawThumbnail(ui.paint, code, layout.picture);
      field.place(layout.name, 28);
      box.field.place(layout.line, 18);
      if (problem) words(ui.paint, problem, { size: 22, color: COLOR.orange }, 3).draw(layout.line);
      else drawMedals(ui, game, code, layout.medals);
    },
    buttons(body) {
      const layout = arrange(ui.viewport, body);
      const deleting = askedToDeleteAt === undefined ? t('Delete') : t('Really delete');
      return [
        iconButton(ui, ['rename', t('Rename'), 'ui/pencil'], beginNaming, { text: '' })(
          layout.rename,
        ),
        ...inRow(layout.sending, [
          ...(problem ? [] : [box.button]),
          iconButton(ui, ['save-track', t('Save as a file'), 'ui/export'], saveFile),
        ]),
        ...inRow(layout.playing, [
          ...props.races.map((offer) => offerButton(ui, offer)),
          iconButton(ui, ['edit', t('Edit'), 'ui/pencil'], props.edit),
          iconButton(ui, ['delete', deleting, 'ui/bin'], remove),
        ]),
      ];
    },
  });
}
