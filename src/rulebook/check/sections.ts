/** What a page must tell its reader. One of our games' pages has it all, and a designer's own needs much less. */

import { knownLanguage, LANGUAGES } from '../../text/labels.ts';
import { capitalised, listed, nearest, quoted } from '../../text/wording.ts';
import { advice, type Fault, fault, TOP } from '../fault.ts';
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
import { proseOf } from './prose.ts';

const KEYS_OF_OURS: readonly FrontKey[] = ['title', 'summary', 'designer', 'year', 'source', 'players', 'components'];
const KEYS_OF_OWN: readonly FrontKey[] = ['title', 'summary', 'designer', 'players'];
const ROLES_OF_OURS: readonly KnownRole[] = ['goal', 'components', 'setup', 'playing', 'winning', 'rulings', 'credits'];
const ROLES_OF_OWN = ROLES_OF_OURS.slice(0, 5);

/** In each language that we know. */
const WORDS_FOR_WINNING =
  /\b(wins?|won|winners?|victor(y|ious)|gewinn|gewonnen|sieg|gagn|vainqueur|remporte|victoire|gana|victoria|wygr|zwyci)/i;

export function frontFaults({ frontKeys, frontPassages }: ParsedPage, ours: boolean): Fault[] {
  const wanted = ours ? KEYS_OF_OURS : KEYS_OF_OWN.filter((key) => !frontPassages[key]);
  const faults = frontKeys
    ? wanted.flatMap((key) =>
        frontKeys.includes(key)
          ? []
          : fault('front-key-missing', TOP, `The front matter has no "${key}".`, `Add a line like "${sampleOf(key)}".`),
      )
    : [
        fault(
          'front-missing',
          TOP,
          'The page does not begin with front matter.',
          `Begin it with ${listed(wanted, 'and')}, between two lines of ---.`,
        ),
      ];
  return ours ? faults : faults.map(advice);
}

/** A page that declares its game needs only a title, since whatever else it leaves out is written for it. */
export function untitledFaults({ frontKeys, frontPassages }: ParsedPage): Fault[] {
  if (frontPassages.title || frontKeys?.includes('title')) return [];
  return [
    fault('front-key-missing', TOP, 'The front matter has no "title".', `Add a line like "${sampleOf('title')}".`),
  ];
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
  if (slip) {
    const message = `There is no ${name} section, but there is ${quoted(slip.title)} (did you mean ${name}?).`;
    return fault('section-missing', slip.at, message, `Rename the heading to "${name}".`);
  }
  const later: readonly Role[] = ROLES_OF_OURS.slice(ROLES_OF_OURS.indexOf(role));
  const next = sections.find((section) => later.includes(section.role)) ?? sections.at(-1);
  const language =
    !front.language &&
    LANGUAGES.find((each) => sections.slice(0, 50).some(({ title }) => roleOf(title, each) === role));
  const fix = language
    ? `Add "language: ${language}" to the front matter, if that is the page's.`
    : `Add "## ${name}" and its text.`;
  return fault('section-missing', next?.at ?? TOP, `There is no ${name} section.`, fix);
}

/** A designer may name sections as they like, so one is an error only where nothing on the page could stand for it. */
function ownSectionFaults(page: RulesPage): Fault[] {
  const { front, intro, sections } = page;
  const titles = [
    ...sections.map(({ title }) => title),
    ...blocksOf(page).flatMap((block) => (block.type === 'heading' ? plainText(block.runs) : [])),
  ];
  const isTold = (role: KnownRole): boolean =>
    (role === 'components' && front.components.length > 0) ||
    titles.some((title) => speaksOf(title, role, front.language));
  const mayBeTold = (role: KnownRole): boolean => {
    if (!knownLanguage(front.language)) return true;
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

export function sectionFaults(page: RulesPage, ours: boolean): Fault[] {
  const { sections } = page;
  const missing = ours
    ? ROLES_OF_OURS.filter((role) => !sections.some((section) => section.role === role)).map((role) =>
        missingSection(page, role),
      )
    : ownSectionFaults(page);
  // A heading may only group those below it.
  const empty = sections.filter(
    (section, index) =>
      section.role !== 'other' && isEmpty(section) && (sections[index + 1]?.level ?? 0) <= section.level,
  );
  return [
    ...missing,
    ...empty.map(({ title, at }) =>
      fault('section-empty', at, `The section ${quoted(title)} is empty.`, 'Write something under the heading.'),
    ),
  ];
}
