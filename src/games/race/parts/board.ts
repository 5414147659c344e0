/** The board: the track, each space with its words and sign, and the links between spaces. */

import { boundsOf } from '../../../drawing/bounds.ts';
import { rect } from '../../../drawing/draw.ts';
import { boxAround, distanceTo, inset, overlap } from '../../../drawing/geometry.ts';
import { capHeight, charactersOf, textWidth } from '../../../drawing/measure.ts';
import type { Box, Point, Shape } from '../../../drawing/shapes.ts';
import { startOf } from '../../../drawing/text.ts';
import type { Board, PrintContext } from '../../../print/part.ts';
import { listOf, message, optionNamed } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { type TrackArt, trackBoard } from '../../../track/board.ts';
import { lairIn } from '../../../track/chaser.ts';
import { isShort, type Track } from '../../../track/layout.ts';
import { gridArrows, squareColour } from '../../../track/paving.ts';
import type { Route, Space } from '../../../track/route.ts';
import type { RaceArt } from '../art/index.ts';
import { ladder, snake, trail } from '../art/links.ts';
import { boardPictures } from '../art/pictures.ts';
import { SIGNS } from '../art/signs.ts';
import { leastSpace } from '../art/space-room.ts';
import { type SpaceStyle, styleOf } from '../art/space-style.ts';
import { facesOf, type SpaceFace } from '../art/spaces.ts';
import type { Race } from '../engine/declaration.ts';
import { linkOf } from '../engine/effects.ts';
import type { Options } from '../options.ts';
import { chaserName, signHeading, spaceGroups, spaceInWords, spacesInWords } from '../words.ts';
import { keyEntries } from './key.ts';
import { coursesFor, type Link, lengthOf, linkWidth } from './links.ts';

/** Links that covered more of the field than this could not be told apart. */
const MOST_COVERED = 0.3;

export function trackOf(race: Race, options: Options, context: PrintContext): Track {
  const { layout, space } = options;
  const least = leastSpace(race, styleOf(race, options, context));
  const key = keyEntries(race, options, context);
  return {
    length: race.length,
    players: race.players,
    behind: Math.abs(race.first),
    landmark: race.first < 0,
    layout,
    space,
    least,
    squarest: true,
    squeezed: isShort(context),
    key,
  };
}

/** Round words it is tight to their capitals, with a little room for descenders. An emoji is as tall as it is wide. */
function boxOf(mark: Shape): Box | undefined {
  if (mark.kind !== 'text') return boundsOf(mark);
  const [width, capitals] = [textWidth(mark.text, mark), capHeight(mark)];
  const isPicture = charactersOf(mark.text).length === 1 && width > mark.size;
  const [above, height] = isPicture ? [(capitals + width) / 2, width] : [capitals, capitals * 1.15];
  return { x: startOf(mark), y: mark.y - above, width, height };
}

const boxesOf = ({ marks }: SpaceFace): Box[] => marks.flatMap((mark) => boxOf(mark) ?? []);

/** The links that there is room to draw, the shortest first. */
function linksOn(race: Race, route: Route, links: Options['links'], { warn }: PrintContext): Link[] {
  const { spaces, frame } = route;
  const all = spaces
    .flatMap((from): Link[] => {
      const to = linkOf(race.does[from.number] ?? []);
      if (to === undefined || to === from.number) return [];
      const look = links === 'paths' ? 'path' : to > from.number ? 'ladder' : 'snake';
      return [{ from, to: spaces[to - race.first] as Space, look }];
    })
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  let room = (frame.field.width * frame.field.height * MOST_COVERED) / linkWidth(route);
  const drawn = all.filter((link) => {
    room -= lengthOf(link);
    return room >= 0;
  });
  if (drawn.length < all.length) warn(message('race.links-left-off', { links: all.length, drawn: drawn.length }));
  return drawn;
}

/** Snakes lie over the rest. */
function linkShapes(links: readonly Link[], courses: readonly Point[][], width: number, art: RaceArt): Shape[] {
  const [below, snakes]: [Shape[], Shape[][]] = [[], []];
  for (const [index, { look }] of links.entries()) {
    const course = courses[index] as Point[];
    if (look === 'snake') snakes.push(snake(course, width, art, snakes.length));
    else below.push(...(look === 'ladder' ? ladder(course, width, art) : trail(course, width, art, SIGNS.path.colour)));
  }
  return [...below, ...snakes.flat()];
}

/** Where a link could find no way round a mark, it passes behind a patch of the space's own colour. */
function patchesOn(
  faces: readonly SpaceFace[],
  courses: readonly Point[][],
  route: Route,
  { theme }: RaceArt,
): Shape[] {
  const width = linkWidth(route);
  const reaches = courses.map((course) => ({ course, box: inset(boxAround(course), -width) }));
  const isCrossed = (box: Box): boolean =>
    reaches.some(
      (each) =>
        overlap(each.box, box) && each.course.some((point) => distanceTo({ ...box, radius: 0 }, point) < width * 0.55),
    );
  return faces.flatMap((face) => {
    const { space, fill = route.columns ? squareColour(route, space, theme) : theme.paper } = face;
    return boxesOf(face)
      .filter(isCrossed)
      .map((box) => rect(inset(box, -0.5), { fill, radius: 1, saver: 'solid' }));
  });
}

function drawSpaces(race: Race, route: Route, style: SpaceStyle, context: PrintContext): Shape[] {
  const { art, grid } = style;
  const faces = facesOf(race, route.spaces, style, context.say);
  const cramped = faces.flatMap(({ space, isCramped }) => (isCramped ? space.number : []));
  if (cramped.length > 0) {
    const values = { count: cramped.length, spaces: listOf(cramped.map(String), 'and'), option: optionNamed('space') };
    context.warn(message('race.photos-cramped', values));
  }
  const links = linksOn(race, route, style.links, context);
  // A space with a designer's words or picture lies over the links. A grid has no way between its squares.
  const isSolid = ({ filled, space }: SpaceFace): boolean => filled && space.radius > 0;
  const [solid, open] = [faces.filter(isSolid), faces.filter((face) => !isSolid(face))];
  // Start's band and symbols are part of its ground.
  const start = route.spaces[Math.abs(race.first)] as Space;
  const band = {
    ...inset(start, start.height * 0.2),
    x: start.x + 2,
    width: start.width - 4,
    height: start.height * 0.64,
  };
  const obstacles = {
    marks: [band, ...faces.flatMap((face) => (isSolid(face) ? face.tags : boxesOf(face)))],
    solid: new Set(solid.map(({ space }) => space)),
  };
  const courses = coursesFor(links, obstacles, route);
  const arrows = grid ? gridArrows(route, art.theme) : [];
  // A photo fills its square, and would hide half an arrow.
  const hasPhotos = style.contents.some((each) => each?.picture?.isPhoto);
  return [
    ...(race.first < 0 && !grid ? [lairIn(route.landmark, style.chaser)] : []),
    ...open.flatMap(({ ground }) => ground),
    ...(hasPhotos ? [] : arrows),
    ...linkShapes(links, courses, linkWidth(route), art),
    ...patchesOn(open, courses, route, art),
    ...solid.flatMap(({ ground }) => ground),
    ...faces.flatMap(({ marks }) => marks),
    ...(hasPhotos ? arrows : []),
  ];
}

function altOf(race: Race, { layout, links }: Options, say: Say): string {
  const signs = spaceGroups(race, links).map(({ sign, spaces }) =>
    message('race.board.sign-on', { sign: signHeading(sign), spaces: spacesInWords(spaces) }),
  );
  const board = say('race.board.alt', {
    layout,
    length: race.length,
    signed: signs.length > 0,
    signs: listOf(signs, 'and'),
  });
  if (!race.chaser) return board;
  return `${board} ${say('race.board.chaser-alt', { chaser: chaserName(race), space: spaceInWords(race, race.chaser.start) })}`;
}

export function artOf(race: Race, options: Options, context: PrintContext): TrackArt {
  const style = styleOf(race, options, context);
  const { declaration } = race;
  const { theme, accent } = style.art;
  if (declaration.background && !declaration.background.picture) context.warn(message('race.background-is-emoji'));
  function draw(route: Route): Shape[] {
    const [{ space }, least] = [options, route.measures.space];
    if (space !== null && space < least)
      context.warn(message('race.spaces-grown', { space, least, option: optionNamed('space') }));
    return drawSpaces(race, route, style, context);
  }
  return {
    theme,
    draw,
    alt: altOf(race, options, context.say),
    colour: declaration.colour ? accent : undefined,
    ...boardPictures(declaration, accent, context.pictures),
  };
}

export function drawBoard(race: Race, options: Options, context: PrintContext): Board {
  return trackBoard(trackOf(race, options, context), artOf(race, options, context), context);
}
