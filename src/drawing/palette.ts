import type { Colour } from './shapes.ts';

/** Pure black, so that text prints crisply and, at a print shop, in one ink. */
export const BLACK: Colour = '#000000';
export const WHITE: Colour = '#ffffff';
/** For lesser text and rules. */
export const GREY: Colour = '#555555';

export type Channels = [red: number, green: number, blue: number];

/** A six-digit colour's channels, from 0 to 255. */
export function channelsOf(colour: Colour): Channels {
  const packed = Number.parseInt(colour.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}

export function colourOf(channels: readonly number[]): Colour {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** The grey that a mono printer makes of a colour, from 0 to 255. */
export function luma(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** How light a colour prints on a mono printer, from 0 (black) to 1 (white). */
export function lightness(colour: Colour): number {
  return luma(...channelsOf(colour)) / 255;
}

/** As the web's accessibility guidelines reckon it, from 1 to 21. */
function contrastWithWhite(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** A user's colour, darkened as far as it must be for words on white, or white words on it. */
export function readable(colour: Colour): Colour {
  return contrastWithWhite(colour) >= 4.5
    ? colour
    : readable(colourOf(channelsOf(colour).map((channel) => channel * 0.95)));
}

/** A colour at `strength` (0 to 1) on white paper. */
export function tint(colour: Colour, strength: number): Colour {
  return colourOf(channelsOf(colour).map((channel) => 255 - (255 - channel) * strength));
}
