import type { Translate } from '../../framework/language.ts';
import { COLOR } from '../../framework/theme.ts';
import { wholeOf } from '../../framework/viewport.ts';
import { drawConfetti } from '../../games/kit/confetti.ts';
import { formatPlace } from '../../games/kit/format.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { SEATS } from '../../games/kit/seats.ts';
import { itemAt } from '../../sim/list.ts';
import type { Standing, Table } from '../cup.ts';
import { isAnyKey } from '../input/press.ts';
import type { Report } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { spokenAs } from '../sharing/wording.ts';
import { MEDAL, MENU_TUNE } from '../sounds.ts';
import { drawStandings, pointsShown, SORTED_AT } from '../ui/cup-standings.ts';
import { words } from '../ui/decor.ts';
import { middleOf, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { drawBunting, footButtons, POINT, withFoot } from '../ui/party-decor.ts';

interface Props {
  readonly table: Table;
  readonly report: Report;
  readonly back: () => void;
}

function rowInWords(t: Translate, { seat, place, points }: Standing): string {
  const values = { place: formatPlace(place, t), name: seatName(seat, t) };
  return t.plural(
    '{place}, {name}, {count} point',
    '{place}, {name}, {count} points',
    points,
    values,
  );
}

/** By seat, in the game's own terms. A party's result has a figure under each seat's name. */
function roundScores(t: Translate, { summary }: Report): (string | undefined)[] {
  return SEATS.map(
    (_, seat) => summary.figures.find(([label]) => label.includes(seatName(seat, t)))?.[1],
  );
}

/** The cup after a round. */
export function standingsScreen({ ui }: Uses<'ui'>, { table, report, back }: Props): Screen {
  const { t, paint } = ui;
  const { headline, detail } = report.summary;
  const count = { round: itemAt(table.rows, 0).roundPlaces.length, rounds: table.games.length };
  const game = t(itemAt(table.games, count.round - 1).title);
  const news = t('{label}: {value}', { label: game, value: spokenAs(headline, detail) });
  const note = spokenAs(table.tieNote, report.goal);
  const sheet = { ...table, scores: roundScores(t, report) };
  let age = 0;

  return pageScreen(ui, {
    name: 'standings',
    heading: t('After round {round} of {rounds}', count),
    spoken: spokenAs(news, ...table.rows.map((row) => rowInWords(t, row)), note),
    focus: report.main.id,
    still: false,
    tune: MENU_TUNE,
    back,
    onPress(press) {
      const isStart = press.device === 'pad' && isAnyKey(press);
      if (isStart) report.main.choose();
      return isStart;
    },
    tick() {
      age++;
      const isCounting = table.rows.some(
        (row) => pointsShown(row, age) > pointsShown(row, age - 1),
      );
      if (isCounting) ui.sound.play(POINT, { pitch: 0.7 + age / 100 });
      if (age === SORTED_AT) ui.sound.play(MEDAL);
    },
    draw(body) {
      const { stage } = withFoot(body, ui.viewport.upright);
      const line = ui.viewport.upright ? 60 : 32;
      const rows = strip(stage, line, stage.h - 2 * line + 6);
      drawBunting(ui);
      if (report.isGood && !ui.calm) drawConfetti(paint, wholeOf(ui.viewport), age, 24);
      words(paint, news, { size: 21 }, 2).draw(strip(stage, -8, line));
      drawStandings(ui, sheet, middleOf(rows, 720), age);
      if (age < SORTED_AT) return;
      words(paint, note, { size: 19, color: COLOR.gold }, 2).draw(
        strip(stage, stage.h - line + 4, line),
      );
    },
    buttons(body) {
      const { foot } = withFoot(body, ui.viewport.upright);
      return footButtons(ui, middleOf(foot, 720), report.main, report.others);
    },
  });
}
