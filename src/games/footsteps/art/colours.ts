import { tint } from '../../../drawing/palette.ts';
import type { Colour } from '../../../drawing/shapes.ts';

/** The game's own green, and the paler lines and wash of its score sheets. */
export const GREEN: Colour = '#2b6a5e';
export const RULING = tint(GREEN, 0.4);
export const WASH = tint(GREEN, 0.09);

// The grounds are pale, so that the trail stands out and a sheet takes little ink.
export const SKY: Colour = '#def1fa';
export const FAR_HILL: Colour = '#b7dbb4';
export const GRASS: Colour = '#dfefc3';
export const GRASS_SHADE: Colour = '#cbe3a7';
export const SAND: Colour = '#fbebc3';
export const SAND_SHADE: Colour = '#f3dca6';
export const SAND_DARK: Colour = '#e8c780';
export const SHALLOWS: Colour = '#a9def0';
export const WATER: Colour = '#5fb7dc';
export const LEAF_LIGHT: Colour = '#a5d178';
export const LEAF: Colour = '#74b566';
export const LEAF_DARK: Colour = '#4c955c';
export const BARK: Colour = '#7a5a38';
export const CREAM: Colour = '#fffaec';
export const CORAL: Colour = '#e8684f';
export const SUN: Colour = '#ffd45c';
export const INK: Colour = '#3b4048';
