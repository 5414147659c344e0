/** Cool and pale for the moonlit woods, warm for the path and its lamps, and red for the Axe-Man alone. */
export const NIGHT = '#26244a';
export const SKY = '#3d3a6b';
export const DUSK = '#6d6ba3';
export const HAZE = '#a9b0d6';
export const GROUND = '#e9edf7';
export const PAPER = '#fffdf6';
export const SAND = '#f9e5b2';
export const GRAIN = '#f3e6c6';
export const GLOW = '#fff4c9';
export const LAMP = '#ffd45c';
export const TIMBER = '#b98a56';
export const BARK = '#6b4a2f';
export const BLOOD = '#a82c2c';
export const BLUSH = '#fbdcd2';
export const STEEL = '#cfd6e2';
export const DAWN = '#ffe596';
