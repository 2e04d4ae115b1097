// A way through every screen of the shell. Words that chance decides are all tried in their place.
import { partyModeOf } from '../../src/games/setup.ts';
import { writeCode } from '../../src/shell/sharing/challenge-code.ts';
import { IDLE } from '../../src/sim/command.ts';
import { messagesOf, TRANSLATED } from './tongues.js';
import { visit } from './visitor.js';

const RUN_TICKS = 61;
/** By then a result, the standings or the podium has settled. */
const SETTLED = 300;
const NOTIFIERS =
  /shell\/(cabinet|save|input|flow|ui\/share|contests\/(work|arr|sent)|screens\/(options|controls))/;
const SENTENCE = /\.$/;

/** The game, with runs that come at once to the state that `endingOf` gives, and show nothing. */
function foreshortened(game, endingOf) {
  return {
    ...game,
    endingTicks: 1,
    createBot: () => () => IDLE,
    createView: () => ({ onEvent() {}, tick() {}, draw() {} }),
    rules: {
      ...game.rules,
      create: ({ mode }) => ({ ...endingOf(game, mode), ticksLeft: RUN_TICKS }),
      step: (state) => [state.ticksLeft--].slice(1),
      outcome: (state) => (state.ticksLeft > 0 ? undefined : game.rules.outcome(state)),
    },
  };
}

function playOut(visitor) {
  visitor.press('play');
  visitor.wait(SETTLED);
  visitor.look();
}

async function tourGame(visitor, game, endingOf) {
  const { t } = visitor;
  for (const { id: mode, tracks = [] } of game.modes) {
    await visitor.open({ game: game.id, mode });
    visitor.press('help', 'back', ...tracks.map(() => 'track'));
    if (mode === 'party') continue;
    playOut(visitor);
    if (mode !== game.modes[0].id) continue;
    const { headline, detail, figures } = game.summarise(endingOf(game, mode), t);
    const files = new RegExp(`games/${game.id}/(view/)?summary`);
    const endings = messagesOf(t, /contests\/endings/, /!$|wins$/);
    const goal = visitor.shown[visitor.shown.indexOf(figures[0][0]) - 1];
    visitor.lookInstead(detail, messagesOf(t, files, SENTENCE));
    visitor.lookInstead(headline, [...messagesOf(t, files, /!$/), ...endings]);
    visitor.lookInstead(figures[0][0], messagesOf(t, files, /^[A-Z][a-z]+( [a-z]+)?$/));
    visitor.lookInstead(
      goal,
      messagesOf(
        t,
        /contests\/(endings|scoreboard|test-drive)|runs\/ranking|medals|rules\/scoring/,
      ),
    );
    visitor.press('replay', 'back', 'challenge', 'back');
  }
}

async function tourMenu(visitor) {
  const { t } = visitor;
  await visitor.open({});
  visitor.press('credits', 'back', 'records', ...TRANSLATED.map(() => 'game'), 'entry-1', 'back');
  visitor.press('code');
  visitor.lookInstead(
    t("Type a friend's code, paste their whole message, or drop their file here."),
    messagesOf(t, /sharing\/(\w+-code|elsewhere)|runs\/packing|rules\/design-code/),
  );
  visitor.press('back', 'options', 'controls');
  TRANSLATED.forEach(() => visitor.press('game', ...visitor.ids.filter((id) => id === 'layout')));
  visitor.press('back', 'setting-speed', 'setting-reducedMotion', 'setting-picture', 'back');
  const notices = messagesOf(t, NOTIFIERS, SENTENCE);
  visitor.cabinet.ui.notify('?');
  visitor.lookInstead('?', notices);
  visitor.cabinet.ui.dismiss('?');
}

async function tourChallenge(visitor, games) {
  const [game] = games;
  const terms = { game, mode: game.modes[0].id, track: null, seed: 1, rulesVersion: 9, speed: 70 };
  await visitor.open({ code: writeCode(games, { ...terms, score: 12_345, ranked: true }) });
  playOut(visitor);
}

async function tourDaily(visitor) {
  await visitor.open({});
  visitor.press('daily');
  while (visitor.ids.includes('play')) {
    playOut(visitor);
    visitor.press('next');
  }
  if (visitor.ids.includes('calendar')) visitor.press('calendar', 'back', 'practice');
}

async function tourCup(visitor) {
  const { t } = visitor;
  await visitor.open({});
  visitor.press('party', 'cup-games', 'pick-zombie', 'pick-zombie', 'done', 'seat-4');
  visitor.type('ArrowLeft', 'ArrowRight');
  visitor.press('play');
  for (let left = TRANSLATED.filter(partyModeOf).length; left > 0; left--) {
    visitor.wait(RUN_TICKS);
    visitor.look();
    visitor.press('seat-1', 'seat-2', 'seat-3', 'seat-4');
    visitor.wait(2 * SETTLED);
    visitor.look();
    visitor.press('next');
  }
  visitor.wait(SETTLED);
  visitor.look();
  const awards = messagesOf(t, /cup-awards/);
  const { shown } = visitor;
  const [title, reason] = shown.slice(shown.findIndex((text) => awards.includes(text)));
  visitor.lookInstead(reason, awards);
  visitor.lookInstead(title, messagesOf(t, /cup-awards/, /^[^{]{1,16}$/));
}

async function tourEditor(visitor, game) {
  const { t } = visitor;
  await visitor.open({ game: game.id });
  visitor.press('game-options', 'back', 'lobby', 'back', 'editor');
  visitor.lookInstead(
    t('Drag the road to bend it, or draw a whole new loop. Then drive!'),
    messagesOf(t, /bumper-kart\/(making|editor)|editor-note/, SENTENCE),
  );
  visitor.lookInstead(t('Fence'), messagesOf(t, /editor\/actions/));
  visitor.press(...visitor.ids.filter((id) => id.startsWith('tool-')), 'theme', 'tool-shape');
  visitor.press('send', 'delete', 'back', 'tracks', 'back');
}

/** Returns the visitor, who has been everywhere. `endingOf(game, mode)` is a finished run's state. */
export async function tour(endingOf, browser) {
  const games = TRANSLATED.map((game) => foreshortened(game, endingOf));
  const visitor = await visit({ games, ...browser });
  visitor.look();
  for (const game of games) await tourGame(visitor, game, endingOf);
  visitor.press('retry', 'pause', 'options', 'back', 'resume');
  await tourChallenge(visitor, games);
  await tourDaily(visitor);
  await tourEditor(
    visitor,
    games.find(({ editor }) => editor),
  );
  await tourCup(visitor);
  await tourMenu(visitor);

  const alone = await visit({ games: [games[3]], isAlone: true, ...browser });
  alone.press('code', 'back', 'records', 'back', 'options', 'credits', 'back', 'back', 'daily');
  playOut(alone);
  alone.press('next');
  return {
    faults: [...visitor.faults, ...alone.faults],
    words: [...visitor.words, ...alone.words],
  };
}
