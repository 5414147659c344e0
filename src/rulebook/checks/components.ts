import { quoted } from '../../text/wording.ts';
import { type Fault, fault } from '../fault.ts';
import { type Place, plainText, statesRules } from '../page.ts';
import type { ParsedPage } from '../parse.ts';
import { proseOf, wordsOf } from './passages.ts';

/** Where a component's name ends and its description begins. */
const DESCRIPTION =
  /[.;:(–—]| - |\b(?:for|with|per|in|to|that|which|such|each|apiece|from|on|numbered|marked|showing)\b/;

/** The same for a noun and its plural, and for the names of a die. */
function stem(word: string): string {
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

/** Each component, in the front matter or the Components list, must be named by the rules that use it. */
export function unusedComponents({ page, frontPassages }: ParsedPage): Fault[] {
  const rules = page.sections.filter(({ role }) => !['components', 'credits', 'tips'].includes(role));
  if (!rules.some(statesRules)) return [];
  const used = new Set(words(wordsOf([...page.intro, ...rules.flatMap(({ blocks }) => blocks)])).map(stem));
  const items = page.sections
    .flatMap(({ role, blocks }) => (role === 'components' ? blocks : []))
    .flatMap((block) => (block.type === 'list' ? block.items : []))
    .map(({ blocks }): { text: string; at: Place }[] => proseOf(blocks)[0]?.runs ?? []);
  const endings = new Set([...used].flatMap((word) => [...word].map((_, from) => word.slice(from))));
  // A "chessboard" is used by rules that speak of the board, and a "board" by those that speak of the chessboard.
  const isUsed = (noun: string): boolean =>
    used.has(noun) ||
    (noun.length > 4 &&
      (endings.has(noun) || [...noun].some((_, from) => noun.length - from > 3 && used.has(noun.slice(from)))));
  return [...(frontPassages.components ?? []), ...items].flatMap((runs) => {
    const component = plainText(runs);
    const nouns = nounsOf(component);
    if (!runs[0] || nouns.length === 0 || nouns.map(stem).some(isUsed)) return [];
    const fix = `Say what to do with the ${nouns[0]} in Setup or Playing, or take it off the list.`;
    return fault('component-unused', runs[0].at, `The rules never use the component ${quoted(component)}.`, fix);
  });
}
