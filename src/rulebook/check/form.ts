import { sameName } from '../../options/read.ts';
import { listOf, message, suggestion } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import { isOurs, MEDIA } from '../facts.ts';
import { type Fault, faultOf } from '../fault.ts';
import { picturesOfItem } from '../kit/items.ts';
import { blocksOf, type Passage, type RulesPage } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import { characterFaults } from './characters.ts';
import { unusedComponents } from './components.ts';
import type { CheckedGame, Finding } from './game.ts';
import { type Locator, linkFaults } from './links.ts';
import { isEnglish, wordsOf } from './prose.ts';
import { frontFaults, isOnlyParts, sectionFaults, untitledFaults } from './sections.ts';

/** A page of one's own game is credited by its front matter, but someone else's game must name them in Credits. */
function creditFaults({ front, sections }: RulesPage, game: CheckedGame | undefined): Fault[] {
  const credits = sections.find((section) => section.role === 'credits' && section.blocks.length > 0);
  const names = front.designer.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const text = wordsOf(credits?.blocks ?? []).toLowerCase();
  if (!credits || names.length === 0 || names.some((name) => text.includes(name))) return [];
  const code = isOurs(game) ? 'credit-missing' : 'credit-unnamed';
  return [faultOf(code, credits.at, 'faults.credit-missing', { designer: quoted(front.designer) })];
}

function titleFaults({ page, frontPassages }: ParsedPage, game: CheckedGame | undefined): Fault[] {
  const { front } = page;
  const at = frontPassages.title?.[0]?.[0]?.at;
  if (!game || !isOurs(game) || !at || !isEnglish(page) || sameName(front.title, game.title)) return [];
  const values = { typed: quoted(front.title), game: game.id, title: game.title };
  return [faultOf('title-mismatch', at, 'faults.title-mismatch', values)];
}

/** Everything on a page that may carry a condition. */
function passagesOf(page: RulesPage): Passage[] {
  const blocks = blocksOf(page);
  const parts = blocks.flatMap((block): Passage[] =>
    block.type === 'list' ? block.items : block.type === 'table' ? block.rows : [],
  );
  return [...page.sections, ...blocks, ...parts];
}

function conditionFaults(page: RulesPage, game: CheckedGame | undefined): Fault[] {
  const known = [...MEDIA, ...Object.keys(game?.facts.conditions ?? {})];
  // A heading hands its condition to all that it covers, and one report is enough.
  const reported = new Set<object>();
  return passagesOf(page).flatMap(({ when = [], at }) =>
    when.flat().flatMap((term) => {
      if (known.includes(term.name) || reported.has(term)) return [];
      reported.add(term);
      const values = { name: quoted(term.name), guess: suggestion(term.name, known), known: listOf(known, 'or') };
      return faultOf('condition-unknown', at, 'faults.condition-unknown', values);
    }),
  );
}

export async function checkForm(parsed: ParsedPage, game: CheckedGame | undefined, locate: Locator): Promise<Finding> {
  const { page, items = [] } = parsed;
  const ours = isOurs(game);
  const needsRules = !parsed.race && !isOnlyParts(parsed);
  // The kit's own check tells of its pictures, with their rows and columns.
  const inKit = new Set(items.flatMap(picturesOfItem).map(({ run }) => run.at.line));
  const references = parsed.references.filter(({ kind, at }) => kind !== 'image' || !inKit.has(at.line));
  const faults = [
    ...parsed.faults,
    ...titleFaults(parsed, game),
    // Like a race, a kit prints well with no summary or designer.
    ...(needsRules && !parsed.kit ? frontFaults(parsed, ours) : untitledFaults(parsed)),
    ...(needsRules ? sectionFaults(parsed, ours) : []),
    ...(await linkFaults({ ...parsed, references }, game, locate)),
    ...conditionFaults(page, game),
    ...(needsRules ? unusedComponents(parsed, ours) : []),
    ...creditFaults(page, game),
    ...characterFaults(parsed),
  ];
  const covered = {
    sections: page.sections.length,
    references: parsed.references.length,
    components: page.front.components.length,
  };
  return { faults, detail: message('faults.covered.form', covered) };
}
