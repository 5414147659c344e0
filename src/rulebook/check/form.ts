import { sameName } from '../../options/read.ts';
import { knownLanguage } from '../../text/labels.ts';
import { counted, didYouMean, listed, quoted } from '../../text/wording.ts';
import { MEDIA } from '../facts.ts';
import { advice, type Fault, fault } from '../fault.ts';
import { conditionalsOf, plainText, proseOf, type RulesPage, statesRules, wordsOf } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import { characterFaults } from './characters.ts';
import type { CheckedGame, Finding } from './game.ts';
import { type Locator, linkFaults } from './links.ts';
import { frontFaults, sectionFaults } from './sections.ts';

/** A page of one's own game is credited by its front matter, but someone else's game must name them in Credits. */
function creditFaults({ front, sections }: RulesPage, game: CheckedGame | undefined): Fault[] {
  const credits = sections.find((section) => section.role === 'credits' && section.blocks.length > 0);
  const names = front.designer.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const text = wordsOf(credits?.blocks ?? []).toLowerCase();
  if (!credits || names.length === 0 || names.some((name) => text.includes(name))) return [];
  const message = `Credits does not name the designer, ${quoted(front.designer)}.`;
  return [fault(game ? 'credit-missing' : 'credit-unnamed', credits.at, message, 'Say there who made the game.')];
}

function titleFaults({ page: { front }, frontPassages }: ParsedPage, game: CheckedGame | undefined): Fault[] {
  const at = frontPassages.title?.[0]?.[0]?.at;
  if (!game || !at || sameName(front.title, game.title)) return [];
  const message = `The title is ${quoted(front.title)}, but the game ${game.id} is called "${game.title}".`;
  return [fault('title-mismatch', at, message, 'Correct the title or, if this is another game, rename the file.')];
}

function conditionFaults(page: RulesPage, game: CheckedGame | undefined): Fault[] {
  const known = [...MEDIA, ...Object.keys(game?.facts.conditions ?? {})];
  // A heading hands its condition to all that it covers, and one report is enough.
  const reported = new Set<object>();
  return conditionalsOf(page).flatMap(({ when = [], at }) =>
    when.flat().flatMap((term) => {
      if (known.includes(term.name) || reported.has(term)) return [];
      reported.add(term);
      const message = `There is no condition ${quoted(term.name)}${didYouMean(term.name, known)}.`;
      return fault('condition-unknown', at, message, `Use ${listed(known)}.`);
    }),
  );
}

export async function checkForm(parsed: ParsedPage, game: CheckedGame | undefined, locate: Locator): Promise<Finding> {
  const { page } = parsed;
  const faults = [
    ...parsed.faults,
    ...titleFaults(parsed, game),
    ...frontFaults(parsed, !!game),
    ...sectionFaults(page, !!game),
    ...(await linkFaults(parsed, game, locate)),
    ...conditionFaults(page, game),
    ...unusedComponents(parsed, !!game),
    ...creditFaults(page, game),
    ...characterFaults(parsed),
  ];
  const covered = [
    'front matter',
    counted(page.sections.length, 'section'),
    counted(parsed.references.length, 'link or picture', 'links and pictures'),
    counted(page.front.components.length, 'component'),
  ];
  return { faults, detail: covered.join(', ') };
}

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

/** What a box holds that no rule need mention. */
const PACKAGING = /^(rules?|rulebooks?|booklets?|manuals?|instructions|box|aids?)$/;

/**
 * Each component, in the front matter or the Components list, must be named by the rules that use it. Words are matched
 * as English ones, and in a file that was not written for Kitpress the list may be anything, so there it is only advice.
 */
function unusedComponents({ page, frontPassages }: ParsedPage, ours: boolean): Fault[] {
  if (!ours && knownLanguage(page.front.language) !== 'en') return [];
  const rules = page.sections.filter(({ role }) => !['components', 'credits', 'tips'].includes(role));
  if (!rules.some(statesRules)) return [];
  const used = new Set(words(wordsOf([...page.intro, ...rules.flatMap(({ blocks }) => blocks)])).map(stem));
  const items = page.sections
    .filter(({ role }) => role === 'components')
    .flatMap(({ title, blocks }) =>
      blocks
        .flatMap((block) => (block.type === 'list' && !block.notes ? block.items : []))
        .map((item) => ({
          runs: proseOf(item.blocks)[0]?.runs ?? [],
          sure: (ours || !!frontPassages.components) && /component/i.test(title),
        })),
    )
    // A list of links under "Contents" is a table of contents.
    .filter(({ runs }) => !runs[0]?.href?.startsWith('#'));
  const endings = new Set([...used].flatMap((word) => [...word].map((_, from) => word.slice(from))));
  // A "chessboard" is used by rules that speak of the board, and a "board" by those that speak of the chessboard.
  const isUsed = (noun: string): boolean =>
    used.has(noun) ||
    (noun.length > 4 &&
      (endings.has(noun) || [...noun].some((_, from) => noun.length - from > 3 && used.has(noun.slice(from)))));
  return [...(frontPassages.components ?? []).map((runs) => ({ runs, sure: true })), ...items].flatMap(
    ({ runs, sure }) => {
      const component = plainText(runs);
      const nouns = nounsOf(component);
      if (
        !runs[0] ||
        nouns.length === 0 ||
        nouns.map(stem).some(isUsed) ||
        (!sure && nouns.some((noun) => PACKAGING.test(noun)))
      )
        return [];
      const fix = `Say what to do with the ${nouns[0]} in Setup or Playing, or take it off the list.`;
      const unused = fault(
        'component-unused',
        runs[0].at,
        `The rules never use the component ${quoted(component)}.`,
        fix,
      );
      return sure ? unused : advice(unused);
    },
  );
}
