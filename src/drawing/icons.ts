import { message } from '../text/message.ts';
import { path, placed } from './draw.ts';
import type { Motif, Paint } from './shapes.ts';

/** An icon from `@iconify-icons/game-icons/<name>`: one path on a square of 512 units. */
interface IconData {
  body: string;
}

const SIDE = 512;

/** The credit that the icons' licence asks for wherever they appear. */
export const ICON_CREDIT = message('rules.icons');

/** An icon one unit across and centred on the origin, so that `use(motif, { x, y, scale })` draws it `scale` mm wide. */
export function iconMotif({ body }: IconData, paint: Paint): Motif {
  const data = /\bd="([^"]+)"/.exec(body)?.[1];
  if (!data) throw new TypeError('The icon has no path.');
  const inIconUnits = { ...paint, strokeWidth: paint.strokeWidth && paint.strokeWidth * SIDE };
  return { shapes: [placed([path(data, inIconUnits)], { x: -0.5, y: -0.5, scale: 1 / SIDE })] };
}
