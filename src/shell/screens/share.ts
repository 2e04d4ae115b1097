import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Screen } from '../screen.ts';
import { writeCode, type Challenge } from '../sharing/challenge-code.ts';
import { challengeLine } from '../sharing/lines.ts';
import { words } from '../ui/decor.ts';
import { middleOf, strip } from '../ui/layout.ts';
import { ShareBox } from '../ui/share-box.ts';
import { pageScreen } from './page.ts';

const HOW =
  'Your friend chooses "Enter a code" on the menu, and plays this very run against your score.';

export function shareScreen(cabinet: Cabinet, challenge: Challenge): Screen {
  const { paint } = cabinet;
  const code = writeCode(cabinet.games, challenge);
  const box = new ShareBox(cabinet, challengeLine(challenge, code, cabinet.world.publicAddress));
  const areaOf = (body: Rect): Rect => middleOf(body, 660, 420);
  return pageScreen(cabinet, {
    name: 'share',
    heading: 'Challenge a friend',
    spoken: `Your code is ${code}. ${HOW}`,
    focus: 'share',
    enter: () => box.field.attach(),
    exit: () => box.field.remove(),
    draw(body) {
      const area = areaOf(body);
      paint.panel(strip(area, 0, 92), COLOR.ink, 18);
      words(paint, code, { size: 46, color: COLOR.gold }).draw(
        middleOf(strip(area, 0, 92), area.w - 36),
      );
      words(paint, HOW, { size: 21 }, 2).draw(strip(area, 104, 60));
      box.field.place(strip(area, 176, 144), 21);
    },
    buttons: (body) => [box.button(middleOf(strip(areaOf(body), 338, 80), 300))],
  });
}
