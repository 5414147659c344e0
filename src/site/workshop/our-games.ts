/** Our coded games and their own pages. They are large, and a page that declares its race or its kit needs neither. */
import type { Game } from '../../games/game.ts';
import { gameCreditedIn } from '../../games/index.ts';
import type { Front, RulesPage } from '../../rulebook/page.ts';
import { parsePage } from '../../rulebook/parse/index.ts';

const OUR_PAGES = import.meta.glob<string>('../../../content/games/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function ourPage({ id }: Game): RulesPage {
  return parsePage(OUR_PAGES[`../../../content/games/${id}.md`] ?? '').page;
}

/** The game that a page has the title and the designer of, if any, with our own page for it. */
export function ourGameIn(front: Front): { game: Game; design: Game; original: RulesPage } | undefined {
  const game = gameCreditedIn(front, (each) => ourPage(each).front.designer);
  return game && { game, design: game, original: ourPage(game) };
}
