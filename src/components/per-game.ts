/** Pads and grids that are written on, so that each game of a tournament needs its own. */
import { group, placed } from '../drawing/draw.ts';
import { readable } from '../drawing/palette.ts';
import type { Drawing, Size } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { lettering } from '../layout/fitting.ts';
import type { Values } from '../options/declare.ts';
import type { GameSheets, PrintContext } from '../print/part.ts';
import type { ComponentKind, ComponentOptions } from './formats.ts';
import { COMPONENTS } from './index.ts';
import { playerName } from './players.ts';
import type { KindedItem } from './spread.ts';

/** In ems: the least width that two names can share, and the depth of a line above the sheet. */
const NARROWEST = 16;
const LINE = 1.6;

/** A grid is taken for a board, which lasts, unless it has the marks of a pencil game. */
export function isWrittenOn(kind: ComponentKind, { copies, secret, cells }: Values): boolean {
  return kind === 'pad' || (kind === 'grid' && (Number(copies) > 1 || secret === true || cells === 'dots'));
}

/** One copy for a game, or one for each player where it is secret. Nothing, if it does not fit `room`. */
export function gameSheetsOf(
  { kind, item }: KindedItem,
  options: ComponentOptions,
  context: PrintContext,
  room: Size,
): GameSheets | undefined {
  const { say, largePrint } = context;
  const size = pt(largePrint ? 16 : 10);
  const line = LINE * size;
  const depth = room.height - 2 * line - size;
  function bodyFor(names: readonly string[]): Drawing | undefined {
    const within = (height: number) =>
      COMPONENTS[kind].within?.(item, options, { ...context, names }, { width: room.width, height }, '');
    const shallow = kind === 'pad' ? within(Infinity) : undefined;
    return shallow && shallow.height <= depth ? shallow : within(depth);
  }
  const blank = room.width >= NARROWEST * size && bodyFor([]);
  if (!blank) return undefined;
  const across = { x: 0, width: room.width, height: line };
  return (heading, names) => {
    const body = (kind === 'pad' && bodyFor(names)) || blank;
    const [first = '', second = ''] = [0, 1].map((seat) => playerName(seat, { names, say }));
    const game = say('components.game.item', { game: heading, name: item.name });
    const owners = item.keys.secret ? [first, second] : [say('components.game.players', { first, second })];
    return owners.map((owner) => ({
      width: room.width,
      height: body.height + 2 * line + size,
      shapes: [
        ...lettering(
          game,
          { ...across, y: size * 0.3 },
          { size, face: 'bold', fill: readable(item.accent) },
          size * 0.7,
        ),
        ...lettering(owner, { ...across, y: line }, { size: size * 1.1 }, size * 0.7),
        placed([group(body.shapes)], { x: (room.width - body.width) / 2, y: 2 * line + size * 0.3 }),
      ],
      alt: body.alt,
    }));
  };
}
