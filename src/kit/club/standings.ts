/** The grid for results: a row for each player, and a column for each opponent or, where not all meet, each round. */
import { blankLine } from '../../components/pages.ts';
import { d, path, rect, tagged } from '../../drawing/draw.ts';
import { textWidth } from '../../drawing/measure.ts';
import { GREY, tint } from '../../drawing/palette.ts';
import type { Colour, Drawing, Size } from '../../drawing/shapes.ts';
import { fitted, label } from '../../drawing/text.ts';
import { pt } from '../../drawing/units.ts';
import { lettering, SMALLEST } from '../../layout/fitting.ts';
import { heightOf, type LineBox, lineBox, spaced } from '../../layout/stack.ts';
import { type TableCell, tableParts } from '../../layout/table.ts';
import type { Handout, PrintContext } from '../../print/part.ts';
import { depthUnder, type Notice, nameWidth, noticeSheets, opening } from './notice.ts';
import type { Tournament } from './tournament.ts';

/** A win's points, which a round without an opponent gets too where only some have one. */
const WIN = 2;
/** In ems: a box for one figure, one that holds an opponent's number too, and the largest that looks well. */
const BOX = { least: 1.5, numbered: 3.4, most: 5.5 };
const ROW = { least: 1.85, most: 4.2 };
/** In ems: a player's number, and room to write a name by hand. */
const NUMBER = 2.1;
const BLANK_NAME = 10;
const LEAST_NAME = 4;
const HEAD = 2.2;
const PODIUM = 5;

interface Look extends Notice {
  size: number;
  context: PrintContext;
}

function playerCell(player: number, name: string, { size, accent }: Look): TableCell {
  return ({ x, y, width, height }) => [
    label(
      String(player + 1),
      { x: x + (NUMBER - 0.3) * size, y: y + height / 2 },
      { size: size * 0.9, face: 'bold', fill: accent, anchor: 'end' },
    ),
    ...lettering(
      name,
      { x: x + (NUMBER + 0.2) * size, y, width: width - (NUMBER + 0.5) * size, height },
      { size, anchor: 'start' },
    ),
  ];
}

/** Each player's boxes. */
function boxesOf({ names, rounds, complete }: Tournament, { size, accent, context }: Look): TableCell[][] {
  const shaded: TableCell = (box) => [
    rect(box, { fill: tint(accent, 0.4), saver: 'drop' }),
    path(d`M${box.x} ${box.y}l${box.width} ${box.height}`, { stroke: tint(accent, 0.4), strokeWidth: 0.3 }),
  ];
  if (complete) return names.map((_, player) => names.map((_, other) => (other === player ? shaded : '')));
  const small = { size: context.largePrint ? size : SMALLEST, fill: GREY, anchor: 'start' } as const;
  const against =
    (opponent: number): TableCell =>
    ({ x, y }) => [label(String(opponent + 1), { x: x + 0.8, y: y + small.size * 0.7 }, small)];
  const boxes = names.map((): TableCell[] => []);
  for (const { games, bye } of rounds) {
    for (const [first, second] of games) {
      boxes[first]?.push(against(second));
      boxes[second]?.push(against(first));
    }
    if (bye !== undefined) boxes[bye]?.push([{ text: String(WIN), bold: true }]);
  }
  return boxes;
}

/** Lines for the winners' names. */
function podium(players: number, width: number, { size, context }: Look): LineBox {
  const places = (['first', 'second', 'third'] as const).slice(0, players - 1);
  const each = width / places.length;
  const shapes = places.flatMap((place, index) =>
    blankLine(context.say(`kit.standings.${place}`), index * each, (PODIUM - 1.5) * size, each - size, size * 1.2),
  );
  return lineBox(PODIUM * size, [{ tags: [], shapes: [tagged({ role: 'P' }, shapes)] }]);
}

const countOf = ({ names, rounds, complete }: Tournament): number => (complete ? names.length : rounds.length);
const sumHeadings = ({ say }: PrintContext): string[] => [say('kit.standings.total'), say('kit.standings.place')];

/** The columns' widths. A grid too wide for the sheet is cut into `parts` of much the same width. */
function widthsIn(width: number, tournament: Tournament, { size, context }: Look) {
  const { names, complete } = tournament;
  const count = countOf(tournament);
  const sum = Math.max(...sumHeadings(context).map((each) => textWidth(each, { size, face: 'bold' }))) + size;
  const ems = NUMBER + Math.max(nameWidth(names), names.every(Boolean) ? LEAST_NAME : BLANK_NAME);
  const name = Math.min(ems * size, width * 0.4);
  const room = width - name - 2 * sum;
  const least = (complete ? BOX.least : BOX.numbered) * size;
  const parts = Math.ceil(count / Math.max(1, Math.floor(room / least)));
  const box = Math.max(least, Math.min(BOX.most * size, room / Math.ceil(count / parts)));
  return { name: Math.max(name, width - count * box - 2 * sum), box, sum, parts };
}

/** Over the boxes: the names or the rounds where all of them fit, and otherwise their numbers. */
function boxHeadings(tournament: Tournament, box: number, { size, accent, context }: Look): TableCell[] {
  const numbers = Array.from({ length: countOf(tournament) }, (_, index) => index + 1);
  const words = tournament.complete
    ? tournament.names
    : numbers.map((round) => context.say('kit.schedule.round', { round }));
  const smallest = { size: context.largePrint ? size : SMALLEST, face: 'bold' } as const;
  const allFit = words.every((each) => each && textWidth(each, smallest) <= box - 1);
  const texts = allFit ? words : numbers.map(String);
  const fitting = Math.min(...texts.map((text) => fitted(text, box - 1, { size, face: 'bold' }).size));
  return texts.map((text) => ({ x, y, width, height }) => [
    label(text, { x: x + width / 2, y: y + height / 2 }, { size: fitting, face: 'bold', fill: accent }),
  ]);
}

function sheetsIn(area: Size, tournament: Tournament, look: Look): Drawing[] {
  const { names, complete } = tournament;
  const { size, accent, context } = look;
  const { say } = context;
  const { width } = area;
  const hasByes = !complete && names.length % 2 === 1;
  const words = opening(
    [
      say('kit.standings.points', { win: WIN, byes: hasByes }),
      say(complete ? 'kit.standings.by-opponent' : 'kit.standings.by-round'),
      say('kit.standings.ties'),
    ],
    width,
    context,
  );
  const { name, box, sum, parts } = widthsIn(width, tournament, look);
  const headings = boxHeadings(tournament, box, look);
  const sums = sumHeadings(context);
  const boxes = boxesOf(tournament, look);
  const content = {
    columns: [
      { width: name, heads: true },
      ...headings.map(() => ({ width: box, anchor: 'middle' as const })),
      ...sums.map(() => ({ width: sum, anchor: 'middle' as const, wash: tint(accent, 0.1) })),
    ],
    head: [say('kit.standings.player'), ...headings, ...sums],
    rows: names.map((each, player) => [playerCell(player, each, look), ...(boxes[player] ?? [])]),
  };
  // The rows fill as few sheets as hold them, and the winners' lines go in if they cost no other.
  const room = depthUnder(look, area) - heightOf(words) - (HEAD + 2) * size;
  const sheets = Math.ceil(names.length / Math.max(1, Math.floor(room / (ROW.least * size))));
  const rows = Math.ceil(names.length / sheets);
  const hasPodium = parts === 1 && room - PODIUM * size >= rows * ROW.least * size;
  const filling = (room - (hasPodium ? (PODIUM * size) / sheets : 0)) / rows;
  const rowHeight = Math.max(ROW.least * size, Math.min(ROW.most * size, filling));
  const rowLook = (row: number) => (row % 2 ? { wash: tint(accent, 0.05) } : undefined);
  const tableLook = { size, leading: 1.1, accent, rowHeight, headHeight: HEAD * size, rowLook };
  const [first = [], ...rest] = tableParts(content, { x: 0, width, tags: [] }, tableLook);
  const regions = [
    { columns: 1, boxes: [...words, ...spaced(first, size)] },
    ...rest.map((part) => ({ columns: 1, boxes: spaced(part, 2 * size) })),
    ...(hasPodium ? [{ columns: 1, boxes: [podium(names.length, width, look)] }] : []),
  ];
  return noticeSheets(look, regions, area);
}

/** Upright, unless its side takes the grid in fewer parts, and in large type where the players are few. */
export function drawStandings(tournament: Tournament, accent: Colour, context: PrintContext): Handout {
  const { say, title, areas, largePrint } = context;
  const notice = { title, name: say('kit.part.standings'), accent, context };
  const points = largePrint ? 16 : tournament.names.length <= 10 ? 13 : 10;
  const look = { ...notice, size: pt(points) };
  const partsIn = ({ width }: Size): number => widthsIn(width, tournament, look).parts;
  const area = partsIn(areas.turned) < partsIn(areas.upright) ? areas.turned : areas.upright;
  return { kind: 'handout', sheets: sheetsIn(area, tournament, look) };
}
