/** A playtest's report for a terminal: plain words first, then the figures. */
import type { Comparison } from '../playtest/compare.ts';
import type { Report } from '../playtest/report.ts';
import type { Estimate } from '../playtest/statistics.ts';
import { finePercent, percent } from '../text/amounts.ts';
import type { Say } from '../text/say.ts';

const LABEL_WIDTH = 32;
const BAR_WIDTH = 30;
const WORST_SPOTS = 8;
const SPOTS_TO_A_LINE = 10;

function row(label: string, value: string): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${value}`;
}

function shareRow(label: string, { share, margin }: Estimate, say: Say): string {
  return row(label, `${say(finePercent(share)).padStart(6)} ± ${Math.max(0.1, margin * 100).toFixed(1)}`);
}

function shareLines({ measures, seatWins, draws, drawLabel, cutOff }: Report, say: Say): string[] {
  return [
    say('playtest.report.shares'),
    ...measures.map((measure) => shareRow(say(measure.label), measure, say)),
    ...seatWins.map((wins, seat) => shareRow(say('playtest.report.seat-wins', { player: seat + 1 }), wins, say)),
    ...(draws.share > 0 || measures.length === 0 ? [shareRow(say(drawLabel), draws, say)] : []),
    ...(cutOff > 0 ? [row(say('playtest.report.cut-off'), say('playtest.report.games', { games: cutOff }))] : []),
  ];
}

function lengthLines(report: Report, say: Say): string[] {
  const { turns, byRound, minutes, typicalMinutes, secondsPerTurn, histogram } = report;
  const [least, most] = typicalMinutes;
  const tallest = Math.max(...histogram.map(({ share }) => share));
  return [
    say('playtest.report.length', { byRound }),
    row(
      say('playtest.report.mean'),
      `${turns.mean.toFixed(1).padStart(6)} ± ${Math.max(0.1, turns.margin).toFixed(1)}`,
    ),
    row(say('playtest.report.p10'), String(turns.p10).padStart(6)),
    row(say('playtest.report.median'), String(turns.median).padStart(6)),
    row(say('playtest.report.p90'), String(turns.p90).padStart(6)),
    row(
      say('playtest.report.minutes', { seconds: secondsPerTurn, byRound }),
      `${minutes.toFixed(1).padStart(6)} ${say('playtest.report.typical', { from: least.toFixed(1), to: most.toFixed(1) })}`,
    ),
    ...histogram.map(({ from, to, share }) =>
      row(
        `  ${from === to ? from : say('common.range', { from, to })}`,
        `${say(finePercent(share)).padStart(6)} ${'#'.repeat(Math.round((share / tallest) * BAR_WIDTH))}`.trimEnd(),
      ),
    ),
  ];
}

function dangerLines({ danger }: Report, say: Say): string[] {
  const spots = Object.entries(danger).filter(([, { share }]) => share > 0);
  if (spots.length === 0) return [];
  const worst = spots.sort(([, a], [, b]) => b.share - a.share).slice(0, WORST_SPOTS);
  return [
    say('playtest.report.danger'),
    ...worst.map(([space, catches]) => shareRow(say('playtest.report.on-space', { space }), catches, say)),
  ];
}

/** Every spot, in the board's order. */
function landingLines({ landings }: Report, say: Say): string[] {
  const spots = Object.entries(landings ?? {}).sort(([a], [b]) => Number(a) - Number(b));
  if (spots.length === 0) return [];
  const lines = Array.from({ length: Math.ceil(spots.length / SPOTS_TO_A_LINE) }, (_, line) => {
    const some = spots.slice(line * SPOTS_TO_A_LINE, (line + 1) * SPOTS_TO_A_LINE);
    return some.map(([spot, { share }]) => `${spot.padStart(4)}:${say(percent(share)).padStart(4)}`).join(' ');
  });
  return [say('playtest.report.landings'), ...lines];
}

function paragraphs(sections: string[][]): string {
  const filled = sections.filter((lines) => lines.length > 0);
  return filled.map((lines) => lines.join('\n')).join('\n\n');
}

export function comparisonText(heading: string[], changes: string[], { findings, rows }: Comparison, say: Say): string {
  const head = { label: '', cells: [say('playtest.compare.first'), say('playtest.compare.second')], differs: false };
  const body = rows.map(({ label, figures, differs }) => ({
    label: say(label),
    cells: figures.map((figure) => (figure ? say(figure) : '–')),
    differs,
  }));
  const width = Math.max(...[head, ...body].flatMap(({ cells }) => cells.map(({ length }) => length)));
  const table = [head, ...body].map(({ label, cells, differs }) =>
    row(label, `${cells.map((cell) => cell.padStart(width)).join('   ')}${differs ? ' *' : ''}`),
  );
  const differ = rows.some(({ differs }) => differs);
  return paragraphs([
    heading,
    changes.length > 0 ? [say('playtest.compare.changes'), ...changes.map((line) => `  ${line}`)] : [],
    [...(differ ? [say('playtest.compare.heading')] : []), ...findings.map((finding) => say(finding))],
    [...table, ...(differ ? [say('playtest.compare.marks')] : [])],
  ]);
}

export function playtestText(heading: string[], report: Report, say: Say): string {
  return paragraphs([
    heading,
    report.lead.map((finding) => say(finding)),
    shareLines(report, say),
    report.cutOff < report.games ? lengthLines(report, say) : [],
    dangerLines(report, say),
    landingLines(report, say),
  ]);
}
