/** Each component, in the front matter or a list, must be named by the rules that use it. Words are matched as English. */

import { quoted } from '../../text/wording.ts';
import { advice, type Fault, faultOf } from '../fault.ts';
import { type Block, plainText, type Section, statesRules, type TextRun } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import { isEnglish, proseOf, wordsOf } from './prose.ts';

/** Where a component's name ends and its description begins. */
const DESCRIPTION =
  /[.;:(–—]| - |\b(?:for|with|per|in|to|that|which|such|each|apiece|from|on|numbered|marked|showing)\b/;

/** The same for a noun and its plural, and for the names of a die. */
export function stem(word: string): string {
  if (/^(dice|\d*d\d+s?)$/.test(word)) return 'di';
  return word
    .replace(/ies$/, 'y')
    .replace(/ves$/, 'f')
    .replace(/men$/, 'man')
    .replace(/e?s+$|e$/, '');
}

function words(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]{1,40}/gu) ?? [];
}

/** The words by which the rules might call a component: "deck" or "cards" for "A deck of 52 red cards". */
function nounsOf(component: string): string[] {
  const name =
    component
      .toLowerCase()
      .split(DESCRIPTION)
      .find((part) => /\p{L}{2}/u.test(part)) ?? '';
  return name
    .split(/,|\/|\b(?:of|or|and)\b/)
    .flatMap((part) => words(part).findLast((word) => !/^x?\d+x?$/.test(word)) ?? []);
}

/** What a box holds that no rule need mention. */
const PACKAGING = /^(rules?|rulebooks?|booklets?|manuals?|instructions|box|aids?)$/;

/** Tells whether any of these blocks names a noun. */
function namedIn(blocks: readonly Block[]): (noun: string) => boolean {
  const used = new Set(words(wordsOf(blocks)).map(stem));
  const endings = new Set([...used].flatMap((word) => [...word].map((_, from) => word.slice(from))));
  // A "chessboard" is used by rules that speak of the board, and a "board" by those that speak of the chessboard.
  return (noun) =>
    used.has(noun) ||
    (noun.length > 4 &&
      (endings.has(noun) || [...noun].some((_, from) => noun.length - from > 3 && used.has(noun.slice(from)))));
}

/** `items` are the names of a kit's, by which the rules may call them too: "the Market" for "The Market board". */
function unusedAmong(components: readonly TextRun[][], rules: readonly Block[], items: readonly string[]): Fault[] {
  if (components.length === 0) return [];
  const isNamed = namedIn(rules);
  return components.flatMap((runs) => {
    const component = plainText(runs);
    const named = items.filter((name) => words(name).every((word) => words(component).includes(word)));
    const nouns = [component, ...named].flatMap(nounsOf);
    if (!runs[0] || nouns.length === 0 || nouns.some((noun) => PACKAGING.test(noun) || isNamed(stem(noun)))) return [];
    const values = { component: quoted(component), noun: nouns[0] ?? '' };
    return faultOf('component-unused', runs[0].at, 'faults.component-unused', values);
  });
}

function itemsIn(sections: readonly Section[]): TextRun[][] {
  return (
    sections
      .flatMap(({ blocks }) => blocks)
      .flatMap((block) => (block.type === 'list' && !block.notes ? block.items : []))
      .map(({ blocks }) => proseOf(blocks)[0]?.runs ?? [])
      // A list of links under "Contents" is a table of contents.
      .filter(([first]) => !first?.href?.startsWith('#'))
  );
}

/** Each line of the page's lists of components. */
export function listedComponents({ page, frontPassages }: ParsedPage): TextRun[][] {
  return [...(frontPassages.components ?? []), ...itemsIn(page.sections.filter(({ role }) => role === 'components'))];
}

/** In a file that was not written for Kitpress, or under another heading, a list may be anything: there it is advice. */
export function unusedComponents({ page, frontPassages, items = [] }: ParsedPage, ours: boolean): Fault[] {
  const { intro, sections } = page;
  if (!sections.some((section) => section.role !== 'components' && statesRules(section))) return [];
  if (!isEnglish(page)) return [];
  const lists = sections.filter(({ role }) => role === 'components');
  const declared = ours || frontPassages.components ? lists.filter(({ title }) => /component/i.test(title)) : [];
  const rulesOutside = (left: readonly Section[]): Block[] => [
    ...intro,
    ...sections.flatMap((each) => (left.includes(each) || ['credits', 'tips'].includes(each.role) ? [] : each.blocks)),
  ];
  const names = items.map(({ name }) => name);
  return [
    ...unusedAmong([...(frontPassages.components ?? []), ...itemsIn(declared)], rulesOutside(declared), names),
    ...unusedAmong(itemsIn(lists.filter((each) => !declared.includes(each))), rulesOutside(lists), names).map(advice),
  ];
}
