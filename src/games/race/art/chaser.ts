/** How a race's chaser looks. */
import type { Pictures } from '../../../drawing/pictures.ts';
import { illustrationFor } from '../../../rulebook/pictures/declared.ts';
import type { ChaserArt } from '../../../track/chaser.ts';
import type { Race } from '../engine/declaration.ts';
import type { Options } from '../options.ts';
import { ART } from './index.ts';
import { likenessOf } from './pictures.ts';

/** The page's own picture, or else the theme's chaser. */
export function chaserArtOf({ chaser }: Race, options: Options, pictures?: Pictures): ChaserArt {
  const { theme, chaser: look } = ART[options.theme];
  const own = illustrationFor(chaser?.picture ?? null, pictures);
  if (!own) return { ...look, theme };
  const likeness = likenessOf(own);
  return { ...look, theme, chaser: likeness, head: likeness };
}
