/** The board: the track, each space with its words and sign, and the links between spaces. */
import { boundsOf } from '../../../drawing/bounds.ts';
import { rect } from '../../../drawing/draw.ts';
import { boxAround, distanceTo, inset, overlap } from '../../../drawing/geometry.ts';
import { capHeight, textWidth } from '../../../drawing/measure.ts';
import type { Box, Point, Shape } from '../../../drawing/shapes.ts';
import { startOf } from '../../../drawing/text.ts';
import type { Board, PrintContext } from '../../../print/part.ts';
import { english } from '../../../text/english.ts';
import { message } from '../../../text/message.ts';
import { listed } from '../../../text/wording.ts';
import { type TrackArt, trackBoard } from '../../../track/board.ts';
import type { Track } from '../../../track/layout.ts';
import { gridArrows, squareColour } from '../../../track/paving.ts';
import type { Route, Space } from '../../../track/route.ts';
import { ART } from '../art/index.ts';
import { ladder, snake } from '../art/links.ts';
import type { Mark } from '../art/signs.ts';
import { faceOf, leastSpace, type SpaceFace, type SpaceStyle, styleOf } from '../art/spaces.ts';
import type { Race } from '../engine/declaration.ts';
import { linkOf } from '../engine/effects.ts';
import type { Options } from '../options.ts';
import { signHeading, spaceGroups, spacesInWords } from '../words.ts';
import { keyEntries } from './key.ts';
import { coursesFor, isSnake, type Link, lengthOf, linkWidth } from './links.ts';

/** Links that covered more of the field than this could not be told apart. */
const MOST_COVERED = 0.3;

export function trackOf(race: Race, options: Options, largePrint: boolean): Track {
  const { layout, space, theme } = options;
  const least = leastSpace(race, options, largePrint);
  const key = keyEntries(race, ART[theme]);
  return {
    length: race.length,
    players: race.players,
    behind: 0,
    landmark: false,
    layout,
    space,
    least,
    squarest: true,
    key,
  };
}

/** Tight round capitals and digits, with a little room for descenders. */
function boxOf(mark: Mark): Box {
  if (mark.kind === 'use') return boundsOf(mark) as Box;
  const height = capHeight(mark);
  return { x: startOf(mark), y: mark.y - height, width: textWidth(mark.text, mark), height: height * 1.15 };
}

/** The links that there is room to draw, the shortest first. */
function linksOn(race: Race, route: Route, { warn }: PrintContext): Link[] {
  const { spaces, frame } = route;
  const all = spaces
    .flatMap((from) => {
      const to = linkOf(race.does[from.number] ?? []);
      return to !== undefined && to !== from.number ? { from, to: spaces[to] as Space } : [];
    })
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  let room = (frame.field.width * frame.field.height * MOST_COVERED) / linkWidth(route);
  const drawn = all.filter((link) => {
    room -= lengthOf(link);
    return room >= 0;
  });
  if (drawn.length < all.length) warn(message('links-left-off', { links: all.length, drawn: drawn.length }));
  return drawn;
}

function drawSpaces(race: Race, route: Route, style: SpaceStyle, context: PrintContext): Shape[] {
  const { art } = style;
  const faces = route.spaces.map((space) => ({ space, ...(faceOf(race, space, style) as SpaceFace) }));
  const links = linksOn(race, route, context);
  // Start's band and symbols are part of its ground.
  const start = route.spaces[0] as Space;
  const band = { ...inset(start, start.height * 0.22), x: start.x + 2, width: start.width - 4 };
  const courses = coursesFor(links, [band, ...faces.flatMap(({ marks }) => marks.map(boxOf))], route);
  const width = linkWidth(route);
  const [ladders, snakes]: [Shape[], Shape[]] = [[], []];
  let count = 0;
  for (const [index, link] of links.entries()) {
    const course = courses[index] as Point[];
    if (isSnake(link)) snakes.push(...snake(course, width, art, count++));
    else ladders.push(...ladder(course, width, art));
  }

  // Where a link could find no way round a mark, it passes behind a patch of the space's own colour.
  const reaches = courses.map((course) => ({ course, box: inset(boxAround(course), -width) }));
  const isCrossed = (box: Box): boolean =>
    reaches.some(
      (each) =>
        overlap(each.box, box) && each.course.some((point) => distanceTo({ ...box, radius: 0 }, point) < width * 0.55),
    );
  const patches = faces.flatMap(
    ({ space, marks, fill = style.grid ? squareColour(route, space, art.theme) : art.theme.paper }) =>
      marks
        .map(boxOf)
        .filter(isCrossed)
        .map((box) => rect(inset(box, -0.5), { fill, radius: 1, saver: 'solid' })),
  );
  return [
    ...faces.flatMap(({ ground }) => ground),
    ...(style.grid ? gridArrows(route, art.theme) : []),
    ...ladders,
    ...snakes,
    ...patches,
    ...faces.flatMap(({ marks }) => marks),
  ];
}

function altOf(race: Race, { layout }: Options): string {
  const shape = { snake: 'A winding track', spiral: 'A spiral track', grid: 'A grid' }[layout];
  const signs = spaceGroups(race, 'snakes').map(
    ({ sign, spaces }) => `${english(signHeading(sign))} on ${english(spacesInWords(spaces))}`,
  );
  return `${shape} of ${race.length} spaces from Start to Finish.${signs.length > 0 ? ` Signs: ${listed(signs, 'and')}.` : ''}`;
}

export function artOf(race: Race, options: Options, context: PrintContext): TrackArt {
  const style = styleOf(options, context.largePrint);
  function draw(route: Route): Shape[] {
    const [{ space }, least] = [options, route.measures.space];
    if (space !== null && space < least) context.warn(message('spaces-grown', { space, least }));
    return drawSpaces(race, route, style, context);
  }
  return { theme: style.art.theme, draw, alt: altOf(race, options) };
}

export function drawBoard(race: Race, options: Options, context: PrintContext): Board {
  return trackBoard(trackOf(race, options, context.largePrint), artOf(race, options, context), context);
}
