/** A page whose game has retellings is checked as each of them tells it. */

import type { Retelling } from '../../options/retelling.ts';
import { suggestion } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import { type Fault, faultOf } from '../fault.ts';
import type { ParsedPage } from '../parse/index.ts';
import { tellerOf, toldPage, toldRuns } from '../tailor/terms.ts';
import type { CheckedGame } from './game.ts';

/** In a retelling's words or else its own, with a fault for each term that the game does not have. */
export function toldAs(parsed: ParsedPage, game: CheckedGame | undefined, retelling?: Retelling): ParsedPage {
  if (!game?.retellings) return parsed;
  const known = game.retellings.flatMap(({ terms }) => Object.keys(terms));
  const teller = tellerOf(game, retelling);
  // One for each term, since the front matter and a section's heading are each told twice.
  const unknown = new Map<string, Fault>();
  const tell: typeof teller = (term, at) => {
    const words = teller(term, at);
    if (words !== undefined || unknown.has(term)) return words;
    const values = { term: quoted(term), guess: suggestion(term, known) };
    unknown.set(term, faultOf('term-unknown', at, 'faults.term-unknown', values));
  };
  const passages = Object.entries(parsed.frontPassages).map(([key, each]) => [
    key,
    each.map((runs) => toldRuns(runs, tell)),
  ]);
  const page = toldPage(parsed.page, tell);
  return {
    ...parsed,
    page,
    frontPassages: Object.fromEntries(passages),
    faults: [...parsed.faults, ...unknown.values()],
  };
}
