import { pt } from '../../../drawing/units.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import type { PrintContext } from '../../../print/part.ts';
import { plainText } from '../../../rulebook/page.ts';
import type { Say } from '../../../text/say.ts';
import type { ChaserArt } from '../../../track/chaser.ts';
import { type DeclaredRow, hasEffect, type Race } from '../engine/declaration.ts';
import type { Options } from '../options.ts';
import { chaserArtOf } from './chaser.ts';
import { type SpaceContents, spaceWords } from './contents.ts';
import { artFor, type RaceArt } from './index.ts';
import { shownRow } from './pictures.ts';

export interface SpaceStyle {
  art: RaceArt;
  chaser: ChaserArt;
  grid: boolean;
  links: Options['links'];
  /** The size of the smallest words. */
  smallest: number;
  /** By space: what the designer has put there. */
  contents: readonly (SpaceContents | undefined)[];
  /** Whether links run over the spaces, which must then leave them a way past the words. */
  crossed: boolean;
}

/** Words no longer than this, on a board where none are marked, are set in bold. */
const BRIEF = 14;

export function styleOf(
  race: Race,
  options: Options,
  { largePrint, pictures, say }: Pick<PrintContext, 'largePrint' | 'pictures'> & { say?: Say },
): SpaceStyle {
  const rows = [...new Set(race.rows)].filter((row) => row !== null);
  const isBrief = ({ says }: DeclaredRow): boolean =>
    plainText(says).length <= BRIEF && !says.some(({ bold, italic }) => bold || italic);
  const face = rows.every(isBrief) ? 'bold' : 'regular';
  const contentsOf = (row: DeclaredRow): SpaceContents | undefined => {
    const { picture, says } = shownRow(row, pictures);
    return picture || says.length > 0 ? { picture, words: spaceWords(says, face, say?.syllablesOf) } : undefined;
  };
  const byRow = new Map(rows.map((row) => [row, contentsOf(row)]));
  const grid = options.layout === 'grid';
  return {
    art: artFor(race, options),
    chaser: chaserArtOf(race, options, pictures),
    grid,
    links: options.links,
    smallest: largePrint ? pt(12) : SMALLEST,
    contents: race.rows.map((row) => (row ? byRow.get(row) : undefined)),
    crossed: grid && hasEffect(race, 'go'),
  };
}
