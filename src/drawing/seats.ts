/** Each seat's colour and symbol, the same in every game. A colour never stands without its symbol. */
import { type Message, message } from '../text/message.ts';
import { circle, path, placed, use } from './draw.ts';
import { WHITE } from './palette.ts';
import type { Colour, Motif, Point, Shape } from './shapes.ts';

export interface SeatLook {
  /** "blue circle" */
  name: Message;
  colour: Colour;
  /** Path data for the symbol, about one unit across and centred on the origin. */
  symbol: string;
}

// The Okabe-Ito colours, ordered so that the first few also differ in grey.
const LOOKS: readonly SeatLook[] = [
  {
    name: message('components.seat.circle'),
    colour: '#0072b2',
    symbol: 'M-.45 0a.45 .45 0 1 0 .9 0a.45 .45 0 1 0-.9 0Z',
  },
  { name: message('components.seat.triangle'), colour: '#e69f00', symbol: 'M0-.5L.52 .4H-.52Z' },
  { name: message('components.seat.square'), colour: '#009e73', symbol: 'M-.4-.4H.4V.4H-.4Z' },
  {
    name: message('components.seat.star'),
    colour: '#d55e00',
    symbol: 'M0-.52L.153-.18L.523-.14L.247 .11L.323 .475L0 .29L-.323 .475L-.247 .11L-.523-.14L-.153-.18Z',
  },
  {
    name: message('components.seat.heart'),
    colour: '#cc79a7',
    symbol: 'M0 .46C-.2 .28-.5 .08-.5-.16C-.5-.46-.12-.54 0-.24C.12-.54 .5-.46 .5-.16C.5 .08 .2 .28 0 .46Z',
  },
  { name: message('components.seat.diamond'), colour: '#f0e442', symbol: 'M0-.52L.42 0L0 .52L-.42 0Z' },
  {
    name: message('components.seat.cross'),
    colour: '#56b4e9',
    symbol: 'M-.16-.47H.16V-.16H.47V.16H.16V.47H-.16V.16H-.47V-.16H-.16Z',
  },
  {
    name: message('components.seat.moon'),
    colour: '#333333',
    symbol: 'M.2-.45A.48 .48 0 1 0 .45 .24A.39 .39 0 0 1 .2-.45Z',
  },
];

export const SEAT_COUNT = LOOKS.length;

/** Seats count from 0. */
export function seatLook(seat: number): SeatLook {
  const look = LOOKS[seat];
  if (!look) throw new RangeError(`There is no seat ${seat}.`);
  return look;
}

// The dark edge keeps a pale colour visible, on paper and in grey.
const EDGE: Colour = '#222222';
const SYMBOLS: readonly Motif[] = LOOKS.map(({ symbol, colour }) => ({
  shapes: [path(symbol, { fill: colour, stroke: EDGE, strokeWidth: 0.055, saver: 'solid' })],
}));

/** A seat's symbol in its colour, `size` across. */
export function seatSymbol(seat: number, centre: Point, size: number, rotate = 0): Shape {
  const motif = SYMBOLS[seat];
  if (!motif) throw new RangeError(`There is no seat ${seat}.`);
  return use(motif, { x: centre.x, y: centre.y, scale: size, rotate });
}

/** A seat's round token for a screen, one unit across and centred on the origin. */
export function seatToken(seat: number): Shape[] {
  const centre = { x: 0, y: 0 };
  return [
    circle(centre, 0.45, { fill: seatLook(seat).colour, stroke: EDGE, strokeWidth: 0.035 }),
    circle(centre, 0.33, { fill: WHITE }),
    seatSymbol(seat, centre, 0.46),
  ];
}

/** A seat's symbol that the ink saver leaves hollow, for where solid ones would be too many or too large. */
export function largeSymbol(seat: number, centre: Point, scale: number): Shape {
  const { colour, symbol } = seatLook(seat);
  return placed([path(symbol, { fill: colour, stroke: EDGE, strokeWidth: 0.045 })], { ...centre, scale });
}
