/** Each space's face, put together from the designer's words and picture and our own marks. */

import { boundsOfAll } from '../../../drawing/bounds.ts';
import { group, use } from '../../../drawing/draw.ts';
import { centreOf, inset } from '../../../drawing/geometry.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import type { Box, Colour, Shape } from '../../../drawing/shapes.ts';
import type { Say } from '../../../text/say.ts';
import { laneDisc, laneSpace, portraitSpace } from '../../../track/chaser.ts';
import type { Space } from '../../../track/route.ts';
import { plainSpace, START, startSpace } from '../../../track/spaces.ts';
import type { Race } from '../engine/declaration.ts';
import { chaserName } from '../words.ts';
import { contentMarks, largestType, sharedSizes } from './contents.ts';
import { GOLD } from './signs.ts';
import { footMarks, groundOf, largeSign, numberMark, numberTag, signOn, startFace } from './space-marks.ts';
import { measured, roomIn, roomOf } from './space-room.ts';
import type { SpaceStyle } from './space-style.ts';

export interface SpaceFace {
  space: Space;
  ground: Shape[];
  /** What must stay readable. */
  marks: Shape[];
  /** The boxes of the tags on its rim. */
  tags: Box[];
  /** Whether it holds a designer's words or picture. */
  filled: boolean;
  /** Whether its words leave its photo little room. */
  isCramped?: boolean | undefined;
  /** The colour behind the marks, where the space has one of its own. */
  fill?: Colour;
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
  const {
    picture = [],
    words = [],
    isCramped,
  } = contents ? contentMarks(contents, roomIn(space, measures, !!sign, style), type, theme.ink) : {};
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
  if (grid && !(sign?.icon ?? (sign && filled))) return { space, ground: [], marks, tags, filled, isCramped };
  const isEmpty = !contents && !sign && !art.bare;
  // A white emoji, such as a goose, needs a deeper ground than words do.
  const depth = filled && words.length === 0 ? 0.42 : 0.13;
  const fill = art.bare ? WHITE : isFinish ? tint(GOLD, 0.45) : sign ? tint(sign.colour, depth) : theme.paper;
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
    isCramped,
    fill,
  };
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
