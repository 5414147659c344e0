/** The sheet for whoever runs a group: guess, tally the tables' games, then unfold the simulated figures. */

import { circle, d, path, placed, rect, tagged } from '../drawing/draw.ts';
import { textWidth } from '../drawing/measure.ts';
import { BLACK, GREY, tint, WHITE } from '../drawing/palette.ts';
import type { Box, Colour, Drawing, Shape, Size, TextStyle } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import type { Game } from '../games/game.ts';
import { lettering } from '../layout/fitting.ts';
import { paragraph } from '../layout/paragraph.ts';
import { complete } from '../playtest/job.ts';
import { playtest } from '../playtest/playtest.ts';
import type { Report } from '../playtest/report.ts';
import { FOLD_LINE, type Handout, type PrintContext } from '../print/part.ts';
import { english } from '../text/english.ts';
import { refusal, worded } from '../text/message.ts';
import { counted, percent } from '../text/wording.ts';
import { type Seating, seatingMessage, tableCount } from './group.ts';

/** Enough for a share to be good to 2 or 3 points, which is finer than a class can measure. */
const GAMES = 2000;
const MOST_QUESTIONS = 5;
/** Of the game's own, which leaves room for two on who wins. */
const MOST_MEASURES = MOST_QUESTIONS - 2;

/** A class would never see a thing that is rarer than this, so there is no fun in guessing it. */
const RAREST = 0.01;

/** Something that happens in some games, and its share of the simulated ones. */
interface Question {
  words: string;
  share: number;
}

/** Each size of table counts for as much as it does in the room. */
function questionsFor(game: Game, seating: Seating): Question[] {
  const reports = seating.sizes.map(({ count, options }) => ({
    report: complete(playtest(game, options, { games: GAMES })),
    weight: count / tableCount(seating),
  }));
  const asked = (words: string, shareIn: (report: Report) => number | undefined): Question => ({
    words,
    share: reports.reduce((sum, { report, weight }) => sum + weight * (shareIn(report) ?? 0), 0),
  });
  const measures = (game.study?.measures ?? [])
    .slice(0, MOST_MEASURES)
    .map(({ label }, index) => asked(english(label), (report) => report.measures[index]?.share))
    .filter(({ share }) => share >= RAREST);
  const seats = Array.from({ length: seating.sizes[0]?.seats ?? 0 }, (_, seat) =>
    asked(`Player ${seat + 1} wins`, ({ seatWins }) => seatWins[seat]?.share),
  );
  // People agree a draw where simulated players would go on for ever.
  const nobody = asked('Nobody wins', ({ draws, cutOff }) => draws.share + cutOff / GAMES);
  const others = game.study?.measures.length ? [] : [nobody];
  const last = asked('Whoever goes last wins', ({ seatWins }) => seatWins.at(-1)?.share);
  const crowded = measures.length + seats.length + others.length > MOST_QUESTIONS;
  return [...measures, ...(crowded ? [...seats.slice(0, 1), last] : seats), ...others];
}

/** What all of one setting of the sheet has in common. */
interface Look {
  width: number;
  size: number;
  accent: Colour;
}

/** Shapes that hang from the origin. */
interface Band {
  shapes: Shape[];
  height: number;
}

function stacked(bands: readonly Band[], gap: number): Band {
  let y = 0;
  const shapes = bands.map((band) => {
    y += band.height + gap;
    return placed(band.shapes, { y: y - band.height - gap });
  });
  return { shapes, height: y - gap };
}

function prose(words: string, { width, size }: Look, style: Partial<TextStyle> = {}): Band {
  const { shapes, height } = paragraph(words, { x: 0, y: 0, width }, { size, ...style }, 1.22);
  return { shapes: [tagged({ role: 'P' }, shapes)], height };
}

function titleBand(title: string, { width, size, accent }: Look): Band {
  const height = Math.min(size * 4, 17);
  const style = { size: height * 0.55, face: 'display', fill: WHITE } as const;
  const name = 'Our results';
  const box = { x: size, y: 1.5, width: width - textWidth(name, style) * 0.7 - 3 * size, height: height - 3 };
  const words = [
    ...lettering(title, box, { ...style, anchor: 'start' }),
    label(name, { x: width - size, y: height / 2 }, { ...style, size: style.size * 0.7, anchor: 'end' }),
  ];
  const ground = rect({ x: 0.15, y: 0.15, width: width - 0.3, height: height - 0.3 }, { fill: accent });
  return { shapes: [ground, tagged({ role: 'H1' }, words)], height };
}

/** A numbered table with a dot for each person, to tick off once it has played. Nothing, if they need more `room`. */
function tablePlan({ sizes, sharing }: Seating, { width, size, accent }: Look, room: number): Band[] {
  const people = sizes.flatMap(({ count, seats }) => new Array<number>(count).fill(seats));
  const pitch = size * 3.3;
  const rows = Math.ceil(people.length / Math.floor(width / pitch));
  const perRow = Math.ceil(people.length / rows);
  const height = rows * pitch;
  if (height > room) return [];
  const shapes = people.flatMap((seats, table) => {
    const centre = { x: ((table % perRow) + 0.5) * pitch, y: (Math.floor(table / perRow) + 0.5) * pitch };
    const heads = seats + (table >= people.length - sharing ? 1 : 0);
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
  return [{ shapes: [tagged({ role: 'Figure', alt: 'A plan of the tables.' }, shapes)], height }];
}

function step(number: number, heading: string, words: string, look: Look): Band {
  const { width, size, accent } = look;
  const lead = { size, face: 'bold', fill: accent, anchor: 'start' } as const;
  const indent = textWidth('4. Compare', lead) + size * 0.7;
  const body = paragraph(words, { x: indent, y: 0, width: width - indent }, { size }, 1.22);
  const shapes = [label(`${number}. ${heading}`, { x: 0, y: size * 0.61 }, lead), ...body.shapes];
  return { shapes: [tagged({ role: 'P' }, shapes)], height: body.height };
}

const labelWidth = ({ width, size }: Look): number => Math.min(size * 15, width * 0.34);

/** Ruled rows `row` deep. The first counts the games, so it takes no guess. */
function tallyTable(questions: readonly Question[], look: Look, row: number): Band {
  const { width, size, accent } = look;
  const [head, narrow] = [size * 2.8, size * 4.9];
  const edges = [0, labelWidth(look), labelWidth(look) + narrow, width - 1.7 * narrow, width - narrow, width];
  const rows = ['Games played', ...questions.map(({ words }) => words)];
  const height = head + rows.length * row;
  const cell = (column: number, y: number, depth: number): Box => {
    const [x = 0, right = 0] = edges.slice(column);
    return { x, y, width: right - x, height: depth };
  };
  const written = (role: 'TH' | 'TD', words: string, box: Box, style: Partial<TextStyle>): Shape => {
    const inner = { ...box, x: box.x + size * 0.3, width: box.width - size * 0.6 };
    return tagged({ role }, lettering(words, inner, { size, ...style }, size));
  };
  const headings = ['What happens', 'Guess out of 10', 'Tally', 'Total', 'Result out of 10'].map((words, column) =>
    written('TH', words, cell(column, 0, head), { face: 'bold', fill: accent, anchor: column ? 'middle' : 'start' }),
  );
  const body = rows.map((words, index) => [
    written('TH', words, cell(0, head + index * row, row), { face: index ? 'regular' : 'bold', anchor: 'start' }),
    ...edges.slice(2).map(() => tagged({ role: 'TD' }, [])),
  ]);
  const unused = [1, 4].map((column) => cell(column, head, row));
  const lines = [
    ...rows.map((_, index) => d`M0 ${head + index * row}h${width}`),
    ...edges.slice(1, -1).map((x) => d`M${x} 0v${height}`),
    ...unused.map(({ x, y, width: across }) => d`M${x} ${y + row}l${across} ${-row}`),
  ];
  const shapes = [
    rect({ x: 0, y: 0, width, height: head }, { fill: tint(accent, 0.1), saver: 'drop' }),
    path(lines.join(''), { stroke: tint(accent, 0.55), strokeWidth: 0.2, sharp: true }),
    rect({ x: 0.2, y: 0, width: width - 0.4, height }, { stroke: accent, strokeWidth: 0.4, sharp: true }),
    tagged(
      { role: 'Table' },
      [headings, ...body].map((cells) => tagged({ role: 'TR' }, cells)),
    ),
  ];
  return { shapes, height };
}

const outOfTen = (share: number): string => `${(share * 10).toFixed(1)} out of 10 (${percent(share)})`;

/** A question beside ten boxes, filled as far as its share. */
function bar({ words, share }: Question, look: Look): Band {
  const { width, size, accent } = look;
  const style = { size, face: 'bold', anchor: 'start' } as const;
  const x = labelWidth(look);
  const length = width - x - size * 0.7 - textWidth(outOfTen(1), style);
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
      label(outOfTen(share), { x: x + length + size * 0.6, y: height / 2 }, style),
    ]),
  ];
  return { shapes, height };
}

/** Nothing, if the rows would be too shallow to write in. */
function sheetAt(look: Look, area: Size, title: string, seating: Seating, questions: Question[]): Drawing | undefined {
  const { width, size, accent } = look;
  const gap = size * 0.6;
  if (width < size * 32) return undefined;
  const opening = [titleBand(title, look), prose(worded(seatingMessage(seating)), look, { face: 'bold' })];
  const steps = [
    step(1, 'Guess', 'In how many games out of 10 will each thing happen?', look),
    step(2, 'Play', 'After each game, add a tally mark to Games played, and one to each thing that happened.', look),
    step(3, 'Count', 'Divide each total by the games played, then multiply by 10.', look),
    step(4, 'Compare', 'Open the fold. Were you close? More games bring you closer.', look),
  ];
  const each = seating.sizes.length > 1 ? ' for each size of table' : '';
  const hidden = stacked(
    [
      prose('Before you start, fold the answers behind the sheet. No peeking!', look, { face: 'italic' }),
      { shapes: [path(d`M0 0H${width}`, FOLD_LINE)], height: gap / 2 },
      prose('What the computer found', look, { size: size * 1.35, face: 'display', fill: accent }),
      ...questions.map((question) => bar(question, look)),
      prose(
        `From ${counted(GAMES, 'simulated game')}${each}. The computer’s players try to win, but people may play differently.`,
        look,
      ),
      { shapes: [], height: 0 },
    ],
    gap * 0.7,
  );
  const rows = questions.length + 1;
  const taken = stacked([...opening, ...steps, tallyTable(questions, look, 0), hidden], gap).height;
  const least = Math.max(8, size * 2.1);
  const spare = area.height - taken - rows * least;
  if (spare < 0) return undefined;
  const plan = tablePlan(seating, look, spare - gap);
  const row = least + Math.min(size * 6, (spare - (plan[0] ? plan[0].height + gap : 0)) / rows);
  const top = stacked([...opening, ...plan, ...steps, tallyTable(questions, look, row)], gap);
  return {
    ...area,
    shapes: [...top.shapes, placed(hidden.shapes, { y: area.height - hidden.height })],
    alt: 'A sheet to guess and tally how the games go, with simulated figures under a fold.',
  };
}

export function drawResults(game: Game, seating: Seating, { areas, largePrint, title }: PrintContext): Handout {
  const questions = questionsFor(game, seating);
  const area = areas.upright;
  for (const points of [...(largePrint ? [16, 14] : []), 12, 11, 10, 9]) {
    const sheet = sheetAt(
      { width: area.width, size: pt(points), accent: game.accent },
      area,
      title,
      seating,
      questions,
    );
    if (sheet) return { kind: 'handout', sheets: [sheet] };
  }
  throw refusal('results-have-no-room', {}, 'paper');
}
