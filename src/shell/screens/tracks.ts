import type { Button } from '../../framework/buttons.ts';
import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { clamp } from '../../sim/math.ts';
import { chooseFile } from '../page.ts';
import type { EditableGame, OwnTrack } from '../save/track-shelf.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { words } from '../ui/decor.ts';
import { GAP, inRow, ROW, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import type { Ui } from '../ui/ui.ts';
import { choice, drawFace, iconButton, INK_TEXT } from '../ui/widgets.ts';

interface Props {
  readonly game: EditableGame;
  readonly tracks: () => readonly OwnTrack[];
  readonly open: (id: string) => void;
  readonly create: () => void;
  readonly take: (file: File) => void;
  readonly back: () => void;
}

const PAGE_SIZE = 8;
const CAPTION = 30;

function card(ui: Ui, { game, open }: Props, track: OwnTrack, place: number, rect: Rect): Button {
  const { paint, t } = ui;
  const { name, code, isProved } = track;
  return {
    id: `track-${place}`,
    label: isProved ? name : t('{name}, a draft', { name }),
    rect,
    activate: () => open(track.id),
    draw(look, focused) {
      const face = inset(drawFace(paint, rect, 'plain', look, focused), 8);
      const picture = strip(face, 0, face.h - CAPTION);
      const { x, y } = centreOf(strip(face, face.h - CAPTION + 4, CAPTION));
      game.editor.drawThumbnail(paint, code, picture);
      paint.text(name, x, y, { ...INK_TEXT, size: 22, maxWidth: face.w });
      if (!isProved) paint.text(t('Draft'), x, centreOf(picture).y, { size: MIN_TEXT + 6 });
    },
  };
}

export function tracksScreen({ ui, page }: Uses<'ui' | 'page'>, props: Props): Screen {
  const { t } = ui;
  let tracks = props.tracks();
  let shown = 0;
  const pages = (): number => Math.max(1, Math.ceil(tracks.length / PAGE_SIZE));
  const gridIn = (body: Rect): Rect => strip(body, 0, body.h - ROW - GAP);
  const none = t('Tracks that you make or are sent are kept here.');

  const pager = (rect: Rect): Button =>
    choice(ui, {
      id: 'page',
      label: t('Page'),
      rect,
      values: Array.from({ length: pages() }, (_, index) => index),
      value: shown,
      show: (index) => t('{page} of {pages}', { page: index + 1, pages: pages() }),
      choose: (index) => (shown = index),
    });

  return pageScreen(ui, {
    name: 'tracks',
    heading: t('Your tracks'),
    spoken: tracks.length > 0 ? t.plural('{count} track', '{count} tracks', tracks.length) : none,
    focus: tracks.length > 0 ? 'track-0' : 'new-track',
    back: props.back,
    refresh() {
      tracks = props.tracks();
      shown = clamp(shown, 0, pages() - 1);
    },
    draw(body) {
      if (tracks.length === 0)
        words(ui.paint, none, { size: 24, color: COLOR.mist }, 2).draw(gridIn(body));
    },
    buttons(body) {
      const [columns, rows] = ui.viewport.upright ? [2, 4] : [4, 2];
      const first = shown * PAGE_SIZE;
      const cards = tracks
        .slice(first, first + PAGE_SIZE)
        .map((track, index) =>
          card(ui, props, track, first + index, cell(gridIn(body), columns, rows, index, GAP)),
        );
      const openFile = (): void => chooseFile(page.window, props.take);
      return [
        ...cards,
        ...inRow(strip(body, body.h - ROW), [
          iconButton(ui, ['new-track', t('New track'), 'ui/plus'], props.create, {
            tone: 'urgent',
          }),
          iconButton(ui, ['open-file', t('Open a file'), 'ui/import'], openFile),
          ...(pages() > 1 ? [pager] : []),
        ]),
      ];
    },
  });
}
