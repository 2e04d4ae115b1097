import { parseArgs } from 'node:util';
import { runCommand } from './command-line.ts';
import { writeGame } from './new-game/write.ts';

const USAGE = `Usage: npm run new-game -- ID
Writes a small game that already plays, and puts it on the menu. An id is like space-cats.
docs/making-a-game.md goes on from there.`;

await runCommand(USAGE, async () => {
  const [id, ...more] = parseArgs({ allowPositionals: true }).positionals;
  if (id === undefined || more.length > 0) {
    throw new Error('Give one id, without spaces: npm run new-game -- space-cats');
  }
  const places = await writeGame('.', id);
  console.log(`Wrote ${places.join(', ')}, and listed the game.
Run npm start, and add ?game=${id} to its address. docs/making-a-game.md goes on from there.`);
});
