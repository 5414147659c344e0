import { changesBetween, type GameVersion } from '../games/declared-design.ts';
import type { Game } from '../games/game.ts';
import { games } from '../games/index.ts';
import { playtestGame, trialOptions } from '../games/playtest.ts';
import { type GameSettings, requireSettings } from '../games/settings.ts';
import { playableNamed } from '../node/pages.ts';
import { inEnglish } from '../node/words.ts';
import { about, toggle, type ValuesOf } from '../options/declare.ts';
import { asFlags, type Entry, writeOptions } from '../options/read.ts';
import { flagsUnder, retellingFor, retoldEntries, toldUnder } from '../options/retelling.ts';
import { compare } from '../playtest/compare.ts';
import type { PlaytestJson } from '../playtest/playtest.ts';
import type { Report } from '../playtest/report.ts';
import { type Scope, scopeJson } from '../rulebook/check/scope.ts';
import { refusal } from '../text/message.ts';
import { named, type Say } from '../text/say.ts';
import { quoted } from '../text/wording.ts';
import type { Command } from './command.ts';
import { comparisonText, playtestText } from './playtest-text.ts';
import { withProgress } from './progress.ts';
import { show, warn } from './terminal.ts';

const options = {
  ...trialOptions,
  json: toggle({ ...about('playtest.option.json') }),
};

/** A game with the settings that it is to be played under. */
interface Version {
  /** As it was typed. */
  name: string;
  game: Game;
  settings: GameSettings<ValuesOf<typeof options>>;
  say: Say;
  scope: Scope | undefined;
}

interface Played extends Version {
  report: Report;
  json: PlaytestJson;
  /** Its title and options. */
  heading: string;
}

function versionNamed(name: string | undefined, entries: readonly Entry[]): Version {
  const { game, scope } = playableNamed(name);
  const settings = requireSettings(game, options, entries);
  const say = named(toldUnder(inEnglish, game, settings.options), flagsUnder(game, settings.options));
  return { name: name ?? game.id, game, settings, say, scope };
}

function played(version: Version): Played {
  const { game, settings, say } = version;
  const { report, json, messages } = playtestGame(game, settings, say, withProgress);
  for (const message of messages) warn(say(message));
  const retelling = retellingFor(game, settings.options);
  const flags = asFlags(retoldEntries(writeOptions(game.ruleOptions, json.options), retelling));
  const heading = say('playtest.report.heading', { title: (retelling ?? game).title, changed: flags !== '', flags });
  return { ...version, report, json, heading };
}

function trialLine({ game, json: { games, bots, seed }, say }: Played): string {
  return say('playtest.report.trial', { games, bots: game.bots.length > 0 ? bots : 'none', seed });
}

function jsonOf({ json, scope, say }: Played): object {
  return { ...json, ...scopeJson(scope, say) };
}

function scopeLines({ scope, say }: Played): string[] {
  return scope ? [say(scope.note)] : [];
}

function reporting(version: Played): string {
  const { settings, report, heading, say } = version;
  return settings.own.json
    ? JSON.stringify(jsonOf(version))
    : playtestText([heading, trialLine(version), ...scopeLines(version)], report, say);
}

function asPlayed({ game, settings }: Played): GameVersion {
  return { declaration: game.declaration, options: settings.options };
}

function comparing(first: Played, second: Played): string {
  const { say } = second;
  const comparison = compare(first.report, second.report);
  const changes = changesBetween(asPlayed(first), asPlayed(second)).map((change) => say(change));
  if (first.settings.own.json) {
    return JSON.stringify({
      versions: [first, second].map(jsonOf),
      changes,
      summary: comparison.findings.map((finding) => say(finding)).join(' '),
      differences: comparison.rows.filter(({ differs }) => differs).map(({ key }) => key),
    });
  }
  const heading = [
    say('playtest.compare.first-is', { file: first.name, heading: first.heading }),
    ...scopeLines(first),
    say('playtest.compare.second-is', { file: second.name, heading: second.heading }),
    ...scopeLines(second),
    trialLine(first.game.bots.length > 0 ? first : second),
  ];
  return comparisonText(heading, changes, comparison, say);
}

export const command: Command = {
  usage:
    'playtest <game|FILE.md> [<game|FILE.md>] [game options] [--games N] [--seed N] [--bots keen|random|expert] [--balance] [--minutes N] [--json]',
  options,
  gameOptions: 'rules',
  notes: [
    'Simulates games, and reports how long they last and how they end, with 95% margins of error.',
    'Given two games or race pages, it plays both with the same flags, and says which rules differ, and what differs beyond chance.',
    'Balancing always uses keen players and seeds of its own, so it picks the same board here as it does for print.',
  ],
  examples: [
    ...games.map(
      ({ id, balancing }) => `kitpress playtest ${id} ${balancing ? '--minutes 15 --balance' : '--games 5000 --json'}`,
    ),
    'kitpress playtest before.md after.md',
  ],
  async run({ words: [name, other, extra], entries }) {
    if (extra !== undefined) throw refusal('playtest.one-game', { extra: quoted(extra) });
    // Both are read before either is played, so that a mistake in the second is told at once.
    const first = versionNamed(name, entries);
    const second = other === undefined ? undefined : versionNamed(other, entries);
    show(second ? comparing(played(first), played(second)) : reporting(played(first)));
    return 0;
  },
};
