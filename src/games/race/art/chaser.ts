/** How a race's chaser looks. */
import { group } from '../../../drawing/draw.ts';
import type { Pictures } from '../../../drawing/pictures.ts';
import { illustrationFor } from '../../../rulebook/pictures/declared.ts';
import type { ChaserArt } from '../../../track/chaser.ts';
import type { Race } from '../engine/declaration.ts';
import type { Options } from '../options.ts';
import { ART } from './index.ts';

const unit = (side: number) => ({ x: -side / 2, y: -side / 2, width: side, height: side });

/** The page's own picture, or else the theme's chaser. */
export function chaserArtOf({ chaser }: Race, options: Options, pictures?: Pictures): ChaserArt {
  const { theme, chaser: look } = ART[options.theme];
  const own = illustrationFor(chaser?.picture ?? null, pictures);
  if (!own) return { ...look, theme };
  const box = unit(own.isPhoto ? 0.96 : 0.88);
  const shapes = own.isPhoto
    ? [group(own.draw(box, 'cover'), { clip: { ...box, radius: 0.48 } })]
    : own.draw(box, 'contain');
  const likeness = { shapes };
  return { ...look, theme, chaser: likeness, head: likeness };
}
