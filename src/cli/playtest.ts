import { games, requireGame } from '../games/index.ts';
import { requireSettings } from '../games/settings.ts';
import { toggle } from '../options/declare.ts';
import { writeOptions } from '../options/read.ts';
import { counted, quoted, Refusal } from '../options/refusal.ts';
import { figuresOf } from '../play/figures.ts';
import { playtest, playtestOptions } from '../play/playtest.ts';
import { tune, tuningOptions } from '../play/tune.ts';
import type { Command } from './command.ts';
import { playtestText } from './playtest-text.ts';
import { withProgress } from './progress.ts';

const options = {
  ...playtestOptions,
  ...tuningOptions,
  json: toggle({ label: 'JSON', help: 'Give the figures as JSON.' }),
};

export const command: Command = {
  usage:
    'playtest <game> [game options] [--games N] [--seed N] [--bots keen|random] [--balance] [--minutes N] [--json]',
  options,
  gameOptions: 'rules',
  notes: [
    'Simulates games, and reports how long they last and how they end, with 95% margins of error.',
    'Balancing always uses keen players and seeds of its own, so it picks the same board here as it does for print.',
  ],
  examples: games.map(
    ({ id, play }) => `kitpress playtest ${id} ${play.balancing ? '--minutes 15 --balance' : '--games 5000 --json'}`,
  ),
  async run({ words: [name, extra], entries }) {
    const game = requireGame(name);
    const { options: asked, given, own } = requireSettings(game, options, entries);
    if (extra !== undefined) throw new Refusal(`A playtest takes one game and its flags; leave out ${quoted(extra)}.`);
    const tuned = withProgress('Searching', tune(game.play, asked, given, own));
    for (const message of tuned.messages) process.stderr.write(`${message}\n`);
    const report = withProgress('Playing', playtest(game.play, tuned.options, own));
    const rules = Object.fromEntries(Object.keys(game.ruleOptions).map((key) => [key, tuned.options[key]]));
    if (own.json) {
      const balance = own.balance ? { balanced: tuned.misses.length === 0, missedAims: tuned.misses } : {};
      process.stdout.write(`${JSON.stringify({ ...figuresOf(rules, own, report), ...balance })}\n`);
      return 0;
    }
    const flags = writeOptions(game.ruleOptions, rules).map(([flag, value]) => `--${flag} ${value}`);
    const heading = [
      `${game.title}, with ${flags.join(' ') || 'the default options'}`,
      `${counted(own.games, 'simulated game')}, ${own.bots} players, seed ${own.seed}`,
    ];
    process.stdout.write(playtestText(heading, game.play, report));
    return 0;
  },
};
