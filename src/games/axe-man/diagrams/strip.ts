/** A stretch of the path in small: who stands where above it, and the moves just made as arrows beneath. */

import { circle, d, path, placed, rect, use } from '../../../drawing/draw.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Colour, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import type { Say } from '../../../text/say.ts';
import { numeral } from '../../../text/wording.ts';
import { laneDisc } from '../../../track/chaser.ts';
import { START } from '../../../track/spaces.ts';
import { ART, type ThemeArt } from '../art/index.ts';
import { toothed } from '../art/spaces.ts';
import { firstSpace, isAxeSpace, type State } from '../engine/rules.ts';
import type { Options } from '../options.ts';

interface Cell {
  space: number;
  /** Its centre. */
  x: number;
  width: number;
  /** Whether spaces are left out between the cell before and this one. */
  broken: boolean;
}

export const WIDTH = 88;
const MARGIN = 1.7;
const TOKEN = 4;
const CELL = 8.4;
const GAP = 1.2;
const BREAK = 4.4;
const LETTERS = { size: pt(9.5), face: 'bold' } as const;

function nameOf({ length }: Options, space: number, say: Say): string {
  if (space === length) return say('axe-man.place.goal');
  return space === 0 ? say('axe-man.place.start') : numeral(space);
}

function cellsOf(options: Options, spaces: readonly number[], say: Say): Cell[] {
  let edge = -GAP;
  return spaces
    .toSorted((a, b) => a - b)
    .map((space, index, all) => {
      const broken = index > 0 && all[index - 1] !== space - 1;
      const least = space === options.length ? 13 : space === 0 ? 11 : CELL;
      const width = Math.max(least, textWidth(nameOf(options, space, say), LETTERS) + 1.5);
      edge += GAP + (broken ? BREAK : 0) + width;
      return { space, x: edge - width / 2, width, broken };
    });
}

function widthOf(cells: readonly Cell[]): number {
  return Math.max(...cells.map(({ x, width }) => x + width / 2));
}

/** Cells centred in `room`. `wanted` is in order of importance, and what does not fit is left out. */
function cellsWithin(options: Options, wanted: readonly number[], room: number, say: Say): Cell[] {
  const shown: number[] = [];
  const offer = (...spaces: number[]): void => {
    const fresh = spaces.filter(
      (space) => space >= firstSpace(options) && space <= options.length && !shown.includes(space),
    );
    if (widthOf(cellsOf(options, [...shown, ...fresh], say)) <= room) shown.push(...fresh);
  };
  const range = (low: number, high: number): number[] =>
    (high - low) * CELL < room ? Array.from({ length: high - low + 1 }, (_, index) => low + index) : [];
  // Where the whole run of spaces fits, it is shown unbroken. Otherwise breaks are closed, the shortest first.
  const [low, high] = [Math.min(...wanted), Math.max(...wanted)];
  offer(...range(low, high));
  for (const space of wanted) offer(space);
  const breaks = shown.toSorted((a, b) => a - b).map((space, index, all) => range(space, all[index + 1] ?? space));
  for (const spaces of breaks.sort((a, b) => a.length - b.length)) offer(...spaces);
  for (let away = 1; away * CELL < room; away++) {
    for (const space of wanted) if (space + away < high && shown.includes(space + away - 1)) offer(space + away);
  }
  for (let away = 1; away * CELL < room; away++) {
    if (shown.includes(high + away - 1)) offer(high + away);
    if (shown.includes(low - away + 1)) offer(low - away);
  }
  const cells = cellsOf(options, shown, say);
  const margin = (room - widthOf(cells)) / 2;
  return cells.map((cell) => ({ ...cell, x: cell.x + margin }));
}

/** A move by a seat or, with none, by the chaser. */
interface Hop {
  seat?: number;
  from: number;
  to: number;
}

export interface Strip {
  shapes: Shape[];
  height: number;
  /** The spaces that it has room for. */
  spaces: number[];
}

/** One for each move, though a roll may knock back several tokens at once. */
function hopsBetween(before: State, state: State): Hop[] {
  const hops: Hop[] = state.tokens.map(({ space }, seat) => ({
    seat,
    from: before.tokens[seat]?.space ?? space,
    to: space,
  }));
  return [...hops, { from: before.axe, to: state.axe }].filter(({ from, to }) => from !== to);
}

function cellShapes(options: Options, { space, x, width, broken }: Cell, y: number, say: Say): Shape[] {
  const { theme, danger, glow } = ART[options.theme];
  const box = { x: x - width / 2, y: y - CELL / 2, width, height: CELL };
  const dots = (broken ? [-3.9, -2.8, -1.7] : []).map((dx) =>
    circle({ x: box.x + dx, y }, 0.35, { fill: theme.path.edge, saver: 'solid' }),
  );
  const cell = (face: readonly Shape[], fill = theme.ink): Shape[] => [
    ...dots,
    ...face,
    label(nameOf(options, space, say), { x, y }, { ...LETTERS, fill }),
  ];
  const disc = (fill: Colour): Shape =>
    rect(box, { fill, stroke: theme.path.edge, strokeWidth: 0.35, radius: CELL / 2 });
  if (space < 0) return cell(laneDisc(ART[options.theme], { x, y }, CELL + 0.35));
  if (space === 0) return cell([rect(box, { fill: START.fill, stroke: START.edge, strokeWidth: 0.6, radius: 2.2 })]);
  if (space === options.length) return cell([disc(glow)]);
  if (isAxeSpace(options, space)) return cell(toothed({ x, y }, CELL + 1, danger), theme.paper);
  return cell([disc(theme.paper)]);
}

function arrow(from: Point, to: Point, drop: number, colour: Colour): Shape[] {
  const line = { stroke: colour, strokeWidth: 0.45, saver: 'solid' } as const;
  const lean = Math.sign(to.x - from.x) * 0.8;
  const pull = (drop * 4) / 3;
  const rotate = (Math.atan2(lean, pull) * 180) / Math.PI;
  return [
    path(d`M${from.x} ${from.y}C${from.x + lean} ${from.y + pull} ${to.x - lean} ${to.y + pull} ${to.x} ${to.y}`, line),
    placed([path('M0-.5L1 1.5H-1Z', { fill: colour, saver: 'solid' })], {
      ...to,
      rotate: rotate + Math.sign(lean) * 14,
    }),
  ];
}

function hopShapes(
  hops: readonly Hop[],
  xOf: (space: number) => number,
  y: number,
  { theme, danger, head }: ThemeArt,
): Shape[] {
  const arrows: Shape[] = [];
  const marks: Shape[] = [];
  for (const hop of hops) {
    const { seat, from, to } = hop;
    const alike = hops.filter((each) => each.from === from && each.to === to);
    // A knock back nests inside the run that caused it, and a leap is shallower than the run.
    const back = to < from;
    const start = { x: xOf(from) + (back ? -1.4 : 0), y };
    const end = { x: xOf(to) + (!back && hops.length > 1 ? 1.8 : 0), y };
    const depth = hops.length === 1 ? 4.2 : back || seat === undefined ? 2.8 : 6.2;
    if (alike[0] === hop) arrows.push(...arrow(start, end, depth, seat === undefined ? danger : theme.ink));
    const spread = (alike.indexOf(hop) - (alike.length - 1) / 2) * Math.min(2.6, 5 / alike.length);
    const centre = { x: (start.x + end.x) / 2 + spread, y: y + depth };
    marks.push(seat === undefined ? use(head, { ...centre, scale: 3.6 }) : seatSymbol(seat, centre, 2.8));
  }
  return [...arrows, ...marks];
}

/** `also` are spaces to show, if there is room, though nobody is on them. */
export function stripOf(
  options: Options,
  say: Say,
  state: State,
  before: State = state,
  also: readonly number[] = [],
): Strip {
  const art = ART[options.theme];
  const hops = hopsBetween(before, state);
  const free = state.tokens.flatMap(({ space, caught }, seat) => (caught ? [] : [{ space, seat }]));
  const wanted = [...hops.flatMap(({ from, to }) => [from, to]), state.axe, ...also, ...free.map(({ space }) => space)];
  const cells = cellsWithin(options, wanted, WIDTH - 2 * MARGIN, say).map((cell) => ({ ...cell, x: cell.x + MARGIN }));
  const xOf = (space: number): number => cells.find((cell) => cell.space === space)?.x ?? 0;

  const floor = Math.max(11, Math.ceil(options.players / 2) * (TOKEN + 0.3) + 1.6);
  const y = floor + CELL / 2 + 0.3;
  const track = cells.slice(1).flatMap(({ space, x, broken }, index) => {
    const from = cells[index]?.x ?? x;
    const fill = space > 0 ? art.theme.path.fill : art.theme.path.behind;
    return broken ? [] : [rect({ x: from, y: y - 2.6, width: x - from, height: 5.2 }, { fill })];
  });
  const standing = cells.flatMap(({ space, x }) =>
    free
      .filter((token) => token.space === space)
      .map(({ seat }, index, here) => {
        const alone = index === here.length - 1 && index % 2 === 0;
        const across = alone ? 0 : ((index % 2) - 0.5) * (TOKEN + 0.3);
        return seatSymbol(seat, { x: x + across, y: floor - (Math.floor(index / 2) + 0.5) * (TOKEN + 0.3) }, TOKEN);
      }),
  );
  return {
    shapes: [
      ...track,
      ...cells.flatMap((cell) => cellShapes(options, cell, y, say)),
      ...standing,
      use(art.chaser, { x: xOf(state.axe), y: floor - 4.7, scale: 9.8 }),
      ...hopShapes(hops, xOf, y + CELL / 2 + 0.9, art),
    ],
    height: y + CELL / 2,
    spaces: cells.map(({ space }) => space),
  };
}
