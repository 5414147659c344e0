/** Two versions of a game side by side, and the differences between them that are beyond chance. */
import { finePercent, minutesBetween, percent } from '../text/amounts.ts';
import { type Message, message } from '../text/message.ts';
import { numeral } from '../text/wording.ts';
import type { Report } from './report.ts';
import { type Estimate, estimate } from './statistics.ts';

type Both<Each> = readonly [first: Each, second: Each];

export interface ComparedRow {
  /** The figure's name in a playtest's JSON: `minutes`, `anyCaught`, `seatWins.0`, `danger.13`. */
  key: string;
  label: Message;
  /** Null where a version has no such figure, as for a seat that it lacks. */
  figures: Both<Message | null>;
  /** Whether they differ beyond chance. */
  differs: boolean;
}

/** Plain data, so that it can leave a worker. */
export interface Comparison {
  /** What changes from the first version to the second, a sentence each. It is never empty. */
  findings: Message[];
  rows: ComparedRow[];
}

/** A row, with the sentence that it earns if it differs, and how many times its margin of error the change is. */
interface Compared extends ComparedRow {
  finding?: Message;
  strength: number;
}

/** Dozens of figures are compared, so at one margin of error some would nearly always differ by luck. */
const MARGINS = 1.75;

/** A change smaller than this is given to a tenth of a point, or the two shares could read alike. */
const SLIGHT = 0.02;

function strengthOf(change: number, margins: Both<number>): number {
  return change === 0 ? 0 : Math.abs(change) / Math.hypot(...margins);
}

function shares(key: string, label: Message, [first, second]: Both<Estimate | undefined>): Compared {
  const figures = [first ? finePercent(first.share) : null, second ? finePercent(second.share) : null] as const;
  if (!first || !second) return { key, label, figures, differs: false, strength: 0 };
  const change = second.share - first.share;
  const strength = strengthOf(change, [first.margin, second.margin]);
  const said = ({ share }: Estimate): Message =>
    Math.abs(change) < SLIGHT || share < SLIGHT ? finePercent(share) : percent(share);
  const values = { what: label, first: said(first), second: said(second), up: change > 0 };
  const finding = message('playtest.compare.share', values);
  return { key, label, figures, differs: strength > MARGINS, finding, strength };
}

function lengthRows([first, second]: Both<Report>): Compared[] {
  const minutesMargin = ({ turns, secondsPerTurn }: Report): number => (turns.margin * secondsPerTurn) / 60;
  const mean = (figure: 'minutes' | 'turns', [a, b]: Both<number>, margins: Both<number>): Compared => {
    const strength = strengthOf(b - a, margins);
    // As many decimals as it takes to tell the two apart.
    const rounded = (count: number): number =>
      Number(count.toFixed(a.toFixed(1) === b.toFixed(1) && strength > MARGINS ? 2 : 1));
    const said = (count: number): Message => message('playtest.compare.number', { count: rounded(count) });
    const values = { first: rounded(a), second: rounded(b), up: b > a, byRound: first.byRound && second.byRound };
    return {
      key: figure === 'turns' ? 'meanTurns' : figure,
      label: message(`playtest.compare.${figure}.label`, values),
      figures: [said(a), said(b)],
      differs: strength > MARGINS,
      finding: message(`playtest.compare.${figure}.finding`, values),
      strength,
    };
  };
  const typical: Compared = {
    key: 'typicalMinutes',
    label: message('playtest.compare.typical'),
    figures: [minutesBetween(...first.typicalMinutes), minutesBetween(...second.typicalMinutes)],
    differs: false,
    strength: 0,
  };
  return [
    mean('minutes', [first.minutes, second.minutes], [minutesMargin(first), minutesMargin(second)]),
    typical,
    mean('turns', [first.turns.mean, second.turns.mean], [first.turns.margin, second.turns.margin]),
  ];
}

/** Of like figures that differ, the one that does so most surely. */
function strongest(rows: Compared[]): Compared[] {
  return rows
    .filter(({ differs }) => differs)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, 1);
}

/** Each report must come from a playtest of its own version, with the same simulated players. */
export function compare(first: Report, second: Report): Comparison {
  const inBoth = <Each>(read: (report: Report) => Each): Both<Each> => [read(first), read(second)];
  // What only one version measures, such as a catch, never happens in the other.
  const never = ({ games }: Report): Estimate => estimate(0, games);

  const lengths = lengthRows([first, second]);
  const labels = new Map([...first.measures, ...second.measures].map(({ key, label }) => [key, label]));
  const measures = [...labels].map(([key, label]) =>
    shares(
      key,
      label,
      inBoth((report) => report.measures.find((each) => each.key === key) ?? never(report)),
    ),
  );
  const endings = [
    { key: 'draws', label: (first.draws.share > 0 ? first : second).drawLabel, both: inBoth(({ draws }) => draws) },
    {
      key: 'cutOff',
      label: message('playtest.compare.cut-off'),
      both: inBoth(({ cutOff, games }) => estimate(cutOff, games)),
    },
  ]
    .filter(({ both }) => both.some(({ share }) => share > 0))
    .map(({ key, label, both }) => shares(key, label, both));
  const players = inBoth(({ seatWins }) => seatWins.length);
  const seats = Array.from({ length: Math.max(...players) }, (_, seat) =>
    shares(
      `seatWins.${seat}`,
      message('playtest.report.seat-wins', { player: seat + 1 }),
      inBoth(({ seatWins }) => seatWins[seat]),
    ),
  );
  const spaces = strongest(
    Object.keys({ ...first.danger, ...second.danger }).map((space) =>
      shares(
        `danger.${space}`,
        message('playtest.compare.danger', { space: numeral(space) }),
        inBoth((report) => report.danger[space] ?? never(report)),
      ),
    ),
  );

  const seating =
    players[0] === players[1] ? [] : [message('playtest.compare.players', { first: players[0], second: players[1] })];
  // Turns and minutes tell one story, unless the pace has changed; and so do the seats.
  const time = lengths
    .filter(({ differs }) => differs)
    .slice(0, first.secondsPerTurn === second.secondsPerTurn ? 1 : 2);
  const told = [...time, ...measures, ...endings, ...(seating.length > 0 ? [] : strongest(seats)), ...spaces];
  const findings = [...seating, ...told.flatMap(({ differs, finding }) => (differs && finding) || [])];
  return {
    findings: findings.length > 0 ? findings : [message('playtest.compare.alike')],
    rows: [...lengths, ...measures, ...seats, ...endings, ...spaces].map(({ finding, strength, ...row }) => row),
  };
}
