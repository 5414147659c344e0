/** A playtest's figures as small charts, each of which also says in words what it shows. */
import { seatLook, seatName } from '../../drawing/seats.ts';
import type { Report } from '../../playtest/report.ts';
import { aboutMinutes, counted, percent } from '../../text/wording.ts';
import { element } from '../play/elements.ts';
import { find, say } from './dom.ts';

function bar(size: 'width' | 'height', fraction: number, colour = ''): HTMLElement {
  const made = element('span', { className: 'bar' });
  Object.assign(made.style, { [size]: percent(fraction, 1), background: colour });
  return made;
}

function showLengths({ histogram, turns, secondsPerTurn }: Report, unit: string): void {
  const tallest = Math.max(...histogram.map(({ share }) => share));
  const lines = histogram.map(
    ({ from, to, share }) => `${from === to ? '' : `${from} to `}${counted(to, unit)}: ${percent(share)}`,
  );
  const chart = find('#lengths');
  chart.ariaLabel = `Share of games by length. ${lines.join('; ')}.`;
  chart.replaceChildren(
    ...histogram.map(({ share }, index) => Object.assign(bar('height', share / tallest), { title: lines[index] })),
  );
  say(find('#shortest'), counted(histogram[0]?.from ?? 0, unit));
  say(find('#longest'), `${histogram.at(-1)?.from.toLocaleString('en-GB')} or more`);
  const within = (count: number): string => `${counted(count, unit)} (${aboutMinutes((count * secondsPerTurn) / 60)})`;
  say(find('#spread'), `Half end within ${within(turns.median)}, and 9 in 10 within ${within(turns.p90)}.`);
}

function showShares(list: Element, rows: { label: string; share: number; colour?: string }[], full: number): void {
  list.replaceChildren(
    ...rows.map(({ label, share, colour }) => {
      const track = element('span', { className: 'track' }, bar('width', share / full, colour));
      return element(
        'li',
        {},
        element('span', { className: 'name' }, label),
        track,
        element('span', { className: 'figure' }, percent(share)),
      );
    }),
  );
}

export function showCharts(report: Report, unit: string, names: readonly string[]): void {
  const { games, seatWins, draws, measures, secondsPerTurn } = report;
  showLengths(report, unit);
  const seats = seatWins.map(({ share }, seat) => ({
    label: seatName(seat, names),
    share,
    colour: seatLook(seat).colour,
  }));
  const results = draws.share > 0 ? [...seats, { label: 'A draw', share: draws.share }] : seats;
  showShares(find('#seats'), results, Math.max(0.01, ...results.map(({ share }) => share)));
  showShares(find('#measures'), measures, 1);
  const margin = Math.max(...[...seatWins, ...measures].map((each) => each.margin));
  const pace = `${counted(secondsPerTurn, 'second')} a ${unit}`;
  say(
    find('#method'),
    `From ${counted(games, 'simulated game')} between keen players, at ${pace}. Shares are good to ±${percent(margin, 1)}.`,
  );
}
