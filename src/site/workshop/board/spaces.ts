/** Changes to spaces, one by one, as changes to the rows that name them. */
import { spaceOf } from '../../../games/race/engine/declaration.ts';
import { FINISH } from '../../../games/race/engine/effects.ts';
import { exactMarkdown } from '../words/markdown.ts';
import type { PageText, RowWords, TextRow } from './page-text.ts';
import { hasNotes, type RowChanges, withRows } from './rows.ts';

export function isBlank({ says, picture, does, answer }: RowWords): boolean {
  return [says, picture, does, answer].every((cell) => !exactMarkdown(cell));
}

/** "Start, 4, 10-14, every 6" */
function spacesWritten(named: readonly number[], every: readonly number[]): string {
  const runs: number[][] = [];
  for (const space of named.filter((each) => each > 0).sort((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === space - 1) runs.at(-1)?.push(space);
    else runs.push([space]);
  }
  return [
    ...(named.includes(0) ? ['Start'] : []),
    ...runs.flatMap((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.map(String))),
    ...(named.includes(FINISH) ? ['Finish'] : []),
    ...every.map((step) => `every ${step}`),
  ].join(', ');
}

/** The change to a row that is to name only these. With none left, it goes. */
export function naming({ every }: TextRow, named: readonly number[]): RowWords | undefined {
  return named.length + every.length > 0 ? { space: spacesWritten(named, every) } : undefined;
}

/** A row that has just these words goes, unless it must stay to keep its spaces out of an `every`. */
export function changeOf(page: PageText, row: TextRow, words: RowWords): RowWords | undefined {
  const isNeeded = hasNotes(page, row) || row.named.some((space) => isUnderEvery(page, space));
  return isBlank({ ...row.words, ...words }) && !isNeeded ? undefined : words;
}

function isUnderEvery({ spaces, options }: PageText, space: number): boolean {
  return space > 0 && space < options.length && spaces.some(({ every }) => every.some((step) => space % step === 0));
}

/** A space that shares its row is given one of its own, so that the others stay as they were. */
export function withSpaces(page: PageText, changes: ReadonlyMap<number, RowWords>): string {
  const { length } = page.options;
  const changed = new Map<TextRow, RowWords | undefined>();
  const added: NonNullable<RowChanges['added']>[number][] = [];
  const firstOf = ({ named: [first] }: TextRow): number => (first === undefined ? 0 : spaceOf(first, length));
  for (const [space, words] of [...changes].sort(([a], [b]) => a - b)) {
    const row = page.bySpace[space];
    if (row?.named.length === 1 && row.every.length === 0) {
      changed.set(row, changeOf(page, row, words));
      continue;
    }
    const kept = row?.named.filter((each) => !changes.has(spaceOf(each, length))) ?? [];
    if (row && kept.length < row.named.length) changed.set(row, naming(row, kept));
    const own = { ...row?.words, ...words, space: spacesWritten([space === length ? FINISH : space], []) };
    if (isBlank(own) && !isUnderEvery(page, space)) continue;
    added.push({
      kind: 'spaces',
      words: own,
      after: page.spaces.findLast((each) => firstOf(each) <= space) ?? 'first',
    });
  }
  return withRows(page, { changed, added });
}
