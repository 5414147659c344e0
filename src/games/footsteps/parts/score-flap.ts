/** The flap down a score sheet's side, which folds over the bids, and carries the title and the rules in brief. */
import { group } from '../../../drawing/draw.ts';
import type { Shape, Size, TextStyle } from '../../../drawing/shapes.ts';
import { paragraph } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { GREEN, walking } from '../art/footprints.ts';
import { shrunk } from '../art/lettering.ts';
import type { RuleOptions } from '../options.ts';

/** Between the flap's words and its fold. */
export const FLAP_GAP = 2;

export interface Note {
  lead: string;
  words: string;
}

/** The rules in brief, or `terse` for a flap with little room. */
export function reminder(seat: number, { minBid }: RuleOptions, terse: boolean): Note[] {
  const side = seat ? 'right' : 'left';
  if (terse)
    return [{ lead: 'Fold over your bid', words: `Both pay. The higher moves the coin. Win at the ${side} end.` }];
  return [
    { lead: 'Bid', words: `Write ${minBid ? '1 or more, if you can,' : '0 or more,'} then fold this flap over it.` },
    { lead: 'Show', words: 'Both bids are spent. The higher takes the coin a step their way.' },
    { lead: 'Win', words: `Get the coin to your end, on the ${side}. If you both run out, it’s a draw.` },
  ];
}

export const SECOND_FLAP: readonly Note[] = [{ lead: 'Later rounds', words: 'Fold this flap over your bid.' }];

/** The flap's words from the origin down, and the height that they take. */
export function flapWords(
  title: string,
  notes: readonly Note[],
  width: number,
  zoom: number,
): { shapes: Shape[]; height: number } {
  const size = pt(9) * zoom;
  const heading = shrunk(title, { x: 0, y: 0, width }, { size: size * 2.4, face: 'display', fill: GREEN }, size, 4);
  const shapes: Shape[] = [...heading.shapes];
  let y = heading.height;
  const add = (words: string, style: TextStyle): void => {
    const block = paragraph(words, { x: 0, y, width }, style);
    shapes.push(...block.shapes);
    y += block.height;
  };
  for (const { lead, words } of notes) {
    y += size * 0.7;
    add(lead, { size, face: 'bold', fill: GREEN });
    add(words, { size });
  }
  return { shapes, height: y };
}

/** A player's prints, wandering up the flap from its foot as far as `top`. */
export function flapTrail(seat: number, { width, height }: Size, top: number): Shape[] {
  const length = Math.min(13, width * 0.36);
  const stride = length * 0.95;
  const count = Math.floor((height - top - length * 0.8) / stride);
  const poses = Array.from({ length: count > 1 ? count : 0 }, (_, step) => ({
    x: width / 2 + Math.sin(step * 0.7) * width * 0.14,
    y: height - length * 0.65 - step * stride,
    heading: -90 + Math.cos(step * 0.7) * 15,
  }));
  return [group(walking(seat, poses, length), { saver: 'drop' })];
}
