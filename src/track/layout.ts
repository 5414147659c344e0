/** Chooses the sheets and the size of the spaces: the fewest sheets first, then the largest spaces on them. */

import type { PrintContext } from '../print/part.ts';
import { refusal } from '../text/message.ts';
import { arrangementsOf, type BoardFrame, frameOf, type SheetEdges, type Surrounds } from './frame.ts';
import { gridOn, SMALLEST_SQUARE } from './grid.ts';
import { type Key, keyOf } from './key.ts';
import { PATH_SHAPES, type PathShape } from './lanes.ts';
import { measuresOf } from './measures.ts';
import { type Route, routeIn } from './route.ts';

/** A path of numbered spaces, as a game asks for it. */
export interface Track {
  /** How many steps lead from Start to Finish. */
  length: number;
  /** How many spaces lie behind Start. */
  behind: number;
  /** Whether the path begins in a landmark. Without one it begins at Start, and nothing lies behind. A grid has none. */
  landmark: boolean;
  /** How many tokens Start must hold. */
  players: number;
  layout: keyof typeof PATH_SHAPES | 'grid';
  /** The width of a space in mm, or null for the largest that fits. */
  space: number | null;
  /** The least width that holds what its spaces show. It outranks `space`. */
  least?: number;
  /** Whether the squarest board on the fewest sheets is wanted, though a longer one would have larger spaces. */
  squarest?: boolean;
  /** Whether to save room: the rows may lie closer, and Start holds only four tokens, since flat ones stack. */
  snug?: boolean;
  /** Whether it may give up most of its sky, and be snug, to stay on one sheet. */
  squeezed?: boolean;
  key: Key;
}

const SMALLEST = 20;
const LARGEST = 60;
/** The depths that a squeezed board's sky is tried at. */
const LOW_SKIES = [14, 9];
/** Spaces or rows further apart than this many spaces look lost, so the board is made smaller instead. */
const LOOSEST = 1.7;

/** How many of the largest sizes are tried for a route that does not straggle. */
const CHOICES = 3;

/** Start has missed the end of a row, so that the spaces behind it are strung out and it comes late. */
function straggles({ spaces: [first, second], pitch }: Route): boolean {
  return !!first && !!second && second.number < 0 && second.at - first.at > pitch * 1.25;
}

/** The path with the largest spaces that fits any of these arrangements of sheets. */
function pathOn(
  arrangements: readonly SheetEdges[],
  track: Track,
  [smallest, largest]: [number, number],
  surrounds: Surrounds,
  shape: PathShape,
): Route | undefined {
  const routed = (frame: BoardFrame | undefined, space: number): Route | undefined => {
    const measures = measuresOf(space, track);
    const area = (track.behind + track.length) * measures.pitch * (space + measures.verge);
    if (!frame || area > frame.field.width * frame.field.height) return undefined;
    return routeIn(frame, measures, shape, track);
  };
  const firstRouted = (frames: readonly (BoardFrame | undefined)[], space: number): Route | undefined =>
    frames.reduce<Route | undefined>((found, frame) => found ?? routed(frame, space), undefined);
  const tightened = (route: Route): Route => {
    if (Math.max(route.pitch, route.gap) <= LOOSEST * largest) return route;
    const { x, y } = route.frame.edges;
    const shrunk = (edges: readonly number[]): number[] => edges.map((edge) => edge * 0.92);
    const edges = { x: (x[1] ?? 0) > 150 ? shrunk(x) : x, y: shrunk(y) };
    const smaller = routed(frameOf(edges, surrounds), largest);
    return smaller ? tightened(smaller) : route;
  };

  const frames = arrangements.map((edges) => frameOf(edges, surrounds));
  const plainest = firstRouted(frames, smallest);
  if (!plainest) return undefined;
  const fitting: Route[] = [];
  for (let space = largest; space > smallest && fitting.length < CHOICES; space--) {
    const route = firstRouted(track.squarest ? [plainest.frame] : frames.slice(frames.indexOf(plainest.frame)), space);
    if (!route) continue;
    fitting.push(route);
    if (!straggles(route)) break;
  }
  if (fitting.length < CHOICES) fitting.push(plainest);
  const best = fitting.find((route) => !straggles(route)) ?? fitting[0] ?? plainest;
  return best.measures.space === largest ? tightened(best) : best;
}

/** The smallest spaces that a layout takes. */
export function smallestIn(layout: Track['layout']): number {
  return layout === 'grid' ? SMALLEST_SQUARE : SMALLEST;
}

type Paper = Pick<PrintContext, 'areas' | 'shopAreas' | 'largePrint'>;

/** Nothing, if it takes more than the `most` sheets. */
function routeWithin(most: number, track: Track, context: Paper): Route | undefined {
  const { shopAreas: areas = context.areas, largePrint } = context;
  const { layout, least = smallestIn(layout) } = track;
  const smallest = Math.max(least, track.space ?? 0);
  const largest = Math.max(least, track.space ?? LARGEST);

  const heights = new Map<number, number>();
  const keyHeight = (width: number): number => {
    const whole = Math.floor(width);
    const height = heights.get(whole) ?? keyOf(track.key, whole, largePrint).height;
    heights.set(whole, height);
    return height;
  };

  const { width, height } = areas.upright;
  const fewest = Math.max(1, Math.floor((track.length * smallest ** 2) / (width * height)));
  for (let sheets = fewest; sheets <= most; sheets++) {
    const arrangements = arrangementsOf(sheets, areas);
    const routed = (asked: Track, surrounds: Surrounds): Route | undefined =>
      layout === 'grid'
        ? gridOn(arrangements, asked, [smallest, largest], surrounds)
        : pathOn(arrangements, asked, [smallest, largest], surrounds, PATH_SHAPES[layout]);
    const route = (sheets === 1 && track.squeezed ? LOW_SKIES : []).reduce(
      (found, lowSky) => found ?? routed({ ...track, snug: true }, { keyHeight, lowSky }),
      routed(track, { keyHeight }),
    );
    if (route) return route;
  }
  return undefined;
}

/** Letter is shorter than A4, for its width. A track that is `squeezed` on such paper holds as much. */
export function isShort({ areas: { upright }, shopAreas }: Paper): boolean {
  return !shopAreas && upright.height < upright.width * 1.3;
}

export function fitsOneSheet(track: Track, context: Paper): boolean {
  return !!routeWithin(1, track, context);
}

export function layOutTrack(track: Track, context: Paper): Route {
  // At a space or two to the sheet, more sheets would not help.
  const route = routeWithin(Math.ceil((track.behind + track.length) * 0.6) + 12, track, context);
  if (route) return route;
  const { least = smallestIn(track.layout), space } = track;
  const shrinkable = (space ?? 0) > least;
  throw refusal(
    'track.spaces-do-not-fit',
    { space: Math.max(least, space ?? 0), shrinkable },
    shrinkable ? 'space' : 'paper',
  );
}
