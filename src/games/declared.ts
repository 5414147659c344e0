/** Games and kits that a page declares, with no code of their own. */
import { isError } from '../rulebook/fault.ts';
import type { TableReader } from '../rulebook/kit/file-table.ts';
import { withItems } from '../rulebook/kit/index.ts';
import type { ParsedPage } from '../rulebook/parse/index.ts';
import { withPictures } from '../rulebook/pictures/declared.ts';
import { declaredGame } from './declared-design.ts';
import type { Game, KitDesign } from './game.ts';
import { kitDeclaration, kitDesign } from './kit-page.ts';
import { picturesOf } from './race/engine/declaration.ts';
import { readRace } from './race/engine/read.ts';

/** The ids that no item may have: those of any kit's own parts, and of a race's. */
const KIT_PARTS = ['rules', 'one-sheet', 'results', 'seating', 'schedule', 'standings', 'result-slips'];
const RACE_PARTS = [...KIT_PARTS, 'board', 'pieces', 'cards', 'answers'];

export interface DeclaringPage extends ParsedPage {
  /** What can be played: a race. */
  game: Game | undefined;
  /** What can be printed: a race, or a kit. */
  design: KitDesign | undefined;
}

/**
 * Takes the game or the kit out of a page that declares one, which leaves its prose, and adds the faults that showed in
 * reading it. There is none if the declaration cannot be read. `id` is the page's, and `read` gives the files that it names.
 */
export function withDeclaredGame(written: ParsedPage, id: string, read?: TableReader): DeclaringPage {
  // The kit's tables go first, or the race would take a deck among them for its own.
  const { picture, ...parsed } = withItems(written, written.race ? RACE_PARTS : KIT_PARTS, read);
  const { items, race } = parsed;
  const isUnread = parsed.faults.some((each) => each.code === 'kit-value' && isError(each));
  if (!race) {
    const design = items && !isUnread ? kitDesign(kitDeclaration(id, parsed.page, items, picture)) : undefined;
    return { ...parsed, game: undefined, design };
  }
  const { declaration, page, faults } = readRace(parsed, race, id);
  const game = declaration && !isUnread ? declaredGame({ ...declaration, ...(items && { items }) }) : undefined;
  return withPictures({ ...parsed, page, faults, game, design: game }, declaration ? picturesOf(declaration) : []);
}
