/** A playtest's findings, and its figures as small charts, each of which also says in words what it shows. */
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { seatLook } from '../../drawing/seats.ts';
import { namer } from '../../engine/replay.ts';
import type { Report } from '../../playtest/report.ts';
import { aboutMinutes, finePercent, percent } from '../../text/amounts.ts';
import { type Message, message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { Fold } from '../form/Fields.tsx';
import { gameSay } from '../form/naming.ts';
import { useSay } from '../use-say.ts';
import type { TableReport } from '../workers/playtest-tasks.ts';
import { SetbackNotice } from './Notice.tsx';
import { type GameProfile, outlineOf } from './outline.ts';
import type { PlaytestWatch } from './watch.ts';
import './Playtest.css';

const cssShare = (share: number): string => `${(100 * share).toFixed(1)}%`;

function Lengths({ report: { histogram, turns, secondsPerTurn, byRound }, say }: { report: Report; say: Say }) {
  const tallest = Math.max(...histogram.map(({ share }) => share));
  const length = (count: number): Message => message('studio.playtest.length', { count, byRound });
  const lines = histogram.map(({ from, to, share }) =>
    say('studio.playtest.bar', {
      length: from === to ? length(to) : message('common.range', { from, to: length(to) }),
      share: percent(share),
    }),
  );
  const within = (count: number): Message =>
    message('studio.playtest.length-and-time', {
      length: length(count),
      time: aboutMinutes((count * secondsPerTurn) / 60),
    });
  return (
    <figure>
      <figcaption>{say('studio.playtest.lengths')}</figcaption>
      <div class="lengths" role="img" aria-label={say('studio.playtest.bars', { bars: lines.join('; ') })}>
        {histogram.map(({ share }, index) => (
          <span key={index} class="bar" style={{ height: cssShare(share / tallest) }} title={lines[index]} />
        ))}
      </div>
      <p class="axis hint" aria-hidden="true">
        <span>{say(length(histogram[0]?.from ?? 0))}</span>
        <span>{say('studio.playtest.or-more', { count: histogram.at(-1)?.from ?? 0 })}</span>
      </p>
      <p class="hint">{say('studio.playtest.within', { median: within(turns.median), most: within(turns.p90) })}</p>
    </figure>
  );
}

interface SharesProps {
  id: string;
  caption: string;
  rows: { label: Message; share: number; colour?: string }[];
  /** The share that fills a bar. */
  full: number;
  say: Say;
}

function Shares({ id, caption, rows, full, say }: SharesProps) {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <ul id={id} class="shares">
        {rows.map(({ label, share, colour }, index) => (
          <li key={index}>
            <span class="name">{say(label)}</span>
            <span class="bar" style={{ width: cssShare(share / full), background: colour }} />
            <span class="figure">{say(percent(share))}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

interface ChartsProps {
  table: TableReport;
  profile: GameProfile;
  names: readonly string[];
  say: Say;
}

function Charts({ table: { report, seats }, profile: { hasChoices }, names, say }: ChartsProps) {
  const { games, seatWins, draws, drawLabel, measures, secondsPerTurn, byRound } = report;
  // A class set prints nobody's name.
  const name = namer(seats > 0 ? [] : names);
  const wins = seatWins.map(({ share }, seat) => ({ label: name(seat), share, colour: seatLook(seat).colour }));
  const results = draws.share > 0 ? [...wins, { label: drawLabel, share: draws.share }] : wins;
  const best = Math.max(0.01, ...results.map(({ share }) => share));
  const margin = finePercent(Math.max(...[...seatWins, ...measures].map((each) => each.margin)));
  return (
    <>
      {seats > 0 && <p class="eyebrow table-size">{say('studio.playtest.table', { seats })}</p>}
      <Lengths report={report} say={say} />
      <Shares id="seats" caption={say('studio.playtest.seats')} rows={results} full={best} say={say} />
      {measures.length > 0 && (
        <Shares id="measures" caption={say('studio.playtest.measures')} rows={measures} full={1} say={say} />
      )}
      <Fold title={say('studio.playtest.method-name')} hint={say('studio.playtest.games', { games })}>
        <p class="method hint">
          {say('studio.playtest.method', { games, hasChoices, seconds: secondsPerTurn, byRound, margin })}
        </p>
      </Fold>
    </>
  );
}

function Findings({ table: { seats, report }, id, say }: { table: TableReport; id: string | undefined; say: Say }) {
  const [time, ...rest] = report.lead.map((finding) => say(finding));
  return (
    <p>
      {seats > 0 && <span class="eyebrow table-size">{say('studio.playtest.table', { seats })}</span>}
      <strong id={id}>{time}</strong> {rest.join(' ')}
    </p>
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
  const game = useMemo(() => outlineOf(profile), [profile]);
  const { tables = [], options = {} } = figures.value ?? {};
  const say = gameSay(useSay(), game, options);
  const [largest] = tables;
  return (
    <section class="playtest" aria-label={say('studio.playtest.name')}>
      <h2>{say('studio.playtest.name')}</h2>
      <SetbackNotice what={say('studio.playtest.failed')} setback={setback.value} />
      {/* While it is busy a screen reader holds its tongue, and so says only the last figures. */}
      <div id="findings" role="status" aria-busy={!verdict.value && !setback.value && !unplayable.value}>
        {tables.map((table) => (
          <Findings table={table} id={table === largest ? 'time' : undefined} say={say} />
        ))}
        {!largest && (
          <strong id="time">{say(unplayable.value ? 'studio.playtest.unplayable' : 'studio.playtest.playing')}</strong>
        )}
      </div>
      {children}
      {largest && <Charts table={largest} profile={profile} names={names.value} say={say} />}
    </section>
  );
}
