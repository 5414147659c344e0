/** A track as a board: the theme's landscape, the path with its arrows, what the game puts on it, and the key. */
import { placed, rect } from '../drawing/draw.ts';
import { inset } from '../drawing/geometry.ts';
import type { Box, Colour, Shape } from '../drawing/shapes.ts';
import { BLEED, type Board, type PrintContext } from '../print/part.ts';
import { keyOf } from './key.ts';
import { layOutTrack, type Track } from './layout.ts';
import { pavingOf } from './paving.ts';
import type { Route } from './route.ts';
import { plain } from './themes/plain.ts';
import { mastheadPicture, type Theme } from './themes/theme.ts';

/** What a game puts on its track. */
export interface TrackArt {
  theme: Theme;
  /** All that stands on the path: the landmark, Start, Finish and each space, with whatever they show. */
  draw(route: Route): Shape[];
  alt: string;
  /** The game's own, for its title. */
  colour?: Colour | undefined;
  /** What stands beside the title. */
  picture?: ((box: Box) => Shape[]) | undefined;
  /** What lies behind the whole board, in place of the theme's scenery. It must be pale. */
  backdrop?: ((box: Box) => Shape[]) | undefined;
}

/** Each space is a spot, named by its number. Throws a Refusal if the track cannot fit this paper. */
export function trackBoard(track: Track, art: TrackArt, context: PrintContext): Board {
  const { theme, draw, alt, colour, picture, backdrop } = art;
  const route = layOutTrack(track, context);
  const { width, height, edges, key } = route.frame;
  const panel = { x: 0, y: 0, width: Math.floor(key.width), height: key.height };
  const whole = inset({ x: 0, y: 0, width, height }, -BLEED);
  const masthead = { title: context.title, colour, pictured: !!picture };
  const shapes = [
    rect(whole, { fill: theme.ground, saver: 'drop' }),
    ...(backdrop ? [...backdrop(whole), ...plain.landscape(route, masthead)] : theme.landscape(route, masthead)),
    ...(picture?.(mastheadPicture(route.frame)) ?? []),
    ...pavingOf(route, theme),
    ...draw(route),
    placed(
      [
        rect(panel, { fill: theme.paper, stroke: theme.path.edge, strokeWidth: 0.35, radius: 2.5 }),
        ...keyOf(track.key, panel.width, context.largePrint).shapes,
      ],
      key,
    ),
  ];
  return {
    kind: 'board',
    drawing: { width, height, shapes, alt },
    seams: { x: edges.x.slice(1, -1), y: edges.y.slice(1, -1) },
    spots: Object.fromEntries(route.spaces.map(({ number, x, y, width, height }) => [number, { x, y, width, height }])),
  };
}
