/** The whole game on one sheet: a small board beside its key, over the rules, with flat tokens to suit its squares. */

import { cellSpots } from '../../../components/grid-cells.ts';
import { coordinates } from '../../../components/grid-field.ts';
import { type Players, playerName } from '../../../components/players.ts';
import { circle, d, group, path, placed, rect, use } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Box, Drawing, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import { agree } from '../../../options/read.ts';
import { counterEdge, figureOf, typeSizes } from '../../../print/one-sheet.ts';
import { CUT_LINE, type Handout, LARGE_PRINT_ZOOM, type PrintContext } from '../../../print/part.ts';
import type { RulesPage } from '../../../rulebook/page.ts';
import { type PanelStyle, rulesPanel } from '../../../rulebook/typeset/panel.ts';
import type { Say } from '../../../text/say.ts';
import type { OneSheet } from '../../game.ts';
import { GOLD, LAPIS, LIMESTONE, UMBER } from '../art/colours.ts';
import { CORNERS, fieldOf } from '../art/field.ts';
import { tokenArt } from '../art/net.ts';
import { GLYPHS, lotusFrieze, procession, WINGSPAN, wingedSun } from '../art/ornament.ts';
import { MEASURES } from '../art/pyramid.ts';
import { fileOf, homes, rankOf, SIDE, type Square, squareName } from '../engine/board.ts';
import { type PyramidSize, SIZES } from '../engine/rules.ts';
import { kitOptions, type Options, presets } from '../options.ts';
import { cartouche, markedField } from './corners.ts';
import { legWords, movesDiagram, sizeName, spanOf } from './key.ts';

/** Below this a small token is too fiddly. Above the ample size, larger type is worth more than larger squares. */
const SQUARE = { least: 17, ample: 19 };
/** Each token's side, against a square's. They are nearer in size than pyramids, so that the small one can be held. */
const TOKEN: Record<PyramidSize, number> = { large: 0.94, medium: 0.79, small: 0.64 };
/** The lapis band round the squares, which carries the coordinates. */
const BAND = 3.8;
/** A strip down each side of the board, for the names. */
const PLATE = 7;
const KEY = 25;
const LEAST_HEAD = 17;

/** By the ids of the page's headings. */
const ICONS: PanelStyle['icons'] = Object.fromEntries(
  ['setup', 'playing', 'swapping-pyramids', 'capturing', 'winning'].map((id, index) => [
    id,
    (centre: Point, scale: number) => [use(GLYPHS[index] as Motif, { ...centre, scale })],
  ]),
);

/** By size, edge to edge. They take a second row only where one would be too long. */
function tokenRows({ players }: Options, side: number, { areas, say }: PrintContext): Drawing[] {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const edge = CUT_LINE.strokeWidth;
  const row = (sizes: readonly PyramidSize[]): Drawing => {
    let x = edge / 2;
    const shapes = sizes.flatMap((size) =>
      seats.map((seat) => {
        x += TOKEN[size] * side;
        const scale = (TOKEN[size] * side) / MEASURES[size].base;
        return placed(tokenArt(seat, size), { x: x - TOKEN[size] * side, y: edge / 2, scale });
      }),
    );
    const alt = say('walk-like-an-egyptian-parts.one-sheet.tokens-alt');
    return { width: x + edge / 2, height: TOKEN[sizes[0] ?? 'large'] * side + edge, shapes, alt };
  };
  const all = row(SIZES);
  return all.width <= areas.upright.width ? [all] : [row(SIZES.slice(0, 1)), row(SIZES.slice(1))];
}

/** The title between people who walk towards it, under a winged sun where there is the height. */
function heading(title: string, box: Box): Shape[] {
  const sun = box.height > 24 ? box.height * 0.36 : 0;
  const bay = { x: box.x + 20, y: box.y + sun + 2, width: box.width - 40, height: box.height - sun - 3.5 };
  const lines = lettering(title, bay, {
    size: Math.min(bay.height * 0.95, box.width / 15),
    face: 'display',
    fill: LAPIS,
  });
  const taken = 4 + Math.max(sun * WINGSPAN, ...lines.map((line) => textWidth(line.text, line)));
  const flank = { x: box.x + 1, y: box.y + 1, width: (box.width - taken) / 2 - 1, height: box.height - 2 };
  return [
    ...(sun ? [wingedSun(box.x + box.width / 2, box.y + 1.8, sun)] : []),
    ...lines,
    ...procession(flank, false, 9),
    ...procession({ ...flank, x: box.x + (box.width + taken) / 2 }, true, 9),
  ];
}

/** The squares in their band, with each name beside its home. The field's top left corner is on the origin. */
function board(options: Options, side: number, players: Players): Shape[] {
  const { say } = players;
  const field = { x: 0, y: 0, width: SIDE * side, height: SIDE * side };
  const half = field.width / 2;
  const length = half * 0.62;
  const plates = homes(options).map((home, seat) => {
    const [right, top] = [fileOf(home) > 0, rankOf(home) > 0];
    const box = { x: -length / 2, y: 0.6 - PLATE / 2, width: length, height: PLATE - 1.2 };
    return placed(
      cartouche(seat, say('walk-like-an-egyptian-parts.home-of', { name: playerName(seat, players) }), box),
      {
        x: half + (right ? 1 : -1) * (half + BAND + PLATE / 2),
        y: top ? length / 2 : field.height - length / 2,
        rotate: right ? -90 : 90,
      },
    );
  });
  // Each frieze stops short of any name.
  const flowers = [1, 3].map((turn) => {
    const [from = 0, to = 0] = [turn, turn - 1].map((corner) =>
      homes(options).includes(CORNERS[corner] as Square) ? half - length - 2 : half,
    );
    const frieze = lotusFrieze({ x: -from, y: half + BAND + 0.8, width: from + to, height: PLATE - 1.6 });
    return placed([group(frieze, { saver: 'drop' })], { x: half, y: half, rotate: 90 * turn });
  });
  const corners = CORNERS.map((_, turn) =>
    placed([circle({ x: half + BAND / 2, y: half + BAND / 2 }, 1, { fill: GOLD, saver: 'drop' })], {
      rotate: 90 * turn,
    }),
  );
  return [
    rect(inset(field, -BAND), { fill: LAPIS, saver: 'drop' }),
    rect(inset(field, -0.35), { fill: GOLD, saver: 'drop' }),
    ...markedField(options, side, say),
    placed(corners, { x: half, y: half }),
    ...CORNERS.flatMap((_, edge) => coordinates(fieldOf(side), edge, BAND / 2 + 0.15, WHITE)),
    ...plates,
    ...flowers,
  ];
}

/** How each size moves and where it runs, one above another, with arrows to show their order. */
function keyColumn(box: Box, zoom: number, say: Say): Shape[] {
  const cell = (box.width - 3) / spanOf('large');
  const size = SMALLEST * zoom;
  const words = size * 4.3;
  const gap = (box.height - SIZES.reduce((sum, each) => sum + spanOf(each) * cell + words, 0)) / SIZES.length;
  const x = box.x + box.width / 2;
  let y = box.y + gap / 4;
  return SIZES.flatMap((each, leg) => {
    const name = sizeName(each, say);
    const top = y;
    y += words + spanOf(each) * cell + gap;
    const arrow = path(d`M${x - 2.4} ${y - gap / 2 - 1.2}l2.4 2.4l2.4 -2.4`, {
      stroke: UMBER,
      strokeWidth: 0.7,
      saver: 'solid',
    });
    return [
      label(
        name,
        { x, y: top + size * 0.6 },
        fitted(name, box.width, { size: size * 1.4, face: 'display', fill: LAPIS }),
      ),
      ...legWords(each, say).map((line, row) =>
        label(line, { x, y: top + size * (2.1 + row * 1.15) }, fitted(line, box.width, { size })),
      ),
      placed([movesDiagram(each, cell)], { x, y: top + words + (spanOf(each) * cell) / 2 }),
      ...(leg < SIZES.length - 1 ? [arrow] : []),
    ];
  });
}

/** A link omits defaults and spells presets out, so only the values can tell whether the squares were chosen. */
function chosenSquare(options: Options): number | undefined {
  const fromPreset = presets.some(({ options: own }) => 'square' in own && agree(own, options, ['style', 'square']));
  return fromPreset || options.square === kitOptions.square.default ? undefined : options.square;
}

function draw(options: Options, context: PrintContext, page: RulesPage): Handout | undefined {
  const { width, height } = context.areas.upright;
  const { say } = context;
  // Paper wider than A4 or Letter has everything larger.
  const scale = Math.max(1, width / 205);
  const zoom = context.largePrint ? LARGE_PRINT_ZOOM : scale;
  const key = KEY * zoom;
  const chosen = chosenSquare(options);
  const widest = Math.floor(((width - key - 2 * (BAND + PLATE) - 4) / SIDE) * 4) / 4;
  const layouts = typeSizes(context).flatMap((size) => {
    const panel = rulesPanel(page, width, { size, accent: LAPIS, icons: ICONS, warn: context.warn, say });
    for (let side = Math.min(widest, chosen ?? Infinity); side >= (chosen ?? SQUARE.least); side -= 0.25) {
      const edge = counterEdge(
        tokenRows(options, side, context),
        say('walk-like-an-egyptian-parts.one-sheet.note'),
        context,
      );
      const head = height - edge.height - panel.height - SIDE * side - 2 * BAND - 2;
      if (head >= LEAST_HEAD * scale) return { side, panel, edge, head };
    }
    return [];
  });
  const layout = layouts.find(({ side }) => side >= Math.min(widest, SQUARE.ample * scale)) ?? layouts.at(-1);
  if (!layout) return undefined;

  const { side, panel, edge } = layout;
  const head = Math.min(layout.head, width / 5);
  const across = SIDE * side + 2 * (BAND + PLATE);
  const spare = (width - across - key) / 3;
  const origin: Point = { x: spare + PLATE + BAND, y: head + (layout.head - head) / 2 + BAND };
  const foot = height - edge.height - panel.height;
  const poster = { x: 0, y: 0, width, height: height - edge.height };
  const alt = say('walk-like-an-egyptian-parts.one-sheet.alt', {
    side,
    homes: say.list(homes(options).map(squareName), 'and'),
  });
  const art = [
    rect(poster, { fill: LIMESTONE, saver: 'drop' }),
    ...heading(context.title, { x: 0, y: 0, width, height: head }),
    placed(board(options, side, context), origin),
    ...keyColumn({ x: across + 2 * spare - 0.5, y: origin.y, width: key, height: SIDE * side }, zoom, say),
    rect({ x: 0, y: foot, width, height: panel.height }, { fill: WHITE, saver: 'drop' }),
    path(d`M0 ${foot}H${width}`, { stroke: LAPIS, strokeWidth: 0.4, sharp: true }),
    rect(inset(poster, 0.2), { stroke: LAPIS, strokeWidth: 0.4, sharp: true }),
  ];
  const shapes = [
    figureOf({ ...poster, shapes: art, alt }),
    placed(panel.shapes, { y: foot }),
    placed(edge.shapes, { y: poster.height }),
  ];
  const sheets = [{ width, height, shapes, alt }];
  return { kind: 'handout', sheets, spots: cellSpots(fieldOf(side), origin), fitted: { square: side } };
}

export const oneSheet: OneSheet<Options> = { needs: () => [], unused: ['style'], draw };
