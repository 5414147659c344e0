import { games } from '../games/index.ts';
import { playtestGame, trialOptions } from '../games/playtest.ts';
import { requireSettings } from '../games/settings.ts';
import { gameNamed } from '../node/pages.ts';
import { inEnglish } from '../node/words.ts';
import { toggle } from '../options/declare.ts';
import { asFlags, writeOptions } from '../options/read.ts';
import { flagsUnder, retellingFor, retoldEntries, toldUnder } from '../options/retelling.ts';
import { refusal } from '../text/message.ts';
import { named } from '../text/say.ts';
import { quoted } from '../text/wording.ts';
import type { Command } from './command.ts';
import { playtestText } from './playtest-text.ts';
import { withProgress } from './progress.ts';
import { show, warn } from './terminal.ts';

const options = {
  ...trialOptions,
  json: toggle({ label: 'JSON', help: 'Give the figures as JSON.' }),
};

export const command: Command = {
  usage:
    'playtest <game|FILE.md> [game options] [--games N] [--seed N] [--bots keen|random|expert] [--balance] [--minutes N] [--json]',
  options,
  gameOptions: 'rules',
  notes: [
    'Simulates games, and reports how long they last and how they end, with 95% margins of error.',
    'Balancing always uses keen players and seeds of its own, so it picks the same board here as it does for print.',
  ],
  examples: games.map(
    ({ id, balancing }) => `kitpress playtest ${id} ${balancing ? '--minutes 15 --balance' : '--games 5000 --json'}`,
  ),
  async run({ words: [name, extra], entries }) {
    const game = gameNamed(name);
    const settings = requireSettings(game, options, entries);
    if (extra !== undefined) throw refusal('playtest.one-game', { extra: quoted(extra) });
    const say = named(toldUnder(inEnglish, game, settings.options), flagsUnder(game, settings.options));
    const { report, json, messages } = playtestGame(game, settings, say, withProgress);
    for (const message of messages) warn(say(message));
    if (settings.own.json) {
      show(JSON.stringify(json));
      return 0;
    }
    const retelling = retellingFor(game, settings.options);
    const flags = asFlags(retoldEntries(writeOptions(game.ruleOptions, json.options), retelling));
    const heading = [
      say('playtest.report.heading', { title: (retelling ?? game).title, changed: flags !== '', flags }),
      say('playtest.report.trial', {
        games: json.games,
        bots: game.bots.length > 0 ? json.bots : 'none',
        seed: json.seed,
      }),
    ];
    show(playtestText(heading, report, say).trimEnd());
    return 0;
  },
};
