/** Faults that the Design pane can bring about, each with a change that mends it in one press. */
import { spaceOf } from '../../../games/race/engine/declaration.ts';
import type { Effect } from '../../../games/race/engine/effects.ts';
import { readDoes, writeDoes } from '../../../games/race/engine/spelling.ts';
import { chaserOptions } from '../../../games/race/options.ts';
import { doesInWords } from '../../../games/race/words.ts';
import { sameName } from '../../../options/read.ts';
import type { Fault } from '../../../rulebook/fault.ts';
import { type Message, message } from '../../../text/message.ts';
import { withRaceValue } from '../design/front-matter.ts';
import { sectionAt, withoutSection } from '../design/sections.ts';
import { withChaser } from './chase.ts';
import { asRace } from './does.ts';
import { allRows, type PageText, type RowWords, type TextRow, totalsOf } from './page-text.ts';
import { type RowChanges, withRows } from './rows.ts';
import { changeOf, naming } from './spaces.ts';

const FROM_START = 'from-start';
const CARD_EVERY = 5;

export interface Mend {
  label: Message;
  /** Whether it sees to this fault alone, and not to all that are offered the same. */
  isOwn?: true;
  /** The text, mended. */
  text(): string;
}

/** Takes off what a shorter track has no room for: spaces past Finish, an effect on Finish, and links to such spaces. */
function trimmed(page: PageText): string {
  const { length } = page.options;
  const leadsOff = ({ kind, amount }: Effect): boolean => kind === 'go' && amount > length;
  const changed = new Map<TextRow, RowWords | undefined>();
  for (const row of allRows(page)) {
    const { named, does } = row;
    const kept = named.filter((space) => spaceOf(space, length) < length + (does.length > 0 ? 0 : 1));
    const names = kept.length < named.length ? naming(row, kept) : {};
    const left = writeDoes(does.filter((effects) => !effects.some(leadsOff)));
    if (names && does.flat().some(leadsOff)) changed.set(row, changeOf(page, row, { ...names, does: left }));
    else if (kept.length < named.length) changed.set(row, names);
  }
  return withRows(page, { changed });
}

/** Takes off the throws that other dice cannot make. */
function withoutLostThrows(page: PageText): string {
  const possible = totalsOf(page);
  const changed = page.throws.map((row): [TextRow, RowWords | undefined] => {
    const kept = row.totals.filter((total) => possible.includes(total));
    return [row, kept.length === row.totals.length ? {} : kept.length > 0 ? { throw: kept.join(', ') } : undefined];
  });
  return withRows(page, { changed: new Map(changed) });
}

export const withoutOpeners = (page: PageText): string => withRaceValue(page, FROM_START, '');

/** The row that has every few spaces draw a card, unless the page has another use for those. */
export function cardSpaces({ spaces }: PageText): RowChanges['added'] {
  if (spaces.some(({ every }) => every.includes(CARD_EVERY))) return undefined;
  return [{ kind: 'spaces', words: { space: `every ${CARD_EVERY}`, does: 'draw a card' }, after: 'first' }];
}

function rowMend(page: PageText, row: TextRow, { code, message: told, fix }: Fault): Mend | undefined {
  if (told.code === 'race-faults.throw-unknown')
    return { label: message('design.mend.throws'), text: () => withoutLostThrows(page) };
  if (code === 'race-off-board' || (code === 'race-effect' && row.named.includes(page.options.length)))
    return { label: message('design.mend.trim'), text: () => trimmed(page) };
  if (told.code === 'race-faults.no-chaser')
    return { label: message('design.chaser.add'), text: () => withChaser(page) };
  const added = told.code === 'race-faults.never-drawn' && cardSpaces(page);
  if (added)
    return { label: message('design.mend.card-spaces', { step: CARD_EVERY }), text: () => withRows(page, { added }) };
  // The validator names the effect that would agree with a row's words, or end a chain of links.
  const does =
    told.code !== 'race-faults.wrong-way' && typeof fix.values.mend === 'string' && readDoes(fix.values.mend);
  if (!does) return undefined;
  return {
    label: message('design.mend.effect', { effect: doesInWords(asRace(page), does, { within: true }) }),
    isOwn: true,
    text: () => withRows(page, { changed: new Map([[row, { does: writeDoes(does) }]]) }),
  };
}

/** A fault's fix may name a setting that would cure it. */
function settingMend(page: PageText, { fix }: Fault): Mend | undefined {
  const setting = Object.values(fix.values).find((value) => typeof value === 'object' && 'text' in value);
  if (typeof setting !== 'object' || !('option' in setting)) return undefined;
  const { option, text = '' } = setting;
  return {
    label: message(option === 'finish' ? 'design.mend.finish' : 'design.mend.setting', { setting }),
    isOwn: true,
    text: () => withRaceValue(page, option in chaserOptions ? ['chaser', option] : option, text),
  };
}

/** The list of components falls behind as soon as a card is added. A number that is in words is left to the user. */
function countMend({ lines }: PageText, { line, message: told }: Fault): Mend | undefined {
  const { listed, count = 0 } = told.values;
  const [before, after, more] = (lines[line - 1] ?? '').split(new RegExp(`\\b${listed}\\b`));
  if (after === undefined || more !== undefined) return undefined;
  return {
    label: message('design.mend.count', { count }),
    isOwn: true,
    text: () => lines.with(line - 1, `${before}${count}${after}`).join('\n'),
  };
}

export function mendFor(page: PageText, fault: Fault): Mend | undefined {
  const { code, line, message: told } = fault;
  const { race } = page.parsed;
  if (code === 'component-count') return countMend(page, fault);
  if (!race) return undefined;
  const row = allRows(page).find(({ at }) => at.line === line);
  if (row) return rowMend(page, row, fault);

  const openers = race.value.entries?.find(({ key }) => sameName(key, FROM_START))?.value.entries;
  if (openers?.some(({ at }) => at.line === line))
    return { label: message('design.mend.openers'), text: () => withoutOpeners(page) };
  if (told.code === 'race-faults.then-unused')
    return { label: message('design.mend.unused'), text: () => withRaceValue(page, ['chaser', 'then'], '') };
  const section = sectionAt(page, line);
  if (/^(example|option)-/.test(code) && section?.role === 'example')
    return { label: message('design.mend.example'), text: () => withoutSection(page, section) };
  return /^(race|play)-/.test(code) ? settingMend(page, fault) : undefined;
}
