/** A game or a kit from what its page declared. It is apart from the reading of pages, so that a studio fetches no parser. */

import type { Values } from '../options/declare.ts';
import type { Message } from '../text/message.ts';
import type { Game, KitDesign, PageDeclaration } from './game.ts';
import { kitDesign, withKit } from './kit-page.ts';
import { raceChanges } from './race/engine/changes.ts';
import { type Declaration, isRace, raceOf } from './race/engine/declaration.ts';
import { raceGame } from './race/index.ts';
import type { RuleOptions } from './race/options.ts';

export function declaredGame(declaration: Declaration): Game {
  return withKit(raceGame(declaration) as Game);
}

export function declaredDesign(declaration: PageDeclaration): KitDesign {
  return isRace(declaration) ? declaredGame(declaration) : kitDesign(declaration);
}

/** A game as it is played: what its page declares, if it has one, and its options. */
export interface GameVersion {
  declaration: PageDeclaration | undefined;
  options: Values;
}

/** The rules that differ from one version to the other, a line each. Only race pages can be read in this way. */
export function changesBetween(...versions: [GameVersion, GameVersion]): Message[] {
  const [first, second] = versions.map(
    ({ declaration, options }) => isRace(declaration) && raceOf(declaration, options as RuleOptions),
  );
  return first && second ? raceChanges(first, second) : [];
}
