/** The track and both purses in small, for the rules. */

import { playerName } from '../../../components/players.ts';
import { circle, d, group, line, path, placed, rect } from '../../../drawing/draw.ts';
import { GREY, tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook, seatSymbol } from '../../../drawing/seats.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { namer } from '../../../engine/replay.ts';
import { lettering } from '../../../layout/fitting.ts';
import type { Say } from '../../../text/say.ts';
import type { Diagrams } from '../../game.ts';
import { coin } from '../art/coin.ts';
import { GREEN, SAND } from '../art/colours.ts';
import { standing } from '../art/footprints.ts';
import { engine, lowestBid, middleMark, SEATS, type State } from '../engine/rules.ts';
import type { Options, RuleOptions } from '../options.ts';

const WIDTH = 84;
const HEIGHT = 30;
const TRACK_Y = 10;
const PURSE_Y = 23.6;
const SMALL = { size: pt(9.5) } as const;

interface Row {
  centres: Point[];
  radius: number;
}

/** A long track steps left and right, which keeps its marks large. */
function rowOf({ marks }: RuleOptions): Row {
  const pitch = (WIDTH - 11) / (marks - 1);
  const sway = pitch < 6 ? 2.2 : 0;
  const centres = Array.from({ length: marks }, (_, mark) => ({
    x: 5.5 + mark * pitch,
    y: TRACK_Y + (mark % 2 ? -sway : sway),
  }));
  return { centres, radius: Math.min(4.8, Math.hypot(pitch, 2 * sway) * 0.42) };
}

function track(rules: RuleOptions, { centres, radius }: Row): Shape[] {
  const marks = centres.flatMap((centre, mark): Shape[] => {
    const seat = mark < middleMark(rules) ? 0 : 1;
    if (mark === 0 || mark === rules.marks - 1) {
      const { colour } = seatLook(seat);
      const ring = circle(centre, radius, { fill: tint(colour, 0.2), stroke: colour, strokeWidth: 0.6 });
      return [ring, seatSymbol(seat, centre, radius)];
    }
    const ring = circle(centre, radius, { fill: WHITE, stroke: GREEN, strokeWidth: 0.35 });
    if (mark === middleMark(rules)) return [ring, circle(centre, radius * 0.3, { fill: GREEN })];
    return [ring, group(standing(seat, { ...centre, heading: seat ? 0 : 180 }, radius * 1.05), { saver: 'drop' })];
  });
  return [
    line(centres, { stroke: SAND, strokeWidth: radius * 1.1, saver: 'drop' }),
    line(centres, { stroke: GREEN }),
    ...marks,
  ];
}

/** An arrow that hops over the track from one mark to the next. */
function hop(from: Point, to: Point, radius: number): Shape[] {
  const y = Math.min(from.y, to.y) - radius - 0.6;
  const [rise, lead] = [4, (to.x - from.x) / 4];
  const arc = d`M${from.x} ${y}C${from.x + lead} ${y - rise} ${to.x - lead} ${y - rise} ${to.x} ${y}`;
  const head = path('M.6 0L-1.9-1.1V1.1Z', { fill: GREEN, saver: 'solid' });
  return [
    path(arc, { stroke: GREEN, strokeWidth: 0.5, saver: 'solid' }),
    placed([head], { x: to.x, y, rotate: (Math.atan2(rise * 0.8, lead) * 180) / Math.PI }),
  ];
}

function purse(seat: 0 | 1, { points }: State, names: readonly string[], say: Say): Shape[] {
  const at = (x: number): number => (seat ? WIDTH - x : x);
  const anchor = seat ? 'end' : 'start';
  const box = { x: at(seat ? 28.2 : 6.2), y: PURSE_Y - 5.9, width: 22, height: 6.6 };
  return [
    seatSymbol(seat, { x: at(2.9), y: PURSE_Y }, 4),
    ...lettering(playerName(seat, { names, say }), box, { ...SMALL, anchor, fill: GREY }),
    label(
      say('footsteps.points', { points: points[seat] }),
      { x: at(6.2), y: PURSE_Y + 2.7 },
      { ...SMALL, anchor, face: 'bold' },
    ),
  ];
}

function bidCard(seat: number, bid: string, higher: boolean, say: Say): Shape[] {
  const x = WIDTH / 2 + (seat ? 7.2 : -7.2);
  const { colour } = seatLook(seat);
  const paint = {
    fill: higher ? tint(colour, 0.2) : WHITE,
    stroke: colour,
    strokeWidth: higher ? 0.7 : 0.3,
    radius: 1.2,
  };
  return [
    rect({ x: x - 6, y: PURSE_Y - 5.7, width: 12, height: 11.4 }, paint),
    label(say('footsteps.diagram.bid'), { x, y: PURSE_Y - 2.7 }, { ...SMALL, fill: GREY }),
    label(bid, { x, y: PURSE_Y + 2.2 }, { size: pt(13), face: 'bold' }),
  ];
}

/** The bids of a round that has just been settled, read from what each purse has lost. */
function bidsShown(state: State, before: State | undefined): [number, number] | undefined {
  if (!before || state.secretBid !== null || state.agreedDraw) return undefined;
  return [before.points[0] - state.points[0], before.points[1] - state.points[1]];
}

function describe(
  rules: RuleOptions,
  state: State,
  names: readonly string[],
  say: Say,
  bids?: [number, number],
): string {
  const players = { first: namer(names)(0), second: namer(names)(1) };
  const away = state.coin - middleMark(rules);
  const towards = away < 0 ? players.first : players.second;
  const sentences = [
    bids && say('footsteps.diagram.bids-alt', { ...players, firstBid: bids[0], secondBid: bids[1] }),
    say('footsteps.diagram.coin-alt', { away: Math.abs(away), towards, marks: rules.marks }),
    say('footsteps.diagram.points-alt', { ...players, firstPoints: state.points[0], secondPoints: state.points[1] }),
    state.secretBid !== null && say('footsteps.diagram.secret-alt', players),
  ];
  return sentences.filter(Boolean).join(' ');
}

function position(
  rules: RuleOptions,
  state: State,
  before: State | undefined,
  names: readonly string[],
  say: Say,
): Drawing {
  const row = rowOf(rules);
  const centre = (mark: number): Point => row.centres[mark] as Point;
  const bids = bidsShown(state, before);
  const cards = bids
    ? SEATS.flatMap((seat) => bidCard(seat, String(bids[seat]), bids[seat] > bids[seat ? 0 : 1], say))
    : [];
  const shapes = [
    ...track(rules, row),
    ...coin(centre(state.coin), row.radius),
    ...(before && before.coin !== state.coin ? hop(centre(before.coin), centre(state.coin), row.radius) : []),
    ...SEATS.flatMap((seat) => purse(seat, state, names, say)),
    ...(state.secretBid === null ? cards : bidCard(0, '?', false, say)),
  ];
  return { width: WIDTH, height: HEIGHT, shapes, alt: describe(rules, state, names, say, bids) };
}

function setup(rules: RuleOptions, names: readonly string[], say: Say): Drawing {
  const drawing = position(rules, engine(rules).start(), undefined, names, say);
  const caption = label(say('footsteps.diagram.start'), { x: WIDTH / 2, y: 2.5 }, { ...SMALL, face: 'italic' });
  return { ...drawing, shapes: [...drawing.shapes, caption] };
}

/** A first round that player 1 takes narrowly: 10 to 8 with the usual 50 points. */
function round(rules: RuleOptions, names: readonly string[], say: Say): Drawing {
  const game = engine(rules);
  const state = game.start();
  const higher = Math.min(rules.points, Math.max(2, Math.round(rules.points / 5)));
  game.play(state, higher);
  game.play(state, Math.max(lowestBid(rules, rules.points), Math.floor(higher * 0.8)));
  return position(rules, state, game.start(), names, say);
}

export const diagrams: Diagrams<Options, State> = {
  named: { setup: { draw: setup }, round: { draw: round } },
  position,
};
