import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { download } from '../page.ts';
import type { ScoredTape } from '../runs/tape.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { dayOf } from '../sharing/daily.ts';
import { challengeLine, MAX_LINE_LENGTH, shortCodeOf } from '../sharing/lines.ts';
import { writeRunCode } from '../sharing/run-code.ts';
import { dayInWords, spokenAs } from '../sharing/wording.ts';
import { words } from '../ui/decor.ts';
import { inRow, middleOf, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { ShareBox } from '../ui/share-box.ts';
import { iconButton } from '../ui/widgets.ts';

interface Props {
  readonly run: ScoredTape;
  readonly back: () => void;
}

export function shareScreen(
  services: Uses<'ui' | 'page' | 'games' | 'world'>,
  { run, back }: Props,
): Screen {
  const { ui, games, page, world } = services;
  const { paint, t } = ui;
  const { game, recording, date, isPractice } = run.tape;
  const sender = { t, games, world };
  const code = shortCodeOf(world.allGames, run);
  const shortLine = challengeLine(sender, run);
  let how = recording.isWhole
    ? t('Pasted under "Enter a code", this lets a friend race your run.')
    : t('A run of over 20 minutes cannot be sent. This code plays its seed against your score.');

  const wholeLine = recording.isWhole
    ? writeRunCode(run.tape).then((runCode) => challengeLine(sender, run, runCode))
    : Promise.resolve(shortLine);
  const box = new ShareBox(services, wholeLine.then(fitInMessage));

  function fitInMessage(line: string): string {
    if (line.length <= MAX_LINE_LENGTH) return line;
    how = t('This run is too long for one message. Send its file too, for your friend to race it.');
    ui.announce(how);
    ui.redraw();
    return shortLine;
  }

  async function saveFile(): Promise<void> {
    const file = `jam-cabinet-${game.id}-${run.score}.txt`;
    download(page.window, file, `${await wholeLine}\n`);
    ui.notify(t('Look for {file} in your downloads.', { file }));
  }

  const fileButton = iconButton(
    ui,
    ['save-run', t('Save as a file'), 'ui/export'],
    () => void saveFile(),
  );
  const areaOf = (body: Rect): Rect => middleOf(body, 660, ui.viewport.upright ? 570 : 420);
  return pageScreen(ui, {
    name: 'share',
    heading: t('Challenge a friend'),
    spoken: spokenAs(code && t('Your code is {code}', { code }), how),
    focus: 'share',
    back,
    enter: () => box.field.attach(),
    exit: () => box.field.remove(),
    draw(body) {
      const area = areaOf(body);
      const heading =
        code ?? (date ? dayInWords(t, dayOf(games, game), date, isPractice) : t(game.title));
      paint.panel(strip(area, 0, 92), COLOR.ink, 18);
      words(paint, heading, { size: 46, color: COLOR.gold }).draw(
        middleOf(strip(area, 0, 92), area.w - 36),
      );
      words(paint, how, { size: 21 }, 2).draw(strip(area, 104, 60));
      box.field.place(strip(area, 176, area.h - 276), 21);
    },
    buttons: (body) =>
      inRow(middleOf(strip(areaOf(body), areaOf(body).h - 82, 80), 540), [
        box.button,
        ...(recording.isWhole ? [fileButton] : []),
      ]),
  });
}
