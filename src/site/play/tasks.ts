/** What a worker does for Try it: it lays the board out, and thinks for the computer players. */

import { placed } from '../../drawing/draw.ts';
import { boxAround, corners } from '../../drawing/geometry.ts';
import type { Pictures } from '../../drawing/pictures.ts';
import type { Box, Shape, Size } from '../../drawing/shapes.ts';
import { acceptsDraw, botNamed, nextMove } from '../../engine/bots.ts';
import type { Bot, Move } from '../../engine/engine.ts';
import { seeded } from '../../engine/random.ts';
import type { Game } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { calledUnder, toldUnder } from '../../options/retelling.ts';
import { finished, forScreen } from '../../print/finish.ts';
import { shapesIn } from '../../print/tiling.ts';
import { type Markup, markupOf } from '../../render/markup.ts';
import type { Say } from '../../text/say.ts';
import { pictureTools } from '../workers/picture-tools.ts';
import { gameFrom, type PlainGame } from '../workers/plain.ts';
import type { Caller } from '../workers/remote.ts';

/** How far each band runs on under the next, in mm, so that no hairline shows between them. */
const OVERLAP = 1;

/** The kit's own board, cropped for a screen. */
export interface ScreenBoard extends Size {
  alt: string;
  /**
   * Strips across the board, so that a page need draw only those near its view. Their markup is JSON: text crosses from
   * a worker at no cost, where all a long board's objects would hold the page up.
   */
  bands: { box: Box; markup: string }[];
  spots: ReadonlyMap<string, Box>;
  /** The side of the smallest spot, and so of a piece. */
  side: number;
  /** By piece, where it has a designer's picture. */
  likenesses: (Markup | undefined)[];
}

interface Rules extends PlainGame {
  options: Values;
}

/** In mm: the size that a piece's picture is resampled for. */
const PIECE = 20;

async function likenessOf(shapes: readonly Shape[] | undefined, index: number): Promise<Markup | undefined> {
  if (!shapes) return undefined;
  const art = placed(shapes, { x: PIECE / 2, y: PIECE / 2, scale: PIECE });
  const drawing = await finished({ width: PIECE, height: PIECE, shapes: [art], alt: '' }, forScreen(), pictureTools);
  return markupOf(drawing, { idPrefix: `piece${index}-` });
}

export async function screenBoard(
  game: Game,
  options: Values,
  names: readonly string[],
  say: Say,
  pictures?: Pictures,
): Promise<ScreenBoard> {
  const { view } = game;
  const { title } = calledUnder(game, options);
  if (!view) throw new TypeError('Only a game with a view is played on its board.');
  const area = view.area(options);
  const context = {
    say: toldUnder(say, game, options),
    areas: { upright: area, turned: area },
    largePrint: false,
    title,
    names,
    pictures,
    warn: () => {},
  };
  const board = game.parts[0]?.draw({ ...options, ...view.kit }, context);
  if (board?.kind !== 'board') throw new TypeError('A game with a view needs a board as its first part.');
  const boxes = Object.values(board.spots);
  const { x, y, width, height } = view.crop(boxAround(boxes.flatMap(corners)), board.drawing);
  const drawing = await finished(board.drawing, forScreen(), pictureTools);
  const shapes = [...drawing.shapes, ...(view.cover?.(options, board.spots, context.say) ?? [])];
  const count = Math.max(1, Math.floor(height / width));
  const bands = Array.from({ length: count }, (_, index) => {
    const top = (index * height) / count;
    const size = { width, height: Math.min(height / count + OVERLAP, height - top) };
    const art = placed(shapesIn(shapes, { x, y: y + top, ...size }), { x: -x, y: -y - top });
    const markup = markupOf({ ...size, shapes: [art], alt: '' }, { idPrefix: `band${index}-`, markers: true });
    return { box: { x: 0, y: top, ...size }, markup: JSON.stringify(markup) };
  });
  return {
    width,
    height,
    alt: board.drawing.alt,
    bands,
    likenesses: await Promise.all((view.likenesses?.(options, pictures) ?? []).map(likenessOf)),
    spots: new Map(Object.entries(board.spots).map(([name, box]) => [name, { ...box, x: box.x - x, y: box.y - y }])),
    side: Math.min(...boxes.flatMap((box) => [box.width, box.height])),
  };
}

/** A strong player takes a while to make, so those of the rules in play are kept. */
let kept = { key: '', bots: new Map<string, Bot<unknown>>() };

function botFor(game: Game, rules: Rules, name: string): Bot<unknown> {
  const key = JSON.stringify(rules);
  if (kept.key !== key) kept = { key, bots: new Map() };
  const bot = kept.bots.get(name) ?? botNamed(game, rules.options, name);
  kept.bots.set(name, bot);
  return bot;
}

export const tryItTasks = {
  async screenBoard(
    { rules, names, pictures }: { rules: Rules; names: string[]; pictures?: Pictures },
    caller: Caller,
  ): Promise<ScreenBoard> {
    // A slider asks for many boards, and wants only the last.
    await caller.rest();
    return screenBoard(await gameFrom(rules), rules.options, names, caller.say, pictures);
  },

  async botMove({
    rules,
    bot,
    state,
    seed,
  }: {
    rules: Rules;
    bot: string;
    state: unknown;
    seed: number;
  }): Promise<Move> {
    const game = await gameFrom(rules);
    return nextMove(game.engine(rules.options), botFor(game, rules, bot), state, seeded(seed));
  },

  /** Those of the computer's seats that would refuse a draw. */
  async refusingDraw({ rules, state, seats }: { rules: Rules; state: unknown; seats: number[] }): Promise<number[]> {
    const game = await gameFrom(rules);
    return seats.filter((seat) => !acceptsDraw(game, rules.options, state, seat));
  },
};
