// One seat's commands as their changes, at about a byte each. docs/sharing.md gives the format.
import { packCommand, unpackCommand, NO_PRESS } from '../../sim/command.ts';

/** A change's byte is a rank in its top three bits, and how long it lasts in the other five. */
const LENGTH_BITS = 5;
const MAX_SHORT_LENGTH = 2 ** LENGTH_BITS - 1;
/** The rank that means: not one of the commands that followed this one lately. */
const UNRANKED = 7;

/** A press lasts one tick, so its end is no change. */
const withoutPress = (bits: number): number =>
  packCommand({ ...unpackCommand(bits), press: NO_PRESS }) >>> 0;

/** What has followed each command, latest first. Writer and reader keep the same lists. */
class Habits {
  private readonly followers = new Map<number, number[]>();
  private last = 0;

  get expected(): readonly number[] {
    return this.followers.get(this.last) ?? [];
  }

  note(command: number): void {
    const others = this.expected.filter((other) => other !== command);
    this.followers.set(this.last, [command, ...others].slice(0, UNRANKED));
    this.last = withoutPress(command);
  }
}

/** Seven bits a byte, lowest first; the top bit says that more follow. */
function writeNumber(bytes: number[], value: number): void {
  let rest = value;
  for (; rest > 127; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
  bytes.push(rest);
}

/** Appends packed commands, one for each tick, to `bytes`. */
export function writeChanges(bytes: number[], commands: Uint32Array): void {
  const habits = new Habits();
  const seen = new Map<number, number>();
  for (let tick = 0, length; tick < commands.length; tick += length) {
    const command = commands[tick] ?? 0;
    const held = withoutPress(command);
    for (length = 1; commands[tick + length] === held;) length++;
    const found = habits.expected.indexOf(command);
    const rank = found < 0 ? UNRANKED : found;
    bytes.push((rank << LENGTH_BITS) | (length > MAX_SHORT_LENGTH ? 0 : length));
    if (length > MAX_SHORT_LENGTH) writeNumber(bytes, length - MAX_SHORT_LENGTH);
    if (found < 0) writeNumber(bytes, seen.get(command) ?? seen.size);
    if (!seen.has(command)) {
      seen.set(command, seen.size);
      writeNumber(bytes, command);
    }
    habits.note(command);
  }
}

/** Takes `ticks` packed commands from `bytes`. Undefined if they are not there. */
export function readChanges(bytes: Iterator<number>, ticks: number): Uint32Array | undefined {
  const commands = new Uint32Array(ticks);
  const habits = new Habits();
  const seen: number[] = [];
  // Past the end it gives NaN, which fails every check below.
  const readByte = (): number => (bytes.next().value as number | undefined) ?? NaN;

  function readNumber(): number {
    let value = 0;
    for (let worth = 1; worth < 2 ** 32; worth *= 128) {
      const byte = readByte();
      value += (byte % 128) * worth;
      if (byte < 128) return value < 2 ** 32 ? value : NaN;
    }
    return NaN;
  }

  function readUnranked(): number | undefined {
    const index = readNumber();
    if (index === seen.length) seen.push(readNumber());
    return seen[index];
  }

  for (let tick = 0, length; tick < ticks; tick += length) {
    const byte = readByte();
    const rank = byte >> LENGTH_BITS;
    length = byte % (MAX_SHORT_LENGTH + 1) || MAX_SHORT_LENGTH + readNumber();
    const command = (rank === UNRANKED ? readUnranked() : habits.expected[rank]) ?? NaN;
    if (!(tick + length <= ticks && command >= 0)) return undefined;
    commands.fill(withoutPress(command), tick, tick + length)[tick] = command;
    habits.note(command);
  }
  return commands;
}
