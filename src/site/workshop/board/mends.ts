/** Faults that the Design pane can bring about, each with a change that mends it in one press. */
import { spaceOf } from '../../../games/race/engine/declaration.ts';
import { effectInWords, writeEffect } from '../../../games/race/engine/effects.ts';
import { effectsSaid } from '../../../games/race/engine/tables.ts';
import { sameName } from '../../../options/read.ts';
import type { Fault } from '../../../rulebook/fault.ts';
import { withRaceValue } from './front-matter.ts';
import type { PageText, RowWords, TextRow } from './page-text.ts';
import { type RowChanges, withRows } from './rows.ts';
import { changeOf, naming } from './spaces.ts';

const FROM_START = 'from-start';
const CARD_EVERY = 5;

export const FIRST_CARD = { kind: 'cards', words: { copies: '1', says: 'Lucky you!', does: 'forward 2' } } as const;

export interface Mend {
  label: string;
  /** Whether it sees to this fault alone, and not to all that are offered the same. */
  isOwn?: true;
  /** The text, mended. */
  text(): string;
}

/** Takes off what a shorter track has no room for: spaces past Finish, an effect on Finish, and links to such spaces. */
function trimmed(page: PageText): string {
  const { length } = page.options;
  const changed = new Map<TextRow, RowWords | undefined>();
  for (const row of [...page.spaces, ...page.cards]) {
    const { named, effect } = row;
    const kept = named.filter((space) => spaceOf(space, length) < length + (effect ? 0 : 1));
    const names = kept.length < named.length ? naming(row, kept) : {};
    const leadsOff = effect?.kind === 'go' && effect.amount > length;
    if (names && leadsOff) changed.set(row, changeOf(page, row, { ...names, does: '' }));
    else if (kept.length < named.length) changed.set(row, names);
  }
  return withRows(page, { changed });
}

function withoutSection({ lines, parsed }: PageText, line: number): string {
  const next = parsed.page.sections.find(({ at }) => at.line > line);
  return lines.toSpliced(line - 1, next ? next.at.line - line : lines.length).join('\n');
}

/** The row that has every few spaces draw a card, unless the page has another use for those. */
export function cardSpaces({ spaces }: PageText): RowChanges['added'] {
  if (spaces.some(({ every }) => every.includes(CARD_EVERY))) return undefined;
  return [{ kind: 'spaces', words: { space: `every ${CARD_EVERY}`, does: 'draw a card' }, after: 'first' }];
}

export function mendFor(page: PageText, { code, line }: Fault): Mend | undefined {
  const { parsed, spaces, cards, options } = page;
  const row = [...spaces, ...cards].find(({ at }) => at.line === line);
  const openers = parsed.race?.value.entries?.find(({ key }) => sameName(key, FROM_START))?.value.entries;
  const section = parsed.page.sections.findLast(({ at }) => at.line <= line);

  if (openers?.some(({ at }) => at.line === line))
    return { label: 'Remove the special first throws', text: () => withRaceValue(page, FROM_START, '') };
  if (row && (code === 'race-off-board' || (code === 'race-effect' && row.named.includes(options.length))))
    return { label: 'Remove what does not fit the track', text: () => trimmed(page) };
  if (code === 'race-effect' && row?.effect?.kind === 'card' && cards.length === 0)
    return { label: 'Add a card', text: () => withRows(page, { added: [FIRST_CARD] }) };
  if (code === 'race-unreached' && row?.table.kind === 'cards') {
    const added = cardSpaces(page);
    return added && { label: `Draw a card on every ${CARD_EVERY}th space`, text: () => withRows(page, { added }) };
  }
  const [said] = row && ['race-no-effect', 'number-mismatch'].includes(code) ? effectsSaid(row.says) : [];
  if (row && said) {
    const changed = new Map([[row, { does: writeEffect(said) }]]);
    return { label: `Make it “${effectInWords(said)}”`, isOwn: true, text: () => withRows(page, { changed }) };
  }
  if (parsed.race && /^(example|option)-/.test(code) && section?.role === 'example')
    return { label: 'Remove the worked example', text: () => withoutSection(page, section.at.line) };
  return undefined;
}
