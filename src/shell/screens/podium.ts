import type { Translate } from '../../framework/language.ts';
import { cell, inset } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { wholeOf } from '../../framework/viewport.ts';
import { drawConfetti } from '../../games/kit/confetti.ts';
import { formatPlace } from '../../games/kit/format.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { itemAt } from '../../sim/list.ts';
import type { Podium, Standing } from '../cup.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { spokenAs } from '../sharing/wording.ts';
import { FANFARE, MENU_TUNE } from '../sounds.ts';
import { drawAwards, drawSteps, risesAt } from '../ui/cup-podium.ts';
import { words } from '../ui/decor.ts';
import { GAP, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { callOf, drawBunting, footButtons, withFoot } from '../ui/party-decor.ts';

const NOTE_HEIGHT = 26;

interface Props {
  readonly podium: Podium;
  readonly back: () => void;
}

function rowInWords(t: Translate, { awards, cupsWon }: Podium, { seat, place }: Standing): string {
  const { title, reason } = itemAt(awards, seat);
  return spokenAs(
    t('{label}: {value}', { label: formatPlace(place, t), value: seatName(seat, t) }),
    t('{label}: {value}', { label: title, value: reason }),
    t.plural('{count} cup so far', '{count} cups so far', itemAt(cupsWon, seat)),
  );
}

export function podiumScreen({ ui }: Uses<'ui'>, { podium, back }: Props): Screen {
  const { t, paint } = ui;
  const { table, main, others } = podium;
  let age = 0;

  return pageScreen(ui, {
    name: 'podium',
    heading: podium.headline,
    spoken: spokenAs(table.tieNote, ...table.rows.map((row) => rowInWords(t, podium, row))),
    focus: main.id,
    still: false,
    tune: MENU_TUNE,
    back,
    tick() {
      age++;
      const rising = table.rows.find(({ place }) => risesAt(place) === age);
      if (rising) ui.sound.play(rising.place === 1 ? FANFARE : callOf(rising.seat));
    },
    draw(body) {
      const { upright } = ui.viewport;
      const { stage } = withFoot(body, upright);
      const area = strip(stage, 0, stage.h - (table.tieNote ? NOTE_HEIGHT : 0));
      const [columns, rows] = upright ? [1, 2] : [2, 1];
      drawBunting(ui);
      if (age >= risesAt(1)) drawConfetti(paint, wholeOf(ui.viewport), ui.calm ? 0 : age, 50);
      drawSteps(ui, table, inset(cell(area, columns, rows, 0, GAP), upright ? 30 : 4, 0), age);
      drawAwards(ui, podium, cell(area, columns, rows, 1, GAP), age);
      const note = strip(stage, area.h + 4, NOTE_HEIGHT);
      words(paint, table.tieNote, { size: 19, color: COLOR.gold }).draw(note);
    },
    buttons: (body) => footButtons(ui, withFoot(body, ui.viewport.upright).foot, main, others),
  });
}
