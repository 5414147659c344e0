/** A playtest's findings, and its figures as small charts, each of which also says in words what it shows. */

import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { seatLook, seatName } from '../../drawing/seats.ts';
import type { Report } from '../../playtest/report.ts';
import { english } from '../../text/english.ts';
import { aboutMinutes, counted, percent } from '../../text/wording.ts';
import { SetbackNotice } from './Notice.tsx';
import type { GameProfile } from './outline.ts';
import type { PlaytestWatch } from './watch.ts';
import './Playtest.css';

interface ChartProps {
  report: Report;
  profile: GameProfile;
}

function Lengths({ report: { histogram, turns, secondsPerTurn }, profile: { unit } }: ChartProps) {
  const tallest = Math.max(...histogram.map(({ share }) => share));
  const lines = histogram.map(
    ({ from, to, share }) => `${from === to ? '' : `${from} to `}${counted(to, unit)}: ${percent(share)}`,
  );
  const within = (count: number): string => `${counted(count, unit)} (${aboutMinutes((count * secondsPerTurn) / 60)})`;
  return (
    <figure>
      <figcaption>How long games last</figcaption>
      <div class="lengths" role="img" aria-label={`Share of games by length. ${lines.join('; ')}.`}>
        {histogram.map(({ share }, index) => (
          <span key={index} class="bar" style={{ height: percent(share / tallest, 1) }} title={lines[index]} />
        ))}
      </div>
      <p class="axis hint" aria-hidden="true">
        <span>{counted(histogram[0]?.from ?? 0, unit)}</span>
        <span>{histogram.at(-1)?.from.toLocaleString('en-GB')} or more</span>
      </p>
      <p class="hint">
        Half end within {within(turns.median)}, and 9 in 10 within {within(turns.p90)}.
      </p>
    </figure>
  );
}

interface SharesProps {
  id: string;
  caption: string;
  rows: { label: string; share: number; colour?: string }[];
  /** The share that fills a bar. */
  full: number;
}

function Shares({ id, caption, rows, full }: SharesProps) {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <ul id={id} class="shares">
        {rows.map(({ label, share, colour }, index) => (
          <li key={index}>
            <span class="name">{label}</span>
            <span class="bar" style={{ width: percent(share / full, 1), background: colour }} />
            <span class="figure">{percent(share)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Charts({ report, profile, names }: ChartProps & { names: readonly string[] }) {
  const { games, seatWins, draws, drawLabel, measures, secondsPerTurn } = report;
  const seats = seatWins.map(({ share }, seat) => ({
    label: seatName(seat, names),
    share,
    colour: seatLook(seat).colour,
  }));
  const results = draws.share > 0 ? [...seats, { label: english(drawLabel), share: draws.share }] : seats;
  const best = Math.max(0.01, ...results.map(({ share }) => share));
  const played = counted(games, 'simulated game') + (profile.hasChoices ? ' between keen players' : '');
  const pace = `${counted(secondsPerTurn, 'second')} a ${profile.unit}`;
  const margin = Math.max(...[...seatWins, ...measures].map((each) => each.margin));
  return (
    <>
      <Lengths report={report} profile={profile} />
      <Shares id="seats" caption="Wins by seat" rows={results} full={best} />
      {measures.length > 0 && (
        <Shares
          id="measures"
          caption="Games in which…"
          rows={measures.map(({ label, share }) => ({ label: english(label), share }))}
          full={1}
        />
      )}
      <p class="method hint">
        From {played}, at {pace}. Shares are good to ±{percent(margin, 1)}.
      </p>
    </>
  );
}

interface PlaytestProps {
  playtest: PlaytestWatch;
  profile: GameProfile;
  names: ReadonlySignal<readonly string[]>;
  /** Controls, which stand between the findings and the charts. */
  children?: ComponentChildren;
}

export function Playtest({
  playtest: { figures, verdict, unplayable, setback },
  profile,
  names,
  children,
}: PlaytestProps) {
  const report = figures.value?.report;
  const [time, ...rest] = report?.lead.map((finding) => english(finding)) ?? [
    unplayable.value ? 'The game cannot be played with these settings.' : 'Playing…',
  ];
  return (
    <section class="playtest" aria-label="Playtest">
      <h2>Playtest</h2>
      <SetbackNotice what="The playtest could not be run." setback={setback.value} />
      {/* While it is busy a screen reader holds its tongue, and so says only the last figures. */}
      <p id="findings" role="status" aria-busy={!verdict.value && !setback.value && !unplayable.value}>
        <strong id="time">{time}</strong> {rest.join(' ')}
      </p>
      {children}
      {report && <Charts report={report} profile={profile} names={names.value} />}
    </section>
  );
}
