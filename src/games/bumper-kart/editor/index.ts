import { around, centreOf, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Problem, TrackEditor } from '../../editor.ts';
import { drawThrough } from '../../kit/camera.ts';
import type { Paint } from '../../view.ts';
import { NO_LOOP } from '../making/check.ts';
import { prove } from '../making/prove.ts';
import { readTrack } from '../making/read.ts';
import { STARTER } from '../making/surprise.ts';
import { keyOf, MARKER, readCode, tryCode, writeCode } from '../rules/design-code.ts';
import { writeFile } from '../rules/design-file.ts';
import { roadLine } from '../rules/design-lines.ts';
import { LIMITS, tidyName, Unreadable } from '../rules/design.ts';
import { WORLD } from '../rules/tuning.ts';
import { wholeTrack } from '../view/camera.ts';
import { paintGround } from '../view/ground.ts';
import { WORLD_RECT } from '../view/sites.ts';
import { KartBoard } from './board.ts';
import { draftOf } from './draft.ts';
import { drawFurniture } from './picture.ts';

function read(text: string): string | Problem | undefined {
  try {
    const design = readTrack(text);
    return design && (roadLine(design) ? writeCode(design) : NO_LOOP);
  } catch (error) {
    if (error instanceof Unreadable) return error.problem;
    throw error;
  }
}

function drawThumbnail(paint: Paint, code: string, rect: Rect): void {
  const camera = wholeTrack(rect);
  const field = around(centreOf(rect), WORLD.width * camera.scale, WORLD.height * camera.scale);
  paint.cached(`bumper-kart/thumbnail/${code}`, rect, (still) => {
    const draft = draftOf(readCode(code).design);
    if (!draft) return;
    const { course } = draft;
    still.traceBox(field, 10);
    still.ctx.clip();
    drawThrough(still, camera, { x: 0, y: 0 }, () => {
      paintGround(still, WORLD_RECT, course, { yards: [], ornaments: [] }, 0);
      drawFurniture(still, course, 0, 0);
    });
  });
  paint.traceBox(field, 10);
  paint.strokePath(COLOR.ink, 3);
}

export const EDITOR: TrackEditor = {
  starter: writeCode(STARTER),
  marker: MARKER,
  testMode: 'race',
  maxNameLength: LIMITS.name,
  maxTextLength: LIMITS.input,
  read,
  describe(code) {
    const coded = tryCode(code);
    return coded && { name: coded.design.name, key: keyOf(coded.design), isProved: !!coded.medals };
  },
  canRace(code) {
    const coded = tryCode(code);
    if (!coded || writeCode(coded.design, coded.medals) !== code) return false;
    return draftOf(coded.design)?.problems.length === 0;
  },
  rename(code, name) {
    const { design, medals } = readCode(code);
    const cut = Array.from(tidyName(name)).slice(0, LIMITS.name).join('');
    return writeCode({ ...design, name: cut.trim() }, medals);
  },
  toFile: (code) => writeFile(readCode(code).design),
  prove: (code) => prove(readCode(code).design),
  drawThumbnail,
  open: (bench, code) => new KartBoard(bench, code),
};
