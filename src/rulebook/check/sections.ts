/** What a page must tell its reader. One of our games' pages has it all, and a designer's own needs much less. */

import { knownLanguage, LANGUAGES } from '../../text/languages.ts';
import { listOf, message } from '../../text/message.ts';
import { capitalised, nearest, quoted } from '../../text/wording.ts';
import { advice, type Fault, fault, faultOf, TOP } from '../fault.ts';
import {
  blocksOf,
  flatten,
  type KnownRole,
  plainText,
  type Role,
  type RulesPage,
  type Section,
  statesRules,
} from '../page.ts';
import { type FrontKey, sampleOf } from '../parse/front-schema.ts';
import type { ParsedPage } from '../parse/index.ts';
import { roleOf, speaksOf } from '../roles.ts';
import { isEnglish, proseOf } from './prose.ts';

const KEYS_OF_OURS: readonly FrontKey[] = ['title', 'summary', 'designer', 'year', 'source', 'players', 'components'];
const KEYS_OF_OWN: readonly FrontKey[] = ['title', 'summary', 'designer', 'players'];
const ROLES_OF_OURS: readonly KnownRole[] = ['goal', 'components', 'setup', 'playing', 'winning', 'rulings', 'credits'];
const ROLES_OF_OWN = ROLES_OF_OURS.slice(0, 5);

/** In each language that we know. */
const WORDS_FOR_WINNING =
  /\b(wins?|won|winners?|victor(y|ious)|gewinn|gewonnen|sieg|gagn|vainqueur|remporte|victoire|gana|victoria|wygr|zwyci)/i;

function missingKey(key: FrontKey): Fault {
  return faultOf('front-key-missing', TOP, 'faults.key-missing', { key, sample: sampleOf(key) });
}

export function frontFaults({ frontKeys, frontPassages }: ParsedPage, ours: boolean): Fault[] {
  const wanted = ours ? KEYS_OF_OURS : KEYS_OF_OWN.filter((key) => !frontPassages[key]);
  const faults = frontKeys
    ? wanted.filter((key) => !frontKeys.includes(key)).map(missingKey)
    : [faultOf('front-missing', TOP, 'faults.front-missing', { keys: listOf(wanted, 'and') })];
  return ours ? faults : faults.map(advice);
}

/** A page that declares its game needs only a title, since whatever else it leaves out is written for it. */
export function untitledFaults({ frontKeys, frontPassages }: ParsedPage): Fault[] {
  if (frontPassages.title || frontKeys?.includes('title')) return [];
  return [missingKey('title')];
}

function isEmpty({ blocks }: Section): boolean {
  return flatten(blocks).every(({ type }) => ['heading', 'list', 'aside', 'rule', 'break'].includes(type));
}

function slipFor({ sections }: RulesPage, role: KnownRole): Section | undefined {
  return sections.find((section) => section.role === 'other' && nearest(section.title, [role]));
}

function missingSection(page: RulesPage, role: KnownRole): Fault {
  const { sections, front } = page;
  const [name, slip] = [capitalised(role), slipFor(page, role)];
  if (slip) return faultOf('section-missing', slip.at, 'faults.section-misspelt', { name, typed: quoted(slip.title) });
  const later: readonly Role[] = ROLES_OF_OURS.slice(ROLES_OF_OURS.indexOf(role));
  const next = sections.find((section) => later.includes(section.role)) ?? sections.at(-1);
  const language =
    !front.language &&
    LANGUAGES.find((each) => sections.slice(0, 50).some(({ title }) => roleOf(title, each) === role));
  const at = next?.at ?? TOP;
  const words = message('faults.section-missing', { name });
  if (language) return fault('section-missing', at, words, message('faults.name-this-language', { language }));
  const isForeign = !front.language && !isEnglish(page);
  return fault(
    'section-missing',
    at,
    words,
    message(isForeign ? 'faults.name-the-language' : 'faults.add-section', { name }),
  );
}

/** A designer may name sections as they like, so one is an error only where nothing on the page could stand for it. */
function ownSectionFaults(page: RulesPage, hasKit: boolean): Fault[] {
  const { front, intro, sections } = page;
  const titles = [
    ...sections.map(({ title }) => title),
    ...blocksOf(page).flatMap((block) => (block.type === 'heading' ? plainText(block.runs) : [])),
  ];
  const isTold = (role: KnownRole): boolean =>
    (role === 'components' && (hasKit || front.components.length > 0)) ||
    titles.some((title) => speaksOf(title, role, front.language));
  const isUnderstood = front.language ? !!knownLanguage(front.language) : isEnglish(page);
  const mayBeTold = (role: KnownRole): boolean => {
    if (!isUnderstood) return true;
    if (role === 'playing')
      return (
        !slipFor(page, role) &&
        (sections.length === 0 ? intro.length > 0 : sections.some((each) => each.role === 'other'))
      );
    if (role !== 'winning') return true;
    const prose = proseOf([...intro, ...sections.filter(statesRules).flatMap(({ blocks }) => blocks)]);
    return (
      !slipFor(page, role) &&
      prose.some(({ runs }) => WORDS_FOR_WINNING.test(plainText(runs.filter(({ href }) => !href))))
    );
  };
  return ROLES_OF_OWN.filter((role) => !isTold(role)).map((role) =>
    mayBeTold(role) ? advice(missingSection(page, role)) : missingSection(page, role),
  );
}

/** A lone pad or deck, or parts with no section of rules, may be for a game that is explained elsewhere. */
export function isOnlyParts({ page, kit, items = [] }: ParsedPage): boolean {
  const isLone = items.length === 1 && items.every(({ kind }) => kind === 'pad' || kind === 'cards');
  const hasRules = page.sections.some(
    ({ role }) => role !== 'components' && ROLES_OF_OWN.some((each) => each === role),
  );
  return !!kit && (isLone || !hasRules);
}

export function sectionFaults({ page, kit }: ParsedPage, ours: boolean): Fault[] {
  const { sections } = page;
  const missing = ours
    ? ROLES_OF_OURS.filter((role) => !sections.some((section) => section.role === role)).map((role) =>
        missingSection(page, role),
      )
    : ownSectionFaults(page, !!kit);
  // A heading may only group those below it.
  const empty = sections.filter(
    (section, index) =>
      section.role !== 'other' && isEmpty(section) && (sections[index + 1]?.level ?? 0) <= section.level,
  );
  return [
    ...missing,
    ...empty.map(({ title, at }) => faultOf('section-empty', at, 'faults.section-empty', { title: quoted(title) })),
  ];
}
