import { describe, expect, test } from 'vitest';
import { PAD } from '../../../src/framework/input/pad-buttons.ts';
import { pauseScreen } from '../../../src/shell/screens/pause.ts';
import { openRoom, quickGame } from './room.js';

const ARROWS = ['ArrowLeft', 'ArrowRight'];
const KART = { address: { game: 'bumper-kart', mode: 'race', seed: '1' } };
const quick = () => ({ games: [quickGame('tag')], address: { game: 'tag' } });

async function inLobby(place = quick()) {
  const room = await openRoom(place);
  room.click('lobby');
  return room;
}

describe('joining', () => {
  test('trying the arrow keys changes no saved choice, and Enter still starts', async () => {
    const room = await inLobby(KART);
    const before = JSON.stringify(room.store.save);
    room.press(ARROWS);
    for (const way of ['Up', 'Down', 'Left', 'Right'])
      for (const next of ['Left', 'Left', 'Right', 'Down'])
        room.press(`Arrow${way}`, `Arrow${next}`);
    expect(JSON.stringify(room.store.save)).toBe(before);
    room.press(ARROWS, 'Enter');
    expect(room.run.setup.seats).toEqual(['regular', 'player', 'regular', 'regular']);
  });

  test.each([
    ['a tap', (room) => room.tap('seat-3'), [2]],
    ['a click', (room) => room.click('seat-3'), [2]],
    ['the arrow player tries Up', (room) => room.press(ARROWS, 'ArrowUp'), [1]],
    ['a stray arrow and a join', (room) => room.press('ArrowUp', 'KeyT'), [3]],
  ])('Enter starts after %s', async (_, act, people) => {
    const room = await inLobby();
    act(room);
    room.press('Enter');
    const { seats } = room.run.setup;
    expect(seats.flatMap((who, seat) => (who === 'player' ? [seat] : []))).toEqual(people);
  });

  test('pressing a taken seat frees it, and a pad that presses a free one moves there', async () => {
    const room = await openRoom(quick());
    room.tap('lobby');
    room.press('KeyI');
    expect(room.seats).toEqual(['Touch', 'Bot', 'Keyboard', 'Bot']);
    room.tap('seat-1');
    room.click('seat-3');
    expect(room.seats).toEqual(['Bot', 'Bot', 'Bot', 'Bot']);
    room.pressPad(0, PAD.south, PAD.up, PAD.south, PAD.south);
    expect(room.seats).toEqual(['Bot', 'Bot', 'Gamepad 1', 'Bot']);
  });

  test('the mouse seats nobody, four pads all get in, and a fifth is told why not', async () => {
    const room = await inLobby();
    expect(room.seats).toEqual(['Bot', 'Bot', 'Bot', 'Bot']);
    for (const pad of [0, 1, 2, 3, 4]) room.pressPad(pad, PAD.south);
    expect(room.seats).toEqual(['Gamepad 1', 'Gamepad 2', 'Gamepad 3', 'Gamepad 4']);
    expect(room.notices).toEqual(['Every seat is taken. Press a seat to free it.']);
  });

  test("a third finger, and the keys of a pad's seat, are refused aloud", async () => {
    const room = await inLobby();
    room.pressPad(0, PAD.south);
    room.tap('seat-2', 'seat-3', 'seat-4');
    room.press('KeyW');
    expect(room.seats).toEqual(['Gamepad 1', 'Touch', 'Touch', 'Bot']);
    expect(room.notices.join()).toMatch(/Two can share the touch screen.*Fox is taken/);
  });

  test('a second A starts nothing, B frees only that seat, and Start starts', async () => {
    const room = await inLobby();
    room.press('KeyW');
    room.pressPad(0, PAD.south, PAD.south, PAD.south);
    room.pressPad(1, PAD.south, PAD.east, PAD.east);
    expect(room.seats).toEqual(['Keyboard', 'Gamepad 1', 'Bot', 'Bot']);
    room.pressPad(0, PAD.start);
    expect(room.screen.name).toBe('play');
  });

  test('a pad alone can choose the bots, and leave', async () => {
    const room = await inLobby();
    room.pressPad(0, PAD.south, PAD.left, PAD.left, PAD.south);
    expect(room.labelOf('option-bots')).toBe('Bot skill: Expert');
    room.pressPad(0, PAD.east, PAD.east);
    expect(room.screen.name).toBe('title');
  });

  test('a pad that drops out of the lobby is named, and returns to the seat that it had', async () => {
    const room = await inLobby();
    for (const pad of [0, 1]) room.pressPad(pad, PAD.south);
    room.pressPad(0, PAD.east);
    room.pad(1, null);
    room.pressPad(3, PAD.south);
    expect(room.seats).toEqual(['Bot', 'Gamepad 4', 'Bot', 'Bot']);
    expect(room.notices.join()).toMatch(/Raccoon's gamepad is unplugged/);
  });
});

describe('a seated party', () => {
  test('is who Play is for, and says so; one person can still play alone', async () => {
    const room = await inLobby();
    room.press('KeyW', 'KeyI', 'Escape');
    expect(room.labelOf('play')).toBe('2 players');
    room.click('play');
    expect(room.run.setup.seats).toEqual(['player', 'regular', 'player', 'regular']);
    room.click('pause', 'menu', 'game-tag', 'alone');
    expect(room.run.setup.seats).toEqual(['player', 'regular', 'regular', 'regular']);
    room.click('pause', 'menu', 'party');
    expect(room.seats).toEqual(['Keyboard', 'Bot', 'Keyboard', 'Bot']);
  });

  test("sees its own keys on the title, and not a lone player's", async () => {
    const room = await inLobby();
    room.press('KeyW', 'KeyI', 'Escape');
    expect(room.read()).toMatch(/W A S D I J K L/);
  });

  test('is told when a mode is for one', async () => {
    const room = await inLobby(KART);
    room.press('KeyW', 'KeyI', 'Escape');
    room.click('mode-time-trial');
    expect(room.labelOf('play')).toBe('Play alone');
  });

  test('cannot dismiss the result by steering on', async () => {
    const room = await inLobby();
    room.press('KeyW', ARROWS);
    room.pressPad(0, PAD.south);
    room.tap('seat-4', 'play');
    room.wait(95);
    for (let turn = 0; turn < 12; turn++) {
      room.press('KeyA', 'KeyD');
      room.pressPad(0, PAD.south, PAD.east);
      room.tap('retry');
      room.wait(20);
      expect(room.screen.name).toBe('result');
    }
    room.wait(40);
    room.press('KeyA');
    expect(room.screen.name).toBe('result');
    room.pressPad(0, PAD.south);
    expect(room.screen.name).toBe('play');
  });
});

describe('one person from the lobby', () => {
  test('plays in seat 3 with the keys shown there, and is resumed there', async () => {
    const room = await inLobby();
    room.press('KeyI');
    room.click('play');
    room.press('KeyJ');
    room.wait(5);
    room.click('pause', 'menu', 'game-tag', 'resume-run', 'resume');
    room.wait(50);
    room.press('ArrowLeft');
    room.wait(5);
    expect(room.run.state.steered).toEqual([0, 0, 254, 0]);
  });

  test('against other bots sets no record, and leaves no run that would replay differently', async () => {
    const room = await inLobby();
    room.click('option-bots', 'play');
    expect(room.run.setup.seats).toEqual(['player', 'expert', 'expert', 'expert']);
    room.wait(70);
    expect(room.store.runs.unfinishedRun('free/tag/')).toBeUndefined();
    room.wait(70);
    expect([room.screen.name, room.labelOf('challenge')]).toEqual(['result', undefined]);
    const kept = JSON.stringify(room.store.runs.export());
    room.click('same-seed');
    expect([room.store.save.records, JSON.stringify(room.store.runs.export())]).toEqual([{}, kept]);
  });
});

describe('a pad that drops out of a run', () => {
  async function racing(...models) {
    const room = await inLobby();
    models.forEach((model, pad) => {
      room.pad(pad, [], model);
      room.pressPad(pad, PAD.south);
    });
    room.click('play');
    return room;
  }

  /** Resumes, and gives the seats that this pad then steers. */
  function steeredBy(room, pad) {
    room.click('resume');
    room.wait(50);
    room.pressPad(pad, PAD.left);
    room.wait(2);
    return room.run.state.steered.flatMap((amount, seat) => (amount > 0 ? [seat] : []));
  }

  test('pauses, is named, and has its own seat again under another index', async () => {
    const room = await racing('Pad', 'Pad');
    room.pad(1, null);
    expect(room.screen.name).toBe('paused');
    room.pressPad(3, PAD.west);
    expect(room.notices).toEqual([
      "Raccoon's gamepad is unplugged. Raccoon, press a button to come back.",
      'Raccoon is back.',
    ]);
    expect(steeredBy(room, 3)).toEqual([1]);
  });

  test('is named by the pause for as long as it is away', async () => {
    const { ui } = await openRoom(quick());
    const source = { device: 'pad', pad: undefined };
    const pause = pauseScreen({ ui }, { party: new Map([[2, source]]) });
    pause.draw();
    expect(ui.texts.join(' ')).toMatch(/Waiting for Duck/);
    source.pad = 1;
    ui.texts.length = 0;
    pause.draw();
    expect(ui.texts).toEqual(['Paused']);
  });

  test('stays paused while the others play on, until one of them means to resume', async () => {
    const room = await racing('Pad', 'Pad');
    room.pad(1, null);
    for (let turn = 0; turn < 6; turn++) {
      room.pressPad(0, PAD.south, PAD.down, PAD.south, PAD.east);
      room.wait(20);
      expect(room.screen.name).toBe('paused');
    }
    room.wait(20);
    room.pressPad(0, PAD.south);
    expect(room.screen.name).toBe('play');
  });

  test("is known by its model when it comes back under another's index", async () => {
    const room = await racing('Red pad', 'Blue pad');
    for (const pad of [0, 1]) room.pad(pad, null);
    room.pad(0, [], 'Blue pad');
    room.pressPad(0, PAD.west);
    expect(steeredBy(room, 0)).toEqual([1]);
  });

  test('is called back by name where two of one model have gone', async () => {
    const room = await racing('Pad', 'Pad');
    for (const pad of [0, 1]) room.pad(pad, null);
    expect(room.notices.at(-1)).toMatch(/Fox, press a button/);
    room.pressPad(1, PAD.west);
    expect(room.notices.at(-1)).toBe('Fox is back. Raccoon, press a button on your gamepad.');
    expect(steeredBy(room, 1)).toEqual([0]);
  });
});

test('the coming run is drawn once beforehand, as it is seated, and is not heard', async () => {
  const drawn = [];
  const createView = (stage, { seats }) => {
    stage.announce('Go!');
    return { draw: () => drawn.push([stage.role, stage.touchSeats, seats.indexOf('player')]) };
  };
  const room = await inLobby({ ...quick(), games: [{ ...quickGame('tag'), createView }] });
  room.tap('seat-3');
  room.wait(120);
  expect(drawn).toEqual([['play', [2], 2]]);
  expect(room.ui.announced).not.toContain('Go!');
});
