/** How each space looks: its number, its words and the sign for its effect, and the size that it needs to hold them. */

import { boundsOfAll } from '../../../drawing/bounds.ts';
import { rect } from '../../../drawing/draw.ts';
import { centreOf, inset } from '../../../drawing/geometry.ts';
import { charactersOf } from '../../../drawing/measure.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import type { Colour, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import type { TextRoom } from '../../../layout/fitting.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import { plainText } from '../../../rulebook/page.ts';
import { english } from '../../../text/english.ts';
import { gridStart } from '../../../track/grid.ts';
import { smallestIn } from '../../../track/layout.ts';
import { measuresOf } from '../../../track/measures.ts';
import type { Space } from '../../../track/route.ts';
import { plainSpace, START, startSpace } from '../../../track/spaces.ts';
import { askedIn, type Race } from '../engine/declaration.ts';
import { soleEffect } from '../engine/effects.ts';
import type { Options } from '../options.ts';
import { doesInWords, legendOf, signHeading, signOf } from '../words.ts';
import { setIn } from './fitting.ts';
import { ART, type RaceArt } from './index.ts';
import { BRONZE, CUP, GOLD, type Mark, SIGNS, signMarks } from './signs.ts';

export interface SpaceFace {
  ground: Shape[];
  marks: Mark[];
  /** The colour behind the marks, where the space has one of its own. */
  fill?: Colour;
}

export interface SpaceStyle {
  art: RaceArt;
  grid: boolean;
  /** The size of the smallest words. */
  smallest: number;
}

export function styleOf({ theme, layout }: Options, largePrint: boolean): SpaceStyle {
  return { art: ART[theme], grid: layout === 'grid', smallest: largePrint ? pt(12) : SMALLEST };
}

function startFace(says: string, space: Space, players: number, { art, smallest }: SpaceStyle): SpaceFace | undefined {
  const shapes = startSpace(space, says ? 0 : players, english);
  const { x, y } = centreOf(space);
  const side = Math.min(space.width, space.height);
  const band = {
    x,
    top: y + side * 0.12,
    bottom: space.y + space.height - side * 0.06,
    widthAt: () => space.width * 0.8,
  };
  const words = says ? setIn(says, band, { size: side * 0.13, fill: art.theme.ink }, smallest) : [];
  return words && { ground: shapes, marks: words, fill: START.fill };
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

/** The room within a space's rim. */
interface Within extends Point {
  size: number;
  /** From the centre to the rim. */
  reach: number;
  grid: boolean;
  ink: Colour;
  widthAt(y: number): number;
}

/** A space's sign, with what stands beside it when small, and beneath it when large. */
interface Shown {
  icon: Motif | undefined;
  colour: Colour;
  legend: string;
  caption: string;
}

function shownOn(race: Race, number: number): Shown | undefined {
  const does = race.does[number] ?? [];
  if (number === race.length) return { icon: CUP, colour: BRONZE, legend: 'Finish', caption: 'FINISH' };
  if (does.length === 0) return undefined;
  const [{ icon, colour }, kind] = [SIGNS[signOf(does, 'snakes', number)], soleEffect(does)?.kind];
  const legend = english(legendOf(does));
  const isCounted = kind === 'forward' || kind === 'back';
  const named = isCounted ? `${english(signHeading(kind))} ${legend}` : kind === 'card' && english(signHeading(kind));
  const caption = named || english(doesInWords(race, does));
  // A link is its own sign.
  return { icon: kind === 'go' ? undefined : icon, colour, legend, caption };
}

/** The number at the head of a space, and the height at which the room below it begins. */
function numberMark(number: number, share: number, { x, y, size, reach, grid, ink }: Within): [Mark, number] {
  const style = { size: Math.max(SMALLEST, size * share + 1.3), face: 'bold', fill: ink } as const;
  const middle = y - reach + style.size * (grid ? 0.48 : 0.6);
  const mark = grid
    ? label(String(number), { x: x - reach + 0.4, y: middle }, { ...style, anchor: 'start' })
    : label(String(number), { x, y: middle }, style);
  return [mark, middle + style.size * 0.42 + 0.3];
}

/** A small sign, as low as its width lets it stand, and the height at which the room above it ends. */
function footMarks(
  { icon, legend, colour }: Shown,
  share: number,
  { x, y, size, reach, grid }: Within,
): [Mark[], number] {
  const height = Math.max(3.8, size * share);
  const marks = (at: number): Mark[] =>
    signMarks(icon === CUP ? undefined : icon, legend, { x, y: at }, height, colour);
  const half = (boundsOfAll(marks(0))?.width ?? 0) / 2;
  const middle = y - height * (icon ? 0.5 : 0.4) + (grid ? reach : Math.sqrt(Math.max(0, reach ** 2 - half ** 2)));
  return [marks(middle), middle - height / 2 - 0.2];
}

const PICTURE = /^\p{Extended_Pictographic}/u;

/** An emoji before the words is set above them as a picture, where there is room. */
function saying(says: string, band: TextRoom, { size, ink }: Within, smallest: number): Mark[] | undefined {
  const [first = '', ...rest] = charactersOf(says);
  const name = rest.join('').trim();
  const style = { size: Math.max(smallest, size * 0.115), face: 'bold', fill: ink } as const;
  const caption = { ...band, top: band.bottom - (name ? style.size * 1.1 : 0) };
  const room = Math.min(caption.top - band.top, size * 0.5);
  if (PICTURE.test(first) && room > smallest * 1.6) {
    const words = name ? setIn(name, caption, style, smallest) : [];
    const picture = label(first, { x: band.x, y: (band.top + caption.top) / 2 }, { size: room * 0.8, fill: ink });
    if (words) return [picture, ...words];
  }
  const short = says.length <= 8;
  return setIn(
    says,
    band,
    { size: size * (short ? 0.21 : 0.15), face: short ? 'bold' : 'regular', fill: ink },
    smallest,
  );
}

/** The number and the sign take the larger of these shares of a space, if that leaves room for its words. */
const SHARES = [
  { number: 0.13, sign: 0.2 },
  { number: 0.09, sign: 0.15 },
];

function wordyMarks(
  number: number,
  says: string,
  shown: Shown | undefined,
  within: Within,
  smallest: number,
): Mark[] | undefined {
  const { x, y, size, reach, grid, widthAt } = within;
  for (const shares of SHARES.slice(says.length > 12 || PICTURE.test(says) ? 1 : 0)) {
    const [head, top] = numberMark(number, shares.number, within);
    const [foot, bottom] = shown ? footMarks(shown, shares.sign, within) : [[], y + reach - (grid ? 0.5 : size * 0.09)];
    const words = saying(says, { x, top, bottom, widthAt }, within, smallest);
    if (words) return [head, ...words, ...foot];
  }
  return undefined;
}

/** With no words of its own, a space has a large sign, and its meaning too if there is room. */
function wordlessMarks(number: number, shown: Shown | undefined, within: Within): Mark[] {
  const { x, y, size, reach, grid, widthAt } = within;
  const [head, top] = numberMark(number, shown || grid ? 0.16 : 0.11, within);
  if (!shown?.icon) return [head, ...(shown ? footMarks(shown, 0.18, within)[0] : [])];
  const { icon, colour, legend, caption } = shown;
  const below = { x, top: y + size * (grid ? 0.2 : 0.13), bottom: grid ? y + reach : y + size * 0.15 + 4, widthAt };
  const style = icon === CUP ? ({ size: size * 0.17, face: 'display' } as const) : { size: size * 0.115 };
  const words = setIn(caption, below, { ...style, fill: colour }, SMALLEST);
  const room = (words ? below.top : y + reach * 0.8) - top;
  const beside = words || icon === CUP ? '' : legend;
  const height = Math.min(room * 0.94, size * (beside ? 0.7 / (beside.length + 1.2) : 0.42));
  return [head, ...signMarks(icon, beside, { x, y: top + room / 2 }, height, colour), ...(words ?? [])];
}

/** Nothing, if the space is too small for its words. */
export function faceOf(race: Race, space: Space, style: SpaceStyle): SpaceFace | undefined {
  const { art, grid, smallest } = style;
  const { theme } = art;
  const { number, width: size } = space;
  const row = race.rows[number];
  const [says, shown] = [row ? plainText(askedIn(row)) : '', shownOn(race, number)];
  if (number === 0) return startFace(says, space, race.players, style);
  if (!says && !shown && !grid && !art.bare) {
    const shapes = plainSpace(space, number, theme);
    return {
      ground: shapes.filter(({ kind }) => kind !== 'text'),
      marks: shapes.filter((shape) => shape.kind === 'text'),
    };
  }

  const isFinish = number === race.length;
  // A grid has coloured its squares, and needs a ground only to set a sign apart.
  const grounded = !grid || !!shown?.icon;
  const fill = art.bare ? WHITE : isFinish ? tint(GOLD, 0.45) : shown ? tint(shown.colour, 0.13) : theme.paper;
  const rim = size * (isFinish ? 0.06 : shown && !grid ? 0.045 : 0.026);
  const { x, y } = centreOf(space);
  const reach = size / 2 - (grid ? 0.9 : 0.5) - (grounded ? rim : 0);
  const widthAt = (at: number): number => 2 * (grid ? reach - 0.2 : Math.sqrt(Math.max(0, reach ** 2 - (at - y) ** 2)));
  const within = { x, y, size, reach, grid, ink: theme.ink, widthAt };
  const marks = says ? wordyMarks(number, says, shown, within, smallest) : wordlessMarks(number, shown, within);
  if (!marks || !grounded) return marks && { ground: [], marks };
  return { ground: groundOf(space, fill, shown?.colour ?? theme.path.edge, rim, isFinish), marks, fill };
}

/** The least size of space at which every space holds its words. */
export function leastSpace(race: Race, options: Options, largePrint: boolean): number {
  const style = styleOf(options, largePrint);
  const boxOf = (number: number, size: number): Space => {
    const measures = measuresOf(size, { players: race.players, landmark: false });
    const start = style.grid ? gridStart(size) : measures.start;
    const side = number === race.length && !style.grid ? measures.finish : size;
    const [width, height] = number === 0 ? [start.along, start.across] : [side, side];
    return { x: 0, y: 0, width, height, radius: style.grid ? 0 : side / 2, number, at: 0 };
  };
  let size = smallestIn(options.layout);
  for (const [number, row] of race.rows.entries()) while (row && !faceOf(race, boxOf(number, size), style)) size++;
  return size;
}
