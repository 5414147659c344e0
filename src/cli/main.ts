#!/usr/bin/env node
import { version } from '../../package.json';
import { gameOptions } from '../games/game.ts';
import { games } from '../games/index.ts';
import { causeOf, failure } from '../node/files.ts';
import { inEnglish } from '../node/words.ts';
import { sameName, switchesOf } from '../options/read.ts';
import { listOf, Refusal, refusal, suggestion } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { type Command, splitArguments } from './command.ts';
import { helpFor, row } from './help.ts';
import { show, warn } from './terminal.ts';

const COMMANDS = new Map<string, { summary: string; load(): Promise<{ command: Command }> }>([
  ['list', { summary: 'Show the games, with their parts and presets.', load: () => import('./list.ts') }],
  ['new', { summary: 'Start a game of your own, as one Markdown page.', load: () => import('./new.ts') }],
  ['print', { summary: 'Make a kit, or a part of one, as PDF or SVG.', load: () => import('./print.ts') }],
  ['check', { summary: 'Hold rules pages against their games and kits.', load: () => import('./check.ts') }],
  ['referee', { summary: 'Replay the record of a game.', load: () => import('./referee.ts') }],
  ['playtest', { summary: 'Simulate games, and balance a board.', load: () => import('./playtest.ts') }],
]);

const OVERVIEW = [
  'Kitpress makes print-and-play game kits.',
  '',
  'Usage: kitpress <command> [options]',
  '',
  ...[...COMMANDS].map(([name, { summary }]) => row(name, summary)),
  '',
  row('--help', "After a command, that command's options and examples."),
  row('--version', 'Show the version.'),
  '',
  'Exit status: 0 done; 1 the page or record has faults; 2 bad options or an unreadable file.',
].join('\n');

function shown(text: string): 0 {
  show(text);
  return 0;
}

async function run([name, ...rest]: string[]): Promise<number> {
  if (name === undefined || /^(--help|-h)$/i.test(name)) return shown(OVERVIEW);
  if (/^(--version|-v)$/i.test(name)) return shown(version);
  if (sameName(name, 'help')) return rest.length > 0 ? run([...rest, '--help']) : shown(OVERVIEW);
  const names = [...COMMANDS.keys()];
  const entry = COMMANDS.get(name.toLowerCase());
  if (!entry) {
    throw refusal('cli.no-command', {
      typed: quoted(name),
      suggestion: suggestion(name, names),
      known: listOf(names, 'and'),
    });
  }
  const { command } = await entry.load();
  const switches = [command.options, ...games.map(gameOptions)].flatMap(switchesOf);
  const call = splitArguments(rest, ['help', 'version', ...switches]);
  const has = (flag: string): boolean => call.entries.some(([given]) => sameName(given, flag));
  if (has('help')) return shown(await helpFor(command, call.words[0]));
  return has('version') ? shown(version) : command.run(call);
}

// A reader that has had enough, such as `head`, is no fault.
process.stdout.on('error', (error) => {
  const cause = causeOf(error);
  if (cause === 'EPIPE') process.exit();
  warn(inEnglish('files.stdout-unwritable', failure('', cause)));
  process.exit(2);
});
process.stderr.on('error', () => {});

run(process.argv.slice(2)).then(
  (status) => {
    process.exitCode = status;
  },
  (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    warn(inEnglish(error.reason));
    process.exitCode = 2;
  },
);
