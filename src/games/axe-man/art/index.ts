import type { Colour, Motif, Shape } from '../../../drawing/shapes.ts';
import type { ChaserArt } from '../../../track/chaser.ts';
import type { Options } from '../options.ts';
import { meadowArt } from './meadow.ts';
import { woodsArt } from './woods.ts';

/** The game's own drawings for a theme. Each motif is one unit across and centred on the origin. */
export interface ThemeArt extends ChaserArt {
  /** The light at the end of the path. */
  glow: Colour;
  runner(coat: Colour): Motif;
  /** Drawn behind a player's round token on a screen. */
  ears: readonly Shape[];
  /** What a leaping space shows: on paper, and on the danger colour. */
  mark: Motif;
  paleMark: Motif;
  /** It is open just below its middle, for the last space's number. */
  refuge: Motif;
}

export const ART: Readonly<Record<Options['theme'], ThemeArt>> = { woods: woodsArt, meadow: meadowArt };
