/** Chooses the sheets and the size of the spaces: the fewest sheets first, then the largest spaces on them. */

import type { PrintContext } from '../../../print/part.ts';
import { refusal } from '../../../text/message.ts';
import { firstSpace } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { type Frame, frameOf, gridsOf } from './frames.ts';
import { SHAPERS } from './lanes.ts';
import { measuresOf } from './measures.ts';
import { reminderOf } from './reminder.ts';
import { type Route, routeIn } from './route.ts';

const [SMALLEST, LARGEST] = [20, 60];
/** Spaces or rows further apart than this many spaces look lost, so the board is made smaller instead. */
const LOOSEST = 1.7;

export function layOut(options: Options, { areas, largePrint }: Pick<PrintContext, 'areas' | 'largePrint'>): Route {
  const track = { behind: Math.abs(firstSpace(options)), length: options.length };
  const smallest = options.space ?? SMALLEST;
  const largest = options.space ?? LARGEST;

  const heights = new Map<number, number>();
  const reminderHeight = (width: number): number => {
    const whole = Math.floor(width);
    const height = heights.get(whole) ?? reminderOf(options, whole, largePrint).height;
    heights.set(whole, height);
    return height;
  };
  const routed = (frame: Frame | undefined, space: number): Route | undefined => {
    const measures = measuresOf(space, options.players);
    const area = (track.behind + track.length) * measures.pitch * (space + measures.verge);
    if (!frame || area > frame.field.width * frame.field.height) return undefined;
    return routeIn(frame, measures, SHAPERS[options.layout], track);
  };
  const firstRouted = (frames: readonly (Frame | undefined)[], space: number): Route | undefined =>
    frames.reduce<Route | undefined>((found, frame) => found ?? routed(frame, space), undefined);
  const tightened = (route: Route): Route => {
    if (Math.max(route.pitch, route.woods) <= LOOSEST * largest) return route;
    const { x, y } = route.frame.grid;
    const shrunk = (edges: readonly number[]): number[] => edges.map((edge) => edge * 0.92);
    const grid = { x: (x[1] ?? 0) > 150 ? shrunk(x) : x, y: shrunk(y) };
    const smaller = routed(frameOf(grid, reminderHeight), largest);
    return smaller ? tightened(smaller) : route;
  };

  // At a space or two to the sheet, more sheets would not help.
  const most = Math.ceil((track.behind + track.length) * 0.6) + 12;
  const { width, height } = areas.upright;
  const fewest = Math.max(1, Math.floor((track.length * smallest ** 2) / (width * height)));
  for (let sheets = fewest; sheets <= most; sheets++) {
    const frames = gridsOf(sheets, areas).map((grid) => frameOf(grid, reminderHeight));
    const plainest = firstRouted(frames, smallest);
    if (!plainest) continue;
    for (let space = largest; space > smallest; space--) {
      const route = firstRouted(frames.slice(frames.indexOf(plainest.frame)), space);
      if (route) return space === largest ? tightened(route) : route;
    }
    return smallest === largest ? tightened(plainest) : plainest;
  }
  const shrinkable = smallest > SMALLEST;
  throw refusal('spaces-do-not-fit', { space: smallest, shrinkable }, shrinkable ? 'space' : 'paper');
}
