/** A track game on one sheet: the board with its rules in place of the key, and counters along the foot. */

import { type Counter, counterStrips } from '../components/counters.ts';
import { placed } from '../drawing/draw.ts';
import { type Drawing, isOrHoldsTag } from '../drawing/shapes.ts';
import type { Stack } from '../layout/stack.ts';
import { counterEdge, figureOf, typeSizes } from '../print/one-sheet.ts';
import { CUT_LINE, type Handout, type PrintContext } from '../print/part.ts';
import { type TrackArt, trackBoard } from './board.ts';
import { fitsOneSheet, type Track } from './layout.ts';

interface TrackSheet {
  track: Omit<Track, 'key'>;
  art: TrackArt;
  counters: readonly Counter[];
  /** For a game whose die few people have. */
  spinner?: Drawing | undefined;
  /** What to do with the counters, and what else to fetch. */
  note: string;
  /** Anything else to cut off, in bands below the counters. */
  cutOff?: readonly Drawing[];
  /** The rules in a panel `width` across, in type of `size`. */
  rules(width: number, size: number): Stack;
}

/** In the largest type that leaves the track room. Nothing, if the smallest does not. */
export function trackSheet(
  { track, art, counters, spinner, note, cutOff = [], rules }: TrackSheet,
  context: PrintContext,
): Handout | undefined {
  const { width, height } = context.areas.upright;
  const edge = counterEdge(counterStrips(counters, width - (spinner?.width ?? 0), context), note, context, spinner);
  // Each shares its upper cut with the one above.
  const depthOf = (bands: readonly Drawing[]): number =>
    bands.reduce((sum, band) => sum + band.height - CUT_LINE.strokeWidth, edge.height);
  const area = { width, height: height - depthOf(cutOff) };
  const within = { ...context, areas: { upright: area, turned: area }, shopAreas: undefined };
  const tries = typeSizes(context).map((size): Track => {
    const known = new Map<number, Stack>();
    const key = (across: number): Stack => {
      const panel = known.get(across) ?? rules(across, size);
      known.set(across, panel);
      return panel;
    };
    return { ...track, snug: true, key };
  });
  const fits = (each: Track | undefined): boolean => !!each && fitsOneSheet(each, within);
  // The sky is given up only where the smallest type is not enough.
  const roomy = tries.map((each) => ({ ...each, squeezed: false }));
  const keyed = fits(tries.at(-1)) && (roomy.find(fits) ?? tries.at(-1));
  if (!keyed) return undefined;

  const { theme } = art;
  // The rules take the ink that the saver would spend on scenery.
  const landscape: typeof theme.landscape = (route, masthead) =>
    theme.landscape(route, masthead).map((shape) => (shape.kind === 'text' ? shape : { ...shape, saver: 'drop' }));
  const { drawing, spots } = trackBoard(keyed, { ...art, theme: { ...theme, landscape } }, within);
  // A short track of small spaces makes a smaller board.
  const [x, y] = [(width - drawing.width) / 2, (area.height - drawing.height) / 2];
  const figure = figureOf({ ...drawing, shapes: drawing.shapes.filter((shape) => !isOrHoldsTag(shape)) });
  const shapes = [
    placed([figure, ...drawing.shapes.filter(isOrHoldsTag)], { x, y }),
    placed(edge.shapes, { y: area.height }),
    ...cutOff.map((band, index) =>
      placed(band.shapes, { y: area.height + depthOf(cutOff.slice(0, index)) - CUT_LINE.strokeWidth }),
    ),
  ];
  const moved = Object.entries(spots).map(([name, box]) => [name, { ...box, x: box.x + x, y: box.y + y }]);
  return { kind: 'handout', sheets: [{ width, height, shapes, alt: drawing.alt }], spots: Object.fromEntries(moved) };
}
