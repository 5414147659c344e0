/** Adding, renaming and removing a chaser, with the effects that move it. */
import { type Does, movesChaser } from '../../../games/race/engine/effects.ts';
import { readDoes, writeDoes } from '../../../games/race/engine/spelling.ts';
import { diceOf, LANE } from '../../../games/race/options.ts';
import { withRaceValue } from '../design/front-matter.ts';
import { allRows, type PageText, pageTextOf, type RowWords, type TextRow } from './page-text.ts';
import { withRows } from './rows.ts';
import { changeOf } from './spaces.ts';

/** Rewrites every effect on the chaser. It comes out in our own spelling, which does not use the chaser's name. */
function withChaserEffects(page: PageText, change: (does: Does) => Does): string {
  const isMoved = (does: Does): boolean => does.flat().some(movesChaser);
  const changed = new Map<TextRow, RowWords | undefined>();
  for (const row of allRows(page).filter(({ does }) => isMoved(does))) {
    const words = { does: writeDoes(change(row.does)) };
    const { kind } = row.table;
    if (kind === 'throws' && !words.does) changed.set(row, undefined);
    else changed.set(row, kind === 'spaces' ? changeOf(page, row, words) : words);
  }
  const keys = [
    { path: ['wrong'], does: readDoes(page.options.wrong) ?? [] },
    { path: ['chaser', 'then'], does: page.chaser?.outDoes ?? [] },
  ];
  return keys
    .filter(({ does }) => isMoved(does))
    .reduce(
      (text, { path, does }) => withRaceValue(pageTextOf(text) as PageText, path, writeDoes(change(does))),
      withRows(page, { changed }),
    );
}

export function withChaserName(page: PageText, name: string): string {
  return withRaceValue(pageTextOf(withChaserEffects(page, (does) => does)) as PageText, ['chaser', 'name'], name);
}

/** What moved the chaser goes with it, and so does a choice that is left with nothing to do. */
export function withoutChaser(page: PageText): string {
  const unchased = (does: Does): Does => {
    const left = does.map((effects) => effects.filter((each) => !movesChaser(each))).filter(({ length }) => length > 0);
    return left.flat().every(({ kind }) => kind === 'stop') ? [] : left;
  };
  return withRaceValue(pageTextOf(withChaserEffects(page, unchased)) as PageText, 'chaser', '');
}

/** A new chaser's pace, as a share of the usual throw. It catches a straggler now and then. */
const FIRST_PACE = 0.8;

export function withChaser(page: PageText): string {
  const { count, sides } = diceOf(page.options.dice);
  const pace = Math.max(1, Math.round((FIRST_PACE * count * (sides + 1)) / 2));
  return withRaceValue(
    page,
    'chaser',
    new Map(Object.entries({ start: String(Math.max(LANE, -1 - pace)), pace: String(pace), catches: 'overtaking' })),
  );
}
