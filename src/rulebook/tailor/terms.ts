/**
 * A page marks each term that a retelling changes by putting it in braces. A translated page gives both, with the words
 * that agree with them: `{dem Wolf/der Gans}`.
 */

import type { Retellable, Retelling } from '../../options/retelling.ts';
import { capitalised } from '../../text/wording.ts';
import { TOP } from '../fault.ts';
import { type Block, type Place, plainText, type RulesPage, type TextRun } from '../page.ts';
import { namesNumber } from './amounts.ts';

/** Given what is between the braces, the words to put in their place; or nothing, to leave it as it is. */
type Teller = (term: string, at: Place) => string | undefined;

/** In a retelling's words, or else in the page's own. A term may take a capital, to begin a sentence. */
export function tellerOf({ retellings = [] }: Retellable, retelling: Retelling | undefined): Teller {
  const pairs = retellings
    .flatMap(({ terms }) => Object.keys(terms))
    .flatMap((term): [string, string][] => {
      const words = retelling?.terms[term] ?? term;
      return [
        [capitalised(term), capitalised(words)],
        [term, words],
      ];
    });
  const known = new Map(pairs);
  const place = retelling ? retellings.indexOf(retelling) + 1 : 0;
  return (term) => {
    if (namesNumber(term)) return `{${term}}`;
    return term.includes('/') ? term.split('/')[place] : known.get(term);
  };
}

/** Each term becomes a run of its own, so that the text after it keeps its column. */
export function toldRuns(runs: readonly TextRun[], tell: Teller): TextRun[] {
  return runs.flatMap((run) => {
    if (run.code || !run.text.includes('{')) return run;
    let { column } = run.at;
    return run.text.split(/(\{[^{}]+\})/).flatMap((piece, index) => {
      const at = { ...run.at, column };
      column += piece.length;
      return piece ? { ...run, at, text: (index % 2 === 1 && tell(piece.slice(1, -1), at)) || piece } : [];
    });
  });
}

export function toldPage({ front, intro, sections }: RulesPage, tell: Teller): RulesPage {
  const runs = (some: TextRun[]): TextRun[] => toldRuns(some, tell);
  const words = (text: string, at: Place = TOP): string => plainText(runs([{ text, at }]));
  function told(block: Block): Block {
    switch (block.type) {
      case 'heading':
      case 'paragraph':
        return { ...block, runs: runs(block.runs) };
      case 'list':
        return { ...block, items: block.items.map((item) => ({ ...item, blocks: item.blocks.map(told) })) };
      case 'table': {
        const rows = block.rows.map((row) => ({ ...row, cells: row.cells.map(runs) }));
        return { ...block, head: block.head.map(runs), rows };
      }
      case 'aside':
        return { ...block, blocks: block.blocks.map(told) };
      case 'image':
      case 'diagram':
        return { ...block, alt: words(block.alt, block.at) };
      case 'variants':
        return { ...block, variants: block.variants.map((each) => ({ ...each, name: words(each.name, each.at) })) };
      default:
        return block;
    }
  }
  return {
    front: {
      ...front,
      title: words(front.title),
      summary: words(front.summary),
      age: front.age && words(front.age),
      components: front.components.map((each) => words(each)),
    },
    intro: intro.map(told),
    sections: sections.map((section) => ({
      ...section,
      title: words(section.title, section.at),
      runs: runs(section.runs),
      blocks: section.blocks.map(told),
    })),
  };
}
