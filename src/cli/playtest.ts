import { games, requireGame } from '../games/index.ts';
import { playtestGame, trialOptions } from '../games/playtest.ts';
import { requireSettings } from '../games/settings.ts';
import { toggle } from '../options/declare.ts';
import { writeOptions } from '../options/read.ts';
import { counted, quoted, Refusal } from '../options/refusal.ts';
import type { Command } from './command.ts';
import { playtestText } from './playtest-text.ts';
import { withProgress } from './progress.ts';

const options = {
  ...trialOptions,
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
    const settings = requireSettings(game, options, entries);
    if (extra !== undefined) throw new Refusal(`A playtest takes one game and its flags; leave out ${quoted(extra)}.`);
    const { report, figures, messages } = playtestGame(game, settings, withProgress);
    for (const message of messages) process.stderr.write(`${message}\n`);
    if (settings.own.json) {
      process.stdout.write(`${JSON.stringify(figures)}\n`);
      return 0;
    }
    const flags = writeOptions(game.ruleOptions, figures.options).map(([flag, value]) => `--${flag} ${value}`);
    const heading = [
      `${game.title}, with ${flags.join(' ') || 'the default options'}`,
      `${counted(figures.games, 'simulated game')}, ${figures.bots} players, seed ${figures.seed}`,
    ];
    process.stdout.write(playtestText(heading, game.play, report));
    return 0;
  },
};
