import { library } from './library.ts';
import { alone, ms } from './table.ts';
import { race, run } from './timing.ts';

const GAMES = 200_000;

export async function playing(): Promise<void> {
  const { time = Number.NaN } = await race({ time: () => library.playtest('axe-man', { games: GAMES }) }, 5);
  const rate = Math.round(GAMES / time) * 1000;
  alone('Playtest, 30 spaces, 4 keen players', `${rate.toLocaleString('en')} games/s`);

  const page = 'content/starters/times-tables.md';
  const { quiz = Number.NaN } = await race({ quiz: () => library.playtest(page, { games: GAMES }) }, 5);
  const races = Math.round(GAMES / quiz) * 1000;
  alone('Playtest, race page of 30 spaces with cards, 4 players', `${races.toLocaleString('en')} games/s`);
  const chase = 'scripts/bench/chase.md';
  const trial = { games: 5 * GAMES, bots: 'random' };
  const { chased = Number.NaN } = await race({ chased: () => library.playtest(chase, trial) }, 3);
  const chases = Math.round(trial.games / chased) * 1000;
  alone('Playtest, race page of 30 spaces with a chaser, 4 random players', `${chases.toLocaleString('en')} games/s`);
  const snakes = 'content/starters/snakes-and-ladders.md';
  const pages = await race(
    {
      'Check a race page of 100 spaces and 19 links': () => library.checkPage(snakes),
      'Check it and print its board': () => library.makePdf(snakes, { parts: 'board' }),
    },
    5,
  );
  for (const [work, taken] of Object.entries(pages)) alone(work, ms(taken));

  const balance = (length: number, players: number) => (): string =>
    run([
      process.execPath,
      'lib/cli.js',
      ...`playtest axe-man --balance --games 1 --length ${length} --players ${players}`.split(' '),
    ]);
  const boards = [12, 30, 38, 45, 60].flatMap((length) =>
    [2, 3, 4, 8].map((players) => [`${length} spaces, ${players} players`, balance(length, players)]),
  );
  const times = Object.entries(await race(Object.fromEntries(boards), 1)) as [string, number][];
  const [board, slowest] = times.reduce((a, b) => (b[1] > a[1] ? b : a));
  alone(`Balance, whole process: slowest of ${times.length} boards (${board})`, ms(slowest));

  const solving = (game: string) => (): string =>
    run([process.execPath, 'lib/cli.js', ...`playtest ${game} --bots expert --games 1`.split(' ')]);
  const solved = await race({ footsteps: solving('footsteps'), egyptian: solving('egyptian') }, 3);
  for (const [game, time] of Object.entries(solved)) alone(`Solving ${game} for the expert, whole process`, ms(time));
}
