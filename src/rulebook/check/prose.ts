/** A page's words as the validator reads them, a passage at a time. */
import { knownLanguage } from '../../text/languages.ts';
import { type Block, plainText, type RulesPage, type TextRun, type When } from '../page.ts';

/** A stretch of prose that is read as one, with the conditions that it stands under, outermost first. */
export interface Prose {
  runs: TextRun[];
  whens: When[];
}

function under(whens: When[], { when }: { when?: When }): When[] {
  return when ? [...whens, when] : whens;
}

/** A row is read across, since one cell may name the rule whose number is in another. */
function across(cells: TextRun[][]): TextRun[] {
  return cells.flatMap((cell) => (cell[0] ? [{ text: '|', at: cell[0].at }, ...cell] : []));
}

export function proseOf(blocks: readonly Block[], outer: When[] = []): Prose[] {
  return blocks.flatMap((block): Prose[] => {
    const whens = under(outer, block);
    switch (block.type) {
      case 'heading':
      case 'paragraph':
        return [{ runs: block.runs, whens }];
      case 'list':
        return block.items.flatMap((item) => proseOf(item.blocks, under(whens, item)));
      case 'aside':
        return proseOf(block.blocks, whens);
      case 'table':
        return [{ cells: block.head, at: block.at }, ...block.rows].map((row) => ({
          runs: across(row.cells),
          whens: under(whens, row),
        }));
      case 'image':
      case 'diagram':
        return [{ runs: [{ text: block.alt, at: { ...block.at, column: block.at.column + '!['.length } }], whens }];
      default:
        return [];
    }
  });
}

export function wordsOf(blocks: readonly Block[]): string {
  return proseOf(blocks)
    .map(({ runs }) => plainText(runs))
    .join('\n');
}

/** Words that make up a quarter of any English rules, and are rare in other languages. */
const COMMON_ENGLISH =
  /^(the|and|of|you|your|each|with|that|it|its|their|they|are|if|when|then|who|first|takes?|turns?|players?|wins?)$/;

/** A page that names no language is taken for English, unless neither its headings nor its words look like it. */
export function isEnglish({ front, intro, sections }: RulesPage): boolean {
  if (front.language) return knownLanguage(front.language) === 'en';
  if (sections.filter(({ role }) => role !== 'other').length > sections.length / 2) return true;
  const text = wordsOf([...intro, ...sections.flatMap(({ blocks }) => blocks)]);
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.filter((word) => COMMON_ENGLISH.test(word)).length >= words.length / 20;
}
