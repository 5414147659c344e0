/** Sandstone and lapis, with the gold, faience and red ochre of a tomb painter's palette. */
import type { Colour } from '../../../drawing/shapes.ts';

export const LIMESTONE: Colour = '#fdf8ec';
export const SAND: Colour = '#f7ebcf';
export const SANDSTONE: Colour = '#e0bf85';
export const CHISEL: Colour = '#cda462';
export const UMBER: Colour = '#7a5524';
export const LAPIS: Colour = '#1f4590';
export const GOLD: Colour = '#f2c14e';
export const FAIENCE: Colour = '#3aa8a0';
export const OCHRE: Colour = '#b9492b';
export const OUTLINE: Colour = '#222222';
