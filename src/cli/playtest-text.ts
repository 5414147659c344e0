import { counted } from '../options/refusal.ts';
import type { Playable } from '../play/playable.ts';
import type { Report } from '../play/report.ts';
import type { Estimate } from '../play/statistics.ts';
import { percent } from '../play/wording.ts';

const LABEL_WIDTH = 32;
const BAR_WIDTH = 30;
const WORST_SPOTS = 8;

function row(label: string, value: string): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${value}`;
}

function shareRow(label: string, { share, margin }: Estimate): string {
  return row(label, `${percent(share, 1).padStart(6)} ± ${Math.max(0.1, margin * 100).toFixed(1)}`);
}

function lengthLines({ turns, minutes, secondsPerTurn, histogram }: Report, unit: string): string[] {
  const tallest = Math.max(...histogram.map(({ share }) => share));
  return [
    `Length in ${unit}s`,
    row('Mean', `${turns.mean.toFixed(1).padStart(6)} ± ${Math.max(0.1, turns.margin).toFixed(1)}`),
    row('Median', String(turns.median).padStart(6)),
    row('90th percentile', String(turns.p90).padStart(6)),
    row(`Minutes, at ${secondsPerTurn} s a ${unit}`, minutes.toFixed(1).padStart(6)),
    ...histogram.map(({ from, to, share }) =>
      row(
        from === to ? `  ${from}` : `  ${from} to ${to}`,
        `${percent(share, 1).padStart(6)} ${'#'.repeat(Math.round((share / tallest) * BAR_WIDTH))}`.trimEnd(),
      ),
    ),
  ];
}

function dangerLines({ danger }: Report, { study }: Playable<unknown, unknown>): string[] {
  const spots = Object.entries(danger).filter(([, { share }]) => share > 0);
  if (!study || spots.length === 0) return [];
  const worst = spots.sort(([, a], [, b]) => b.share - a.share).slice(0, WORST_SPOTS);
  return [
    `Games with ${study.mishap}, on the most dangerous ${study.spot}s`,
    ...worst.map(([spot, mishaps]) => shareRow(`On ${study.spot} ${spot}`, mishaps)),
  ];
}

/** A report for a terminal: plain words first, then the figures. */
export function playtestText(heading: string[], playable: Playable<unknown, unknown>, report: Report): string {
  const { lead, measures, seatWins, draws, cutOff } = report;
  const sections = [
    heading,
    lead,
    [
      'Share of games, with 95% margins of error',
      ...measures.map((measure) => shareRow(measure.label, measure)),
      ...seatWins.map((wins, seat) => shareRow(`Player ${seat + 1} wins`, wins)),
      ...(draws.share > 0 || measures.length === 0 ? [shareRow('A draw', draws)] : []),
      ...(cutOff > 0 ? [row('Cut off unfinished', counted(cutOff, 'game'))] : []),
    ],
    lengthLines(report, playable.notation.unit),
    dangerLines(report, playable),
  ];
  return `${sections
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .trimEnd()}\n`;
}
