import { games } from '../games/index.ts';
import { playtestGame, trialOptions } from '../games/playtest.ts';
import { requireSettings } from '../games/settings.ts';
import { writeStdout } from '../node/files.ts';
import { gameNamed } from '../node/pages.ts';
import { toggle } from '../options/declare.ts';
import { asFlags, writeOptions } from '../options/read.ts';
import { flagsUnder, retellingFor, retoldEntries } from '../options/retelling.ts';
import type { Report } from '../playtest/report.ts';
import type { Estimate } from '../playtest/statistics.ts';
import type { Testable } from '../playtest/study.ts';
import { Refusal, worded } from '../text/message.ts';
import { counted, percent, quoted } from '../text/wording.ts';
import type { Command } from './command.ts';
import { withProgress } from './progress.ts';

const LABEL_WIDTH = 32;
const BAR_WIDTH = 30;
const WORST_SPOTS = 8;

function row(label: string, value: string): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${value}`;
}

function shareRow(label: string, { share, margin }: Estimate): string {
  return row(label, `${percent(share, 1).padStart(6)} ± ${Math.max(0.1, margin * 100).toFixed(1)}`);
}

function lengthLines({ turns, minutes, typicalMinutes, secondsPerTurn, histogram }: Report, unit: string): string[] {
  const [least, most] = typicalMinutes.map((each) => each.toFixed(1));
  const tallest = Math.max(...histogram.map(({ share }) => share));
  return [
    `Length in ${unit}s`,
    row('Mean', `${turns.mean.toFixed(1).padStart(6)} ± ${Math.max(0.1, turns.margin).toFixed(1)}`),
    row('10th percentile', String(turns.p10).padStart(6)),
    row('Median', String(turns.median).padStart(6)),
    row('90th percentile', String(turns.p90).padStart(6)),
    row(
      `Minutes, at ${secondsPerTurn} s a ${unit}`,
      `${minutes.toFixed(1).padStart(6)} (8 in 10 from ${least} to ${most})`,
    ),
    ...histogram.map(({ from, to, share }) =>
      row(
        from === to ? `  ${from}` : `  ${from} to ${to}`,
        `${percent(share, 1).padStart(6)} ${'#'.repeat(Math.round((share / tallest) * BAR_WIDTH))}`.trimEnd(),
      ),
    ),
  ];
}

function dangerLines({ danger }: Report, { study }: Testable<unknown, unknown>): string[] {
  const spots = Object.entries(danger).filter(([, { share }]) => share > 0);
  if (!study || spots.length === 0) return [];
  const worst = spots.sort(([, a], [, b]) => b.share - a.share).slice(0, WORST_SPOTS);
  return [
    `Games with ${study.mishap}, on the most dangerous ${study.spot}s`,
    ...worst.map(([spot, mishaps]) => shareRow(`On ${study.spot} ${spot}`, mishaps)),
  ];
}

const SPOTS_TO_A_LINE = 10;

/** Every spot, in the board's order. */
function landingLines({ landings }: Report, { study }: Testable<unknown, unknown>): string[] {
  const spots = Object.entries(landings ?? {});
  if (!study || spots.length === 0) return [];
  const lines = Array.from({ length: Math.ceil(spots.length / SPOTS_TO_A_LINE) }, (_, line) => {
    const some = spots.slice(line * SPOTS_TO_A_LINE, (line + 1) * SPOTS_TO_A_LINE);
    return some.map(([spot, { share }]) => `${spot.padStart(4)}:${percent(share).padStart(4)}`).join(' ');
  });
  return [`Games with ${study.mishap} on each ${study.spot}`, ...lines];
}

/** A report for a terminal: plain words first, then the figures. */
function playtestText(heading: string[], game: Testable<unknown, unknown>, report: Report): string {
  const { lead, measures, seatWins, draws, drawLabel, cutOff } = report;
  const sections = [
    heading,
    lead,
    [
      'Share of games, with 95% margins of error',
      ...measures.map((measure) => shareRow(measure.label, measure)),
      ...seatWins.map((wins, seat) => shareRow(`Player ${seat + 1} wins`, wins)),
      ...(draws.share > 0 || measures.length === 0 ? [shareRow(drawLabel, draws)] : []),
      ...(cutOff > 0 ? [row('Cut off unfinished', counted(cutOff, 'game'))] : []),
    ],
    cutOff < report.games ? lengthLines(report, game.notation.unit) : [],
    dangerLines(report, game),
    landingLines(report, game),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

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
    if (extra !== undefined) throw new Refusal(`A playtest takes one game and its flags; leave out ${quoted(extra)}.`);
    const { report, json, messages } = playtestGame(game, settings, withProgress);
    for (const message of messages) process.stderr.write(`${worded(message, flagsUnder(game, settings.options))}\n`);
    if (settings.own.json) {
      writeStdout(`${JSON.stringify(json)}\n`);
      return 0;
    }
    const retelling = retellingFor(game, settings.options);
    const flags = asFlags(retoldEntries(writeOptions(game.ruleOptions, json.options), retelling));
    const heading = [
      `${(retelling ?? game).title}, with ${flags || 'the default options'}`,
      `${counted(json.games, 'simulated game')}, ${game.bots.length > 0 ? `${json.bots} players, ` : ''}seed ${json.seed}`,
    ];
    writeStdout(playtestText(heading, game, report));
    return 0;
  },
};
