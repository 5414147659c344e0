/** What each game of a tournament uses up, with its names filled in, in order of play and on as few sheets as serve. */
import { inBatches } from '../../components/cutting.ts';
import { WRITING_LINE } from '../../components/pages.ts';
import { playerName } from '../../components/players.ts';
import { d, path, placed, rect, tagged } from '../../drawing/draw.ts';
import type { Colour, Drawing, Size } from '../../drawing/shapes.ts';
import { pt } from '../../drawing/units.ts';
import { lettering } from '../../layout/fitting.ts';
import { CUT_LINE, type GameSheets, type Handout, NoRoom, type PrintContext } from '../../print/part.ts';
import { message } from '../../text/message.ts';
import { nameOf, type Tournament } from './tournament.ts';

/** Either side of a cut. */
const CLEAR = { x: 2, y: 0.6 };
const MOST_COLUMNS = 4;

/** For a game that has no score sheet of its own: a box to tick for each way that it can end. */
export function resultSlips(accent: Colour, { say, largePrint }: PrintContext, room: Size): GameSheets | undefined {
  const size = pt(largePrint ? 16 : 11);
  const line = size * 1.85;
  const { width } = room;
  if (width < size * 14) return undefined;
  return (heading, names) => {
    const outcomes = [
      ...[0, 1].map((seat) => say('kit.slip.won', { name: playerName(seat, { names, say }) })),
      say('kit.slip.draw'),
    ];
    const top = { x: 0, y: size * 0.3, width, height: line };
    const shapes = [
      ...lettering(heading, top, { size: size * 1.15, face: 'display', fill: accent, anchor: 'start' }),
      ...outcomes.flatMap((words, index) => {
        const y = top.y + (index + 1) * line;
        return [
          rect({ x: 0.2, y: y + (line - size) / 2, width: size, height: size }, { ...WRITING_LINE, radius: 0.5 }),
          ...lettering(words, { x: size * 1.6, y, width: width - size * 1.6, height: line }, { size, anchor: 'start' }),
        ];
      }),
    ];
    return [{ width, height: 4 * line + size * 0.8, shapes, alt: say('kit.slip.alt', { game: heading }) }];
  };
}

/** Equal places on a page, one for each of a game's sheets. */
interface Places {
  draw: GameSheets;
  area: Size;
  columns: number;
  rows: number;
  cell: Size;
  gamesToAPage: number;
}

function placesFor(sheetsIn: (room: Size) => GameSheets | undefined, area: Size, columns: number): Places[] {
  const width = (area.width + 2 * CLEAR.x) / columns;
  const draw = sheetsIn({ width: width - 2 * CLEAR.x, height: area.height });
  if (!draw) return [];
  const sample = draw('', []);
  const height = Math.max(...sample.map((each) => each.height)) + 2 * CLEAR.y;
  const rows = Math.floor((area.height + 2 * CLEAR.y + 1e-6) / height);
  const gamesToAPage = (columns * rows) / sample.length;
  return rows > 0 ? [{ draw, area, columns, rows, cell: { width, height }, gamesToAPage }] : [];
}

function pageOf(sheets: readonly Drawing[], { area, columns, cell }: Places): Drawing {
  const rows = Math.ceil(sheets.length / columns);
  const depth = Math.min(area.height, rows * cell.height - CLEAR.y);
  const cuts = [
    ...Array.from({ length: columns - 1 }, (_, column) => d`M${(column + 1) * cell.width - CLEAR.x} 0v${depth}`),
    ...Array.from({ length: rows }, (_, row) => (row + 1) * cell.height - CLEAR.y)
      .filter((y) => y < area.height - 1)
      .map((y) => d`M0 ${y}h${area.width}`),
  ];
  const shapes = sheets.map(({ shapes: own, width, alt }, index) =>
    tagged({ role: 'Figure', alt }, [
      placed(own, {
        x: (index % columns) * cell.width + (cell.width - 2 * CLEAR.x - width) / 2,
        y: Math.floor(index / columns) * cell.height,
      }),
    ]),
  );
  const lines = cuts.length > 0 ? [path(cuts.join(''), { ...CUT_LINE, sharp: true })] : [];
  return { ...area, shapes: [...shapes, ...lines], alt: sheets[0]?.alt ?? '' };
}

/** `sheetsIn` gives a way to draw one game's sheets no larger than `room`, if that is enough to write in. */
export function drawGameSheets(
  tournament: Tournament,
  sheetsIn: (room: Size) => GameSheets | undefined,
  { areas, say, largePrint }: PrintContext,
): Handout {
  const [places] = [areas.upright, areas.turned]
    .flatMap((area) => Array.from({ length: MOST_COLUMNS }, (_, index) => placesFor(sheetsIn, area, index + 1)).flat())
    .sort((a, b) => b.gamesToAPage - a.gamesToAPage);
  if (!places) throw new NoRoom(message('components.sheet-too-tight', { largePrint }), 'paper');
  const all = tournament.rounds.flatMap(({ games }, round) =>
    games.flatMap((game, table) =>
      places.draw(
        say('kit.tournament.game', { round: round + 1, table: table + 1 }),
        game.map((player) => nameOf(player, tournament, say)),
      ),
    ),
  );
  const sheets = inBatches(all, places.columns * places.rows).map((page) => pageOf(page, places));
  return { kind: 'handout', sheets, specimen: sheets[0] };
}
