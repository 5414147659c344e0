/** Games that a page declares, with no code of their own. */
import type { ParsedPage } from '../rulebook/parse/index.ts';
import { withPictures } from '../rulebook/pictures/declared.ts';
import type { Game, PageDeclaration } from './game.ts';
import { type Declaration, picturesOf } from './race/engine/declaration.ts';
import { readRace } from './race/engine/read.ts';
import { raceGame } from './race/index.ts';

export function declaredGame(declaration: PageDeclaration): Game {
  return raceGame(declaration as Declaration) as Game;
}

/**
 * Takes the game out of a page that declares one, which leaves its prose, and adds the faults that showed in reading it.
 * There is no game if the declaration cannot be read. `id` is the page's.
 */
export function withDeclaredGame(parsed: ParsedPage, id: string): ParsedPage & { game: Game | undefined } {
  if (!parsed.race) return { ...parsed, game: undefined };
  const { declaration, page, faults } = readRace(parsed, parsed.race, id);
  const read = { ...parsed, page, faults, game: declaration && declaredGame(declaration) };
  return withPictures(read, declaration ? picturesOf(declaration) : []);
}
