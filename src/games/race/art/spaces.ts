/** How each space looks: its number, its words and the sign for its effect, and the size that it needs to hold them. */

import { boundsOfAll } from '../../../drawing/bounds.ts';
import { group, rect, use } from '../../../drawing/draw.ts';
import { centreOf, inset, type RoundedBox } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import type { Box, Colour, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { SMALLEST, setWithin, shrunk } from '../../../layout/fitting.ts';
import { wordsOf } from '../../../layout/words.ts';
import type { PrintContext } from '../../../print/part.ts';
import { plainText } from '../../../rulebook/page.ts';
import type { Say } from '../../../text/say.ts';
import { type ChaserArt, laneDisc, laneSpace, portraitSpace } from '../../../track/chaser.ts';
import { gridStart } from '../../../track/grid.ts';
import { smallestIn } from '../../../track/layout.ts';
import { measuresOf } from '../../../track/measures.ts';
import type { Space } from '../../../track/route.ts';
import { plainSpace, START, startSpace } from '../../../track/spaces.ts';
import { type DeclaredRow, hasEffect, type Race } from '../engine/declaration.ts';
import { soleEffect } from '../engine/effects.ts';
import type { Options } from '../options.ts';
import { chaserName, doesInWords, legendOf, signHeading, signOf } from '../words.ts';
import { chaserArtOf } from './chaser.ts';
import {
  contentMarks,
  holds,
  largestType,
  type SpaceContents,
  type SpaceRoom,
  sharedSizes,
  spaceWords,
} from './contents.ts';
import { artFor, type RaceArt } from './index.ts';
import { shownRow } from './pictures.ts';
import { BRONZE, CUP, GOLD, SIGNS, signMarks } from './signs.ts';

export interface SpaceFace {
  space: Space;
  ground: Shape[];
  /** What must stay readable. */
  marks: Shape[];
  /** The boxes of the tags on its rim. */
  tags: Box[];
  /** Whether it holds a designer's words or picture. */
  filled: boolean;
  /** The colour behind the marks, where the space has one of its own. */
  fill?: Colour;
}

export interface SpaceStyle {
  art: RaceArt;
  chaser: ChaserArt;
  grid: boolean;
  links: Options['links'];
  /** The size of the smallest words. */
  smallest: number;
  /** By space: what the designer has put there. */
  contents: readonly (SpaceContents | undefined)[];
  /** Whether links run over the spaces, which must then leave them a way past the words. */
  crossed: boolean;
}

/** Words no longer than this, on a board where none are marked, are set in bold. */
const BRIEF = 14;

export function styleOf(
  race: Race,
  options: Options,
  { largePrint, pictures, say }: Pick<PrintContext, 'largePrint' | 'pictures'> & { say?: Say },
): SpaceStyle {
  const rows = [...new Set(race.rows)].filter((row) => row !== null);
  const isBrief = ({ says }: DeclaredRow): boolean =>
    plainText(says).length <= BRIEF && !says.some(({ bold, italic }) => bold || italic);
  const face = rows.every(isBrief) ? 'bold' : 'regular';
  const contentsOf = (row: DeclaredRow): SpaceContents | undefined => {
    const { picture, says } = shownRow(row, pictures);
    return picture || says.length > 0 ? { picture, words: spaceWords(says, face, say?.syllablesOf) } : undefined;
  };
  const byRow = new Map(rows.map((row) => [row, contentsOf(row)]));
  const grid = options.layout === 'grid';
  return {
    art: artFor(race, options),
    chaser: chaserArtOf(race, options, pictures),
    grid,
    links: options.links,
    smallest: largePrint ? pt(12) : SMALLEST,
    contents: race.rows.map((row) => (row ? byRow.get(row) : undefined)),
    crossed: grid && hasEffect(race, 'go'),
  };
}

/** A space's sign, with what stands beside it when small, and beneath it when large. */
interface SpaceSign {
  /** A link has none, since it is its own sign. */
  icon: Motif | undefined;
  colour: Colour;
  legend: string;
  caption: string;
}

function signOn(race: Race, number: number, { links, chaser }: SpaceStyle, say: Say): SpaceSign | undefined {
  const does = race.does[number] ?? [];
  if (number === race.length)
    return { icon: CUP, colour: BRONZE, legend: say('race-rules.finish'), caption: say('race.finish') };
  if (does.length === 0) return undefined;
  const name = signOf(does, links, number);
  const effect = soleEffect(does);
  const { icon, colour } = name === 'chaser' ? { icon: chaser.head, colour: chaser.danger } : SIGNS[name];
  // The longer orders would not fit under a sign.
  const caption =
    effect && (name === 'forward' || name === 'back')
      ? say('race.counted-sign', { sign: signHeading(name), amount: effect.amount })
      : say(effect?.kind === 'card' ? signHeading(name) : doesInWords(race, does));
  return { icon: effect?.kind === 'go' ? undefined : icon, colour, legend: say(legendOf(does)), caption };
}

/** The sizes that follow from that of a space. */
interface SpaceMeasures extends Point {
  size: number;
  rim: number;
  /** All that is within the rim. */
  face: RoundedBox;
  /** Our own small type, and the height of the tags that hold it. */
  type: number;
  tag: number;
}

function measured(space: Space, isSigned: boolean, isFinish: boolean, { grid, smallest }: SpaceStyle): SpaceMeasures {
  const size = Math.min(space.width, space.height);
  const rim = size * (isFinish ? 0.06 : isSigned && !grid ? 0.04 : 0.026);
  const edge = grid && space.number > 0 ? (isSigned ? 0.6 + rim : 0.3) : rim;
  const face = { ...inset(space, edge), radius: Math.max(0, space.radius - edge) };
  const type = Math.max(smallest, Math.min(size * 0.09, smallest * 1.35));
  return { ...centreOf(space), size, rim, face, type, tag: type * 1.28 };
}

/** The number's tag, in the top left corner of the space's box or else the top right. */
function tagBox(space: Space, { x, y, size, type, tag }: SpaceMeasures, side: number): RoundedBox {
  const width = Math.max(tag, textWidth(String(space.number), { size: type, face: 'bold' }) + type * 0.5);
  const reach = (half: number): number =>
    space.radius ? Math.min((size / 2 - 0.2) * Math.SQRT1_2, size / 2 - half) : size / 2 - half - 0.5;
  return {
    x: x + side * reach(width / 2) - width / 2,
    y: y - reach(tag / 2) - tag / 2,
    width,
    height: tag,
    radius: tag / 2,
  };
}

function roomIn(space: Space, measures: SpaceMeasures, isSigned: boolean, style: SpaceStyle): SpaceRoom {
  const { x, y, size, face, tag } = measures;
  const largest = size * (style.crossed ? 0.2 : 0.26);
  const margin = 0.5 + size * 0.012;
  if (space.number === 0) {
    const top = face.y + startBand(measures);
    const below = { ...face, y: top, height: face.y + face.height - top, radius: 0 };
    const widthAt = (at: number): number =>
      face.width - 2 * margin - Math.max(0, at - (face.y + face.height - face.radius));
    return {
      x,
      top: top + margin,
      bottom: face.y + face.height - margin,
      face: below,
      largest: largest * 0.7,
      widthAt,
    };
  }
  const number = tagBox(space, measures, -1);
  const reach = face.width / 2 - margin;
  const widthAt = (at: number): number => {
    const across = space.radius ? Math.sqrt(Math.max(0, reach ** 2 - (at - y) ** 2)) : reach;
    return 2 * (at < number.y + number.height ? Math.min(across, x - number.x - number.width - 0.2) : across);
  };
  const bottom = isSigned ? space.y + space.height - footHeight(measures) - (space.radius ? 0.3 : 0.9) : y + reach;
  return { x, top: space.radius ? y - reach : number.y + tag, bottom, face, largest, widthAt };
}

const startBand = ({ tag }: SpaceMeasures): number => tag * 1.5;
const footHeight = ({ tag, size, face }: SpaceMeasures): number => Math.max(tag * (face.radius ? 1.2 : 1), size * 0.17);

function startFace(space: Space, measures: SpaceMeasures, type: number, say: Say): Shape[] {
  const { face, rim } = measures;
  const band = { ...face, height: startBand(measures) };
  const word = say('track.start');
  return [
    rect(inset(space, rim / 2), {
      fill: START.fill,
      stroke: START.edge,
      strokeWidth: rim,
      radius: space.radius - rim / 2,
      saver: 'solid',
    }),
    group([rect(inset(band, -0.1), { fill: START.edge })], { clip: { ...inset(face, -0.1), radius: face.radius } }),
    label(word, centreOf(band), fitted(word, band.width * 0.8, { size: type, face: 'display', fill: WHITE })),
  ];
}

/** A space's own colour and rim. Finish's rim is chequered. */
function groundOf(space: Space, fill: Colour, stroke: Colour, rim: number, chequered: boolean): Shape[] {
  const box = inset(space, rim / 2 + (space.radius ? 0 : 0.6));
  const radius = space.radius ? box.width / 2 : box.width * 0.1;
  if (!chequered) return [rect(box, { fill, stroke, strokeWidth: rim, radius })];
  const check = (4 * box.width - (8 - 2 * Math.PI) * radius) / 40;
  return [
    rect(box, { fill, stroke, strokeWidth: rim, radius, saver: 'solid' }),
    rect(box, { stroke: WHITE, strokeWidth: rim * 0.62, radius, dash: [check, check], sharp: true, saver: 'solid' }),
  ];
}

/** White on a dark tag at the corner, so that nobody reads it as part of a sum. */
function numberTag(space: Space, measures: SpaceMeasures, side: number, type: number, fill: Colour): Shape[] {
  const box = tagBox(space, measures, side);
  return [
    rect(box, { fill, radius: box.radius }),
    label(String(space.number), centreOf(box), { size: type, face: 'bold', fill: WHITE }),
  ];
}

/** On a board with no words, the number heads the space. Gives the height at which the room below it begins. */
function numberMark(space: Space, share: number, { x, size, face }: SpaceMeasures, fill: Colour): [Shape, number] {
  const style = { size: Math.max(SMALLEST, size * share + 1.3), face: 'bold', fill } as const;
  const middle = face.y + 0.5 + style.size * (space.radius ? 0.6 : 0.48);
  const mark = space.radius
    ? label(String(space.number), { x, y: middle }, style)
    : label(String(space.number), { x: face.x + 0.9, y: middle }, { ...style, anchor: 'start' });
  return [mark, middle + style.size * 0.42 + 0.3];
}

/** A small sign at the foot of a space. On a round one it has a tag, so that it may be wider than the rim allows. */
function footMarks(sign: SpaceSign, space: Space, measures: SpaceMeasures, type: number, onTag: boolean): Shape[] {
  const height = footHeight(measures);
  const centre = { x: measures.x, y: space.y + space.height - height / 2 - (space.radius ? 0 : 1.1) };
  const marks = signMarks(
    sign.icon === CUP ? undefined : sign.icon,
    sign.legend,
    centre,
    height * 0.76,
    sign.colour,
    type,
  );
  if (!onTag) return marks;
  const width = Math.max(height, (boundsOfAll(marks)?.width ?? 0) + height * 0.4);
  const box = inset({ x: centre.x - width / 2, y: centre.y - height / 2, width, height }, 0.15);
  return [rect(box, { fill: WHITE, stroke: sign.colour, strokeWidth: 0.3, radius: box.height / 2 }), ...marks];
}

/** With no words of its own, a space has a large sign, and its meaning too if there is room. */
function largeSign(
  icon: Motif,
  sign: SpaceSign,
  space: Space,
  measures: SpaceMeasures,
  top: number,
  type: number,
): Shape[] {
  const { x, y, size, face } = measures;
  const reach = face.width / 2 - 0.5;
  const widthAt = (at: number): number =>
    2 * (space.radius ? Math.sqrt(Math.max(0, reach ** 2 - (at - y) ** 2)) : reach - 0.2);
  const caption = wordsOf(sign.caption, icon === CUP ? 'display' : 'regular');
  const captionIn = (from: number, to: number): Shape[] | undefined =>
    shrunk(type, SMALLEST, (each) =>
      setWithin(caption, { x, top: from, bottom: to, widthAt }, { size: each, fill: sign.colour }),
    );
  const usual = y + size * (space.radius ? 0.13 : 0.2);
  const oneLine = captionIn(usual, space.radius ? y + size * 0.15 + 4 : y + reach);
  // A longer order takes half the space, if that leaves the sign large enough to know.
  const words = oneLine ?? (y - top > SMALLEST * 2 ? captionIn(y, y + reach * (space.radius ? 0.85 : 1)) : undefined);
  const room = (oneLine ? usual : words ? y : y + reach * 0.8) - top;
  const beside = words || icon === CUP ? '' : sign.legend;
  const height = Math.min(room * 0.94, size * (beside ? 0.7 / (beside.length + 1.2) : 0.42));
  return [...signMarks(icon, beside, { x, y: top + room / 2 }, height, sign.colour), ...(words ?? [])];
}

/** Which top corner the path leaves free for a number: -1 for the left, which is usual, and 1 for the right. */
function freeSide(space: Space, neighbours: readonly (Space | undefined)[]): number {
  const from = centreOf(space);
  const isInTheWay = (other: Space | undefined): boolean => {
    const { x, y } = centreOf(other ?? space);
    return (from.x - x + from.y - y) / Math.hypot(x - from.x, y - from.y) > 1.25;
  };
  return space.radius && neighbours.some(isInTheWay) ? 1 : -1;
}

/** What a whole board has decided for one of its spaces. */
interface Setting {
  /** Whether the board has a designer's words, so that its numbers stand back. */
  worded: boolean;
  side: number;
  /** The size of its words. */
  type: number;
}

function faceOf(race: Race, space: Space, { worded, side, type }: Setting, style: SpaceStyle, say: Say): SpaceFace {
  const { art, grid } = style;
  const { theme } = art;
  const { number } = space;
  const [contents, sign] = [style.contents[number], signOn(race, number, style, say)];
  const isFinish = number === race.length;
  const measures = measured(space, !!sign, isFinish, style);
  const { picture = [], words = [] } = contents
    ? contentMarks(contents, roomIn(space, measures, !!sign, style), type, theme.ink)
    : {};
  const ours = Math.min(measures.type, type);
  const filled = !!contents;
  if (number === 0) {
    const ground = contents
      ? startFace(space, measures, Math.min(measures.tag * 1.15, type), say)
      : startSpace(space, race.players, say);
    const clipped = picture.length > 0 ? [group(picture, { clip: measures.face })] : [];
    return { space, ground, marks: [...clipped, ...words], tags: [], filled, fill: START.fill };
  }
  if (!worded && !contents && !sign && !grid && !art.bare) {
    const shapes = plainSpace(space, number, theme);
    return {
      space,
      ground: shapes.filter(({ kind }) => kind !== 'text'),
      marks: shapes.filter(({ kind }) => kind === 'text'),
      tags: [],
      filled,
    };
  }

  const edge = sign?.colour ?? theme.path.edge;
  const [head, top] = numberMark(space, sign || grid ? 0.16 : 0.11, measures, theme.ink);
  const isTagged = worded || filled;
  const icon = contents ? undefined : sign?.icon;
  const captionSize = isFinish ? measures.size * 0.17 : measures.size * 0.115;
  const signed =
    sign && icon
      ? largeSign(
          icon,
          sign,
          space,
          measures,
          isTagged ? measures.y - measures.size * 0.33 : top,
          isTagged && !isFinish ? Math.min(captionSize, type) : captionSize,
        )
      : sign && footMarks(sign, space, measures, ours, !grid || picture.length > 0);
  const numbered = isTagged ? numberTag(space, measures, side, ours, edge) : [head];
  const marks = [...picture, ...numbered, ...words, ...(signed ?? [])];
  const tags = [numbered, signed ?? []].flatMap((shapes) => boundsOfAll(shapes) ?? []);
  // A grid has coloured its squares, and needs a ground only to set a sign apart.
  if (grid && !(sign?.icon ?? (sign && filled))) return { space, ground: [], marks, tags, filled };
  const isEmpty = !contents && !sign && !art.bare;
  const fill = art.bare ? WHITE : isFinish ? tint(GOLD, 0.45) : sign ? tint(sign.colour, 0.13) : theme.paper;
  const { x, y, size } = measures;
  const texture: Shape[] = isEmpty
    ? [{ ...use(theme.texture, { x, y, scale: size, rotate: (number * 137) % 360 }), saver: 'drop' }]
    : [];
  return {
    space,
    ground: [...groundOf(space, fill, edge, measures.rim, isFinish), ...texture],
    marks,
    tags,
    filled,
    fill,
  };
}

const isSigned = (race: Race, number: number): boolean => number === race.length || !!race.does[number]?.length;

function roomOf(race: Race, space: Space, style: SpaceStyle): SpaceRoom {
  const signed = isSigned(race, space.number);
  return roomIn(space, measured(space, signed, space.number === race.length, style), signed, style);
}

/** Whether the chaser starts on a space that has nothing else to show, and so has its portrait there. */
export function hasPortrait({ chaser, rows }: Race): boolean {
  return !!chaser && !rows[chaser.start];
}

/** Behind Start, or where the chaser starts: a whole face in its colours, with no mark for a link to avoid but itself. */
function chaserFace(race: Race, space: Space, { chaser }: SpaceStyle, say: Say): SpaceFace {
  const { number } = space;
  const box = space.radius ? space : inset(space, 0.8);
  const marks =
    number === race.chaser?.start
      ? portraitSpace(chaser, number, box)
      : laneSpace(chaser, number, box, say('race.lane', { chaser: chaserName(race) }));
  return { space, ground: [], marks, tags: [], filled: true };
}

/** On a space that is in use, the chaser's start is a badge at the top corner which the number leaves free. */
function withBadge(face: SpaceFace, side: number, { chaser }: SpaceStyle): SpaceFace {
  const { space } = face;
  const size = space.width * 0.34;
  const reach = space.radius ? space.width * 0.36 : (space.width - size) / 2;
  const { x, y } = centreOf(space);
  const centre = { x: x - side * reach, y: y - reach };
  const badge = [...laneDisc(chaser, centre, size), use(chaser.head, { ...centre, scale: size * 0.72 })];
  return { ...face, marks: [...face.marks, ...badge] };
}

export function facesOf(race: Race, spaces: readonly Space[], style: SpaceStyle, say: Say): SpaceFace[] {
  const wordy = spaces.flatMap((space) => {
    const contents = style.contents[space.number];
    return contents?.words.length
      ? { space, largest: largestType(contents, roomOf(race, space, style), style.smallest) }
      : [];
  });
  const shared = sharedSizes(wordy.map(({ largest }) => largest));
  const types = new Map(wordy.map(({ space }, index) => [space, shared[index]]));
  const worded = style.contents.slice(1, -1).some(Boolean);
  const least = Math.min(...shared, Infinity);
  return spaces.map((space, index) => {
    const isChasers = space.number === race.chaser?.start;
    if (space.number < 0 || (isChasers && hasPortrait(race))) return chaserFace(race, space, style, say);
    const side = freeSide(space, [spaces[index - 1], spaces[index + 1]]);
    const face = faceOf(
      race,
      space,
      { worded, side, type: types.get(space) ?? Math.min(least, space.width) },
      style,
      say,
    );
    return isChasers ? withBadge(face, side, style) : face;
  });
}

/** A space as it would be on a board whose spaces are `size` wide. */
function spaceAt(race: Race, number: number, size: number, { grid }: SpaceStyle): Space {
  const measures = measuresOf(size, { players: race.players, landmark: false });
  const start = grid ? gridStart(size) : measures.start;
  const side = number === race.length && !grid ? measures.finish : size;
  if (number === 0)
    return { x: 0, y: 0, width: start.along, height: start.across, radius: measures.token / 2, number, at: 0 };
  return { x: 0, y: 0, width: side, height: side, radius: grid ? 0 : side / 2, number, at: 0 };
}

/** The least size of space at which every space holds its words and its picture. */
export function leastSpace(race: Race, style: SpaceStyle): number {
  let size = smallestIn(style.grid ? 'grid' : 'snake');
  for (const [number, contents] of style.contents.entries())
    while (contents && !holds(roomOf(race, spaceAt(race, number, size, style), style), contents, style.smallest))
      size++;
  return size;
}
