/** A game or a kit from what its page declared. It is apart from the reading of pages, so that a studio fetches no parser. */
import type { Game, KitDesign, PageDeclaration } from './game.ts';
import { kitDesign, withKit } from './kit-page.ts';
import { type Declaration, isRace } from './race/engine/declaration.ts';
import { raceGame } from './race/index.ts';

export function declaredGame(declaration: Declaration): Game {
  return withKit(raceGame(declaration) as Game);
}

export function declaredDesign(declaration: PageDeclaration): KitDesign {
  return isRace(declaration) ? declaredGame(declaration) : kitDesign(declaration);
}
