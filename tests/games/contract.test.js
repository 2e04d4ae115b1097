// What the shell relies on, checked for every listed game and mode. A game is not asked for the
// parts that it leaves out, and is held to the collection's own standards only once it is released.
import { describe, expect, test } from 'vitest';
import { HOVER } from '../../examples/smallest.ts';
import { STAR_CATCHER } from '../../examples/star-catcher.ts';
import TRANSLATED from '../../locales/games.json';
import { isReleased } from '../../scripts/golden/files.ts';
import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { barsOf, readTune } from '../../src/framework/audio/tune.ts';
import { measureViewport } from '../../src/framework/viewport.ts';
import { hasBot, hasDaily, hasMedals } from '../../src/games/absent.ts';
import { GAMES } from '../../src/games/list.ts';
import { Recording } from '../../src/games/recording.ts';
import { Run, withBots } from '../../src/games/run.ts';
import { controlsOf, createDailySetup, createSetup, medalsOf } from '../../src/games/setup.ts';
import { trimmed } from '../../src/shell/input/seat.ts';
import { IDLE } from '../../src/sim/command.ts';
import { hashState } from '../../src/sim/hash.ts';
import { chance, createRandom, nextInt } from '../../src/sim/random.ts';
import { seconds } from '../../src/sim/time.ts';
import { BRANDS } from '../support/brands.js';
import { fakeStage } from '../support/fake-stage.js';
import { staleAnnouncements } from './contract/mid-run.js';
import { pictureFaults } from './contract/pictures.js';
import { seatFaults } from './contract/seats.js';
import { advance, PHONES } from './contract/support.js';
import { touchFaults, touchLayoutFaults } from './contract/touch.js';
import { untranslated } from './contract/words.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function randomDriver({ actions }, seed) {
  const random = createRandom(seed, 'monkey');
  const count = actions.length;
  const commands = [];
  return (seat) => {
    if (chance(random, 0.1)) {
      commands[seat] = {
        held: nextInt(random, 1 << count),
        press: nextInt(random, count + 1) - 1,
        x: nextInt(random, 255) - 127,
        y: nextInt(random, 255) - 127,
      };
    }
    return commands[seat] ?? IDLE;
  };
}

test('games have ids of their own', () => {
  expect(new Set(GAMES.map(({ id }) => id)).size).toBe(GAMES.length);
});

describe.each([...GAMES, STAR_CATCHER, HOVER])('$id', (game) => {
  const released = isReleased(game);
  const isTranslated = TRANSLATED.includes(game.id) || game === STAR_CATCHER;

  test('its tune can be read', () => {
    expect(readTune(game.tune).stepSeconds).toBeGreaterThan(0);
  });

  test.runIf(released)(
    'its tune has melody, bass and drums, in 16 or more bars of one length',
    () => {
      const lines = [game.tune.drums, ...game.tune.parts.map(({ notes }) => notes)].map(barsOf);
      const bars = Math.max(...lines.map((line) => line.length));
      expect(lines.length).toBeGreaterThanOrEqual(3);
      expect(bars).toBeGreaterThanOrEqual(16);
      expect(new Set(lines.flat().map((bar) => bar.length)).size).toBe(1);
      for (const line of lines) expect(bars % line.length).toBe(0);
      expect(readTune(game.tune).steps).toHaveLength(bars * lines[0][0].length);
    },
  );

  test('it fits a recording, a challenge code and the help screen', () => {
    const most = (count) => Math.max(...game.modes.map(count));
    expect(most(({ id }) => controlsOf(game, id).actions.length)).toBeLessThanOrEqual(12);
    expect(GAMES.indexOf(game)).toBeLessThan(16);
    expect(game.rulesVersion).toBeLessThan(64);
    expect(
      Math.max(
        game.modes.length,
        most(({ tracks }) => tracks?.length ?? 0),
      ),
    ).toBeLessThanOrEqual(8);
    expect(most(({ tips }) => tips.length)).toBeLessThanOrEqual(5);
  });

  test('its pictures show something', () => {
    expect(pictureFaults(game)).toEqual([]);
  });

  test.runIf(hasDaily(game))('its daily round ends in time with a whole score', () => {
    const setup = createDailySetup(game, 20261225);
    const { limitTicks, medals } = game.daily;
    const run = new Run(game, setup, withBots(game, setup, 'regular'), limitTicks);
    const { score } = advance(run, limitTicks).outcome;
    expect(setup.mode).toBe(game.daily.mode);
    expect(setup.seats.length === 1 || hasBot(game), 'a bot for its other seats').toBe(true);
    expect(Number.isInteger(score) && score >= 0).toBe(true);
    expect(medals[0] < medals[1] && medals[1] < medals[2]).toBe(true);
  });

  describe.each(game.modes)('$id', (mode) => {
    const controls = controlsOf(game, mode.id);
    const setupFor = (seed) => createSetup(game, { seed, mode: mode.id });
    const botRun = (seed, skill = 'regular') =>
      new Run(game, setupFor(seed), withBots(game, setupFor(seed), skill));

    test('its controls name only its own actions, and no key twice', () => {
      const { actions, diagram, seatKeys = [] } = controls;
      const ids = actions.map(({ id }) => id);
      expect(ids).toEqual(expect.arrayContaining(diagram.flat().filter(Boolean)));
      for (const keys of [actions.flatMap((action) => action.keys), seatKeys.flat()]) {
        expect(new Set(keys).size).toBe(keys.length);
      }
      for (const keys of seatKeys) expect(keys).toHaveLength(actions.length);
    });

    test("its actions have pad buttons of their own, and leave the shell's keys free", () => {
      const { actions } = controls;
      const buttons = actions.flatMap(({ pad }) => pad);
      const inputs = [...buttons, ...actions.flatMap(({ keys }) => keys)];
      expect(new Set(buttons).size).toBe(buttons.length);
      expect(actions.filter(({ keys, pad }) => keys.length === 0 || pad.length === 0)).toEqual([]);
      expect(
        ['KeyP', 'KeyH', 'KeyM', 'Escape', PAD.start].filter((one) => inputs.includes(one)),
      ).toEqual([]);
    });

    test.runIf(hasMedals(mode))('each medal is harder than the one before', () => {
      const sign = mode.ranking.better === 'higher' ? 1 : -1;
      for (const { id } of mode.tracks ?? [{ id: null }]) {
        const [bronze, silver, gold] = medalsOf(mode, id).map((score) => score * sign);
        expect(bronze < silver && silver < gold).toBe(true);
      }
    });

    test.runIf(released)('another seed gives another run', () => {
      const early = (seed) => hashState(advance(botRun(seed), seconds(10)).state);
      expect(early(8)).not.toBe(early(7));
    });

    test('a run ends, and its recording replays to the same outcome and state', () => {
      const setup = setupFor(7);
      const recording = new Recording(setup);
      const player = hasBot(game) ? 'regular' : randomDriver(controls, 7);
      const run = new Run(game, setup, recording.record(withBots(game, setup, player)));
      advance(run, seconds(1200));
      const replay = advance(new Run(game, setup, recording.play), run.tick);
      expect(
        run.outcome,
        'an outcome within 20 minutes, by the bot or by random commands',
      ).toBeDefined();
      expect(Number.isInteger(run.outcome.score), 'a whole score').toBe(true);
      expect(replay.outcome).toEqual(run.outcome);
      expect(hashState(replay.state)).toBe(hashState(run.state));
      expect(game.summarise(run.state).headline).not.toBe('');
      expect(game.summarise(run.state).figures.length).toBeLessThanOrEqual(4);
      const picture = game.summarise(run.state).picture ?? (run.outcome.won ? 'won' : 'lost');
      expect(pictureFaults(game, [picture], run.state)).toEqual([]);
    });

    test.runIf(mode.seats > 1 && !released)("the score and the win are a person's own", () => {
      expect(seatFaults(game, mode, () => randomDriver(controls, 7))).toEqual([]);
    });

    test('the rules do not read what the controls say they ignore', () => {
      const [whole, cut] = [(command) => command, (command) => trimmed(command, controls)].map(
        (keep) => {
          const driver = randomDriver(controls, 1);
          const run = new Run(game, setupFor(1), (seat) => keep(driver(seat)));
          return hashState(advance(run, seconds(15)).state);
        },
      );
      expect(cut).toBe(whole);
    });

    test('state survives JSON', () => {
      const [kept, copied] = [botRun(3), botRun(3)];
      for (let second = 1; second <= 30; second++) {
        advance(kept, seconds(second));
        advance(copied, seconds(second)).state = throughJson(copied.state);
      }
      expect(hashState(copied.state)).toBe(hashState(kept.state));
    });

    test.each([1, 2, 3, 4, 5])('random commands give no error and no NaN (seed %i)', (seed) => {
      const run = advance(new Run(game, setupFor(seed), randomDriver(controls, seed)), seconds(40));
      const unfit = [];
      JSON.stringify([run.state, run.score], (key, value) => {
        if (typeof value === 'number' && !Number.isFinite(value)) unfit.push(key);
        return value;
      });
      expect(unfit).toEqual([]);
    });

    let undrawn;
    test.each([
      ['play', PHONES[0]],
      ['replay', PHONES[1]],
      ['attract', measureViewport(170, 230, 1)],
    ])('drawing changes nothing (%s)', (role, viewport) => {
      const [run, ghost] = [botRun(5, 'novice'), botRun(5, 'expert')];
      const stage = fakeStage({ role, viewport });
      const view = game.createView(stage, run.setup, run.state);
      view.draw(run.state, 0);
      advance(run, seconds(45), (events) => {
        if (mode.ghost) ghost.step();
        for (const event of events) view.onEvent(event, run.state);
        view.tick(run.state, mode.ghost && !ghost.outcome ? ghost.state : undefined);
        if (run.tick % 20 === 0) view.draw(run.state, 0.5);
      });
      for (let tick = 0; tick < game.endingTicks; tick += 1) view.tick(run.state);
      view.draw(run.state, 1);
      undrawn ??= hashState(advance(botRun(5, 'novice'), run.tick).state);
      expect(hashState(run.state)).toBe(undrawn);
      expect(stage.paint.ctx.depth).toBe(0);
    });

    test.runIf(isTranslated)(
      'every word that it draws, announces or sums up with is translated',
      () => {
        expect(untranslated(game, mode.id).filter((text) => !BRANDS.includes(text))).toEqual([]);
      },
    );

    test('a view that joins in mid-run announces nothing stale', () => {
      expect(staleAnnouncements(game, mode.id)).toEqual([]);
    });

    test('it can be played by touch', () => {
      expect(touchFaults(game, mode.id)).toEqual([]);
    });

    test('touch controls are there, large, on screen and clear of the corners', () => {
      expect(touchLayoutFaults(game, mode.id)).toEqual([]);
    });
  });
});
