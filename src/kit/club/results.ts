/** The sheet for whoever runs a group: guess, tally the tables' games, then unfold the simulated figures. */

import { circle, d, path, placed, rect, tagged } from '../../drawing/draw.ts';
import { textWidth } from '../../drawing/measure.ts';
import { BLACK, GREY, tint } from '../../drawing/palette.ts';
import type { Colour, Drawing, Size, TextStyle } from '../../drawing/shapes.ts';
import { label } from '../../drawing/text.ts';
import { pt } from '../../drawing/units.ts';
import { type Game, plainGame } from '../../games/game.ts';
import { paragraph } from '../../layout/paragraph.ts';
import { type Stack, stacked } from '../../layout/stack.ts';
import { type TableCell, tableStack } from '../../layout/table.ts';
import { complete } from '../../playtest/job.ts';
import { playtest } from '../../playtest/playtest.ts';
import type { Report } from '../../playtest/report.ts';
import { FOLD_LINE, type Handout, NoRoom, type PrintContext } from '../../print/part.ts';
import { type Message, message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { headsAt, type Seating, seatingMessage, tableCount } from '../group.ts';
import { titleBand } from './notice.ts';

/** Enough for a share to be good to 2 or 3 points, which is finer than a class can measure. */
const GAMES = 2000;
const MOST_QUESTIONS = 5;
/** Questions from the game's own measures, which leave room for two on who wins. */
const MOST_MEASURES = MOST_QUESTIONS - 2;

/** A class would never see a thing that is rarer than this, so there is no fun in guessing it. */
const RAREST = 0.01;

/** Something that happens in some games, and its share of the simulated ones. */
interface Question {
  words: string;
  share: number;
}

/** The last playtest, since a change of paper or ink asks for the same one again. */
let last: { key: string; reports: Report[] } | undefined;

function reportsFor(game: Game, { sizes }: Seating): Report[] {
  const key = JSON.stringify([plainGame(game), sizes.map(({ options }) => options)]);
  if (last?.key !== key)
    last = { key, reports: sizes.map(({ options }) => complete(playtest(game, options, { games: GAMES }))) };
  return last.reports;
}

/** Each size of table counts for as much as it does in the room. */
function questionsFor(game: Game, seating: Seating, say: Say): Question[] {
  const reports = reportsFor(game, seating);
  const weightOf = (size: number): number => (seating.sizes[size]?.count ?? 0) / tableCount(seating);
  const asked = (words: Message, shareIn: (report: Report) => number | undefined): Question => ({
    words: say(words),
    share: reports.reduce((sum, report, size) => sum + weightOf(size) * (shareIn(report) ?? 0), 0),
  });
  const canHappen = ({ share }: Question): boolean => share >= RAREST;
  const measures = (game.study?.measures ?? [])
    .slice(0, MOST_MEASURES)
    .map(({ label }, index) => asked(label, (report) => report.measures[index]?.share))
    .filter(canHappen);
  const seats = Array.from({ length: seating.sizes[0]?.seats ?? 0 }, (_, seat) =>
    asked(message('kit.results.seat-wins', { player: seat + 1 }), ({ seatWins }) => seatWins[seat]?.share),
  );
  // People agree a draw where simulated players would go on for ever.
  const nobody = asked(message('kit.results.nobody-wins'), ({ draws, cutOff }) => draws.share + cutOff / GAMES);
  const others = game.study?.measures.length ? [] : [nobody].filter(canHappen);
  const lastSeat = asked(message('kit.results.last-wins'), ({ seatWins }) => seatWins.at(-1)?.share);
  const crowded = measures.length + seats.length + others.length > MOST_QUESTIONS;
  return [...measures, ...(crowded ? [...seats.slice(0, 1), lastSeat] : seats), ...others];
}

/** What all of one setting of the sheet has in common. */
interface Look {
  width: number;
  size: number;
  accent: Colour;
  say: Say;
}

function prose(words: string, { width, size }: Look, style: Partial<TextStyle> = {}): Stack {
  const { shapes, height } = paragraph(words, { x: 0, y: 0, width }, { size, ...style }, 1.22);
  return { shapes: [tagged({ role: 'P' }, shapes)], height };
}

/** A numbered table with a dot for each person, to tick off once it has played. Nothing, if they need more `room`. */
function tablePlan(seating: Seating, { width, size, accent, say }: Look, room: number): Stack[] {
  const people = headsAt(seating);
  const pitch = size * 3.3;
  const rows = Math.ceil(people.length / Math.floor(width / pitch));
  const perRow = Math.ceil(people.length / rows);
  const height = rows * pitch;
  if (height > room) return [];
  const shapes = people.flatMap((heads, table) => {
    const centre = { x: ((table % perRow) + 0.5) * pitch, y: (Math.floor(table / perRow) + 0.5) * pitch };
    return [
      circle(centre, size * 0.88, { fill: tint(accent, 0.1), stroke: accent }),
      label(String(table + 1), centre, { size: Math.max(pt(9), size * 0.85), face: 'bold', fill: accent }),
      ...Array.from({ length: heads }, (_, seat) => {
        const angle = (2 * Math.PI * seat) / heads;
        const at = { x: centre.x + size * 1.2 * Math.sin(angle), y: centre.y - size * 1.2 * Math.cos(angle) };
        return circle(at, size * 0.2, { fill: accent, saver: 'solid' });
      }),
    ];
  });
  return [{ shapes: [tagged({ role: 'Figure', alt: say('kit.results.plan-alt') }, shapes)], height }];
}

const STEPS = ['guess', 'play', 'count', 'compare'] as const;

function step(number: number, name: (typeof STEPS)[number], { width, size, accent, say }: Look): Stack {
  const lead = { size, face: 'bold', fill: accent, anchor: 'start' } as const;
  const headingOf = (each: typeof name): string => say(`kit.results.${each}.heading`, { number });
  const indent = Math.max(...STEPS.map((each) => textWidth(headingOf(each), lead))) + size * 0.7;
  const body = paragraph(say(`kit.results.${name}.words`), { x: indent, y: 0, width: width - indent }, { size }, 1.22);
  const shapes = [label(headingOf(name), { x: 0, y: size * 0.61 }, lead), ...body.shapes];
  return { shapes: [tagged({ role: 'P' }, shapes)], height: body.height };
}

const labelWidth = ({ width, size }: Look): number => Math.min(size * 15, width * 0.34);

/** Ruled rows `row` deep. The first counts the games, so it takes no guess. */
function tallyTable(questions: readonly Question[], look: Look, row: number): Stack {
  const { width, size, accent, say } = look;
  const narrow = { width: size * 5.2, anchor: 'middle' } as const;
  const struck: TableCell = ({ x, y, width: across, height }) => [
    path(d`M${x} ${y + height}l${across} ${-height}`, { stroke: tint(accent, 0.45), strokeWidth: 0.2 }),
  ];
  const content = {
    columns: [{ width: labelWidth(look), heads: true }, narrow, { anchor: 'middle' } as const, narrow, narrow],
    head: (['what', 'guess', 'tally', 'total', 'result'] as const).map((column) => say(`kit.results.column.${column}`)),
    rows: [
      [[{ text: say('kit.results.games-played'), bold: true as const }], struck, '', '', struck],
      ...questions.map(({ words }) => [words]),
    ],
  };
  return tableStack(content, width, { size, leading: 1.1, accent, rowHeight: row });
}

const outOfTen = (share: number, say: Say): string => say('kit.results.out-of-ten', { games: share * 10, share });

/** A question beside ten boxes, filled as far as its share. */
function bar({ words, share }: Question, look: Look): Stack {
  const { width, size, accent, say } = look;
  const style = { size, face: 'bold', anchor: 'start' } as const;
  const x = labelWidth(look);
  const length = width - x - size * 0.7 - textWidth(outOfTen(1, say), style);
  const name = paragraph(words, { x: 0, y: 0, width: x - 1 }, { size }, 1.1);
  const height = Math.max(name.height, size * 1.3);
  const box = { x, y: (height - size * 1.2) / 2, width: length, height: size * 1.2 };
  const tenths = Array.from({ length: 9 }, (_, tenth) => d`M${x + ((tenth + 1) * length) / 10} ${box.y}v${box.height}`);
  const shapes = [
    rect(
      { ...box, y: box.y + size * 0.25, width: length * share, height: size * 0.7 },
      { fill: accent, saver: 'solid' },
    ),
    path(tenths.join(''), { stroke: GREY, strokeWidth: 0.15, sharp: true }),
    rect(box, { stroke: BLACK, strokeWidth: 0.2, sharp: true }),
    tagged({ role: 'P' }, [
      placed(name.shapes, { y: (height - name.height) / 2 }),
      label(outOfTen(share, say), { x: x + length + size * 0.6, y: height / 2 }, style),
    ]),
  ];
  return { shapes, height };
}

/** Nothing, if the rows would be too shallow to write in. */
function sheetAt(look: Look, area: Size, title: string, seating: Seating, questions: Question[]): Drawing | undefined {
  const { width, size, accent, say } = look;
  const gap = size * 0.6;
  if (width < size * 32) return undefined;
  const opening = [
    titleBand({ title, name: say('kit.results.title'), accent }, width, size),
    prose(say(seatingMessage(seating)), look, { face: 'bold' }),
  ];
  const steps = STEPS.map((each, index) => step(index + 1, each, look));
  const hidden = stacked(
    [
      prose(say('kit.results.fold'), look, { face: 'italic' }),
      { shapes: [path(d`M0 0H${width}`, FOLD_LINE)], height: gap / 2 },
      prose(say('kit.results.found'), look, { size: size * 1.35, face: 'display', fill: accent }),
      ...questions.map((question) => bar(question, look)),
      prose(say('kit.results.source', { games: GAMES, sizes: seating.sizes.length }), look),
      { shapes: [], height: 0 },
    ],
    gap * 0.7,
  );
  const rows = questions.length + 1;
  const least = Math.max(8, size * 2.6);
  const spare = area.height - stacked([...opening, ...steps, tallyTable(questions, look, least), hidden], gap).height;
  if (spare < 0) return undefined;
  const plan = tablePlan(seating, look, spare - gap);
  const row = least + Math.min(size * 6, (spare - (plan[0] ? plan[0].height + gap : 0)) / rows);
  const top = stacked([...opening, ...plan, ...steps, tallyTable(questions, look, row)], gap);
  return {
    ...area,
    shapes: [...top.shapes, placed(hidden.shapes, { y: area.height - hidden.height })],
    alt: say('kit.results.alt'),
  };
}

export function drawResults(game: Game, seating: Seating, { areas, largePrint, title, say }: PrintContext): Handout {
  const questions = questionsFor(game, seating, say);
  const area = areas.upright;
  for (const points of [...(largePrint ? [16, 14] : []), 12, 11, 10, 9]) {
    const look = { width: area.width, size: pt(points), accent: game.accent, say };
    const sheet = sheetAt(look, area, title, seating, questions);
    if (sheet) return { kind: 'handout', sheets: [sheet] };
  }
  throw new NoRoom(message('kit.results.no-room'), 'paper');
}
