/** Faults that the Design pane can bring about, each with a change that mends it in one press. */

import { doesSaid } from '../../../games/race/engine/agreement.ts';
import { spaceOf } from '../../../games/race/engine/declaration.ts';
import { linkOf } from '../../../games/race/engine/effects.ts';
import { writeDoes } from '../../../games/race/engine/spelling.ts';
import { doesInWords } from '../../../games/race/words.ts';
import { sameName } from '../../../options/read.ts';
import type { Fault } from '../../../rulebook/fault.ts';
import { type Message, message } from '../../../text/message.ts';
import { withRaceValue } from './front-matter.ts';
import type { PageText, RowWords, TextRow } from './page-text.ts';
import { type RowChanges, withRows } from './rows.ts';
import { sectionAt, withoutSection } from './sections.ts';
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
  const changed = new Map<TextRow, RowWords | undefined>();
  for (const row of [...page.spaces, ...page.cards]) {
    const { named, does } = row;
    const kept = named.filter((space) => spaceOf(space, length) < length + (does.length > 0 ? 0 : 1));
    const names = kept.length < named.length ? naming(row, kept) : {};
    const leadsOff = (linkOf(does) ?? 0) > length;
    if (names && leadsOff) changed.set(row, changeOf(page, row, { ...names, does: '' }));
    else if (kept.length < named.length) changed.set(row, names);
  }
  return withRows(page, { changed });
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
  const finish = parsed.race?.value.entries?.find(({ key }) => sameName(key, 'finish'));
  const section = sectionAt(page, line);

  if (openers?.some(({ at }) => at.line === line))
    return { label: message('design.mend.openers'), text: () => withRaceValue(page, FROM_START, '') };
  if (row && (code === 'race-off-board' || (code === 'race-effect' && row.named.includes(options.length))))
    return { label: message('design.mend.trim'), text: () => trimmed(page) };
  if (['race-trap', 'play-unwinnable'].includes(code) && line === finish?.value.at.line)
    return { label: message('design.mend.finish'), text: () => withRaceValue(page, 'finish', 'reach') };
  if (code === 'race-unreached' && row?.table.kind === 'cards') {
    const added = cardSpaces(page);
    return (
      added && {
        label: message('design.mend.card-spaces', { step: CARD_EVERY }),
        text: () => withRows(page, { added }),
      }
    );
  }
  const said = row && ['race-no-effect', 'number-mismatch'].includes(code) ? doesSaid(row) : [];
  if (row && said.length > 0 && writeDoes(said) !== writeDoes(row.does)) {
    const changed = new Map([[row, { does: writeDoes(said) }]]);
    return {
      label: message('design.mend.effect', {
        effect: doesInWords({ length: options.length, chaser: null }, said, { within: true }),
      }),
      isOwn: true,
      text: () => withRows(page, { changed }),
    };
  }
  if (parsed.race && /^(example|option)-/.test(code) && section?.role === 'example')
    return { label: message('design.mend.example'), text: () => withoutSection(page, section) };
  return undefined;
}
