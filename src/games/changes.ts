import type { Values } from '../options/declare.ts';
import type { Message } from '../text/message.ts';
import type { PageDeclaration } from './game.ts';
import { raceChanges } from './race/engine/changes.ts';
import { isRace, raceOf } from './race/engine/declaration.ts';
import type { RuleOptions } from './race/options.ts';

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
