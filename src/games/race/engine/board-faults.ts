/** The faults that leave no board to search: something that the page names is not there, or is named twice. */
import type { Fault } from '../../../rulebook/fault.ts';
import type { Place } from '../../../rulebook/page.ts';
import { diceInWords, ruleOptions } from '../options.ts';
import { spaceInWords } from '../words.ts';
import { type Declaration, type Race, rowsIn, type SpaceRow, spaceOf } from './declaration.ts';
import { type Does, has, movesChaser } from './effects.ts';
import { doesAt, raceFault } from './faults.ts';

const linkEnds = (does: Does): number[] => does.flat().flatMap(({ kind, amount }) => (kind === 'go' ? amount : []));

/** The shortest track that has every space that the page names, with no effect on Finish. */
function leastLength(declaration: Declaration): number {
  const ends = rowsIn(declaration).flatMap(({ does }) => linkEnds(does));
  const named = declaration.spaces.map(({ named, does }) => Math.max(0, ...named) + Number(does.length > 0));
  return Math.max(...ends, ...named, ...declaration.openers.map(({ space }) => space));
}

function offBoard({ length, declaration }: Race, space: number, at: Place): Fault[] {
  if (space <= length) return [];
  const least = Math.max(space, leastLength(declaration));
  const canGrow = 'value' in ruleOptions.length.parse(String(least));
  return [raceFault('race-off-board', at, 'off-board', { space, length, least, canGrow })];
}

function spaceFaults(race: Race): Fault[] {
  const earlier = new Map<string, SpaceRow>();
  return race.declaration.spaces.flatMap((row) => {
    const at = row.cells.space ?? row.at;
    const named = row.named.map((space) => spaceOf(space, race.length));
    const faults = offBoard(race, Math.max(0, ...named), at);
    const claims = [...named.map(String), ...row.every.map((step) => `every ${step}`)];
    const twice = claims.find((claim) => earlier.has(claim));
    if (twice) {
      const what = { 0: 'start', [race.length]: 'finish' }[twice] ?? (twice.startsWith('every') ? 'every' : 'space');
      const line = earlier.get(twice)?.at.line ?? 0;
      faults.push(raceFault('race-space-twice', at, 'space-twice', { what, twice, line }));
    }
    const end = row.does.length > 0 ? named.find((space) => space === 0 || space === race.length) : undefined;
    if (end !== undefined) {
      faults.push(
        raceFault('race-effect', doesAt(row), 'effect-on-end', { space: end, name: spaceInWords(race, end) }),
      );
    }
    for (const claim of claims) earlier.set(claim, earlier.get(claim) ?? row);
    return faults;
  });
}

function throwFaults({ dice, declaration: { throws } }: Race): Fault[] {
  return throws.flatMap((row) => {
    const at = row.cells.throw ?? row.at;
    const never = row.totals.find((total) => total < dice.count || total > dice.count * dice.sides);
    if (never !== undefined) {
      const range = { least: dice.count, most: dice.count * dice.sides };
      return raceFault('race-value', at, 'throw-unknown', { total: never, dice: diceInWords(dice), ...range });
    }
    const earlier = throws.slice(0, throws.indexOf(row));
    const total = row.totals.find((each) => earlier.some(({ totals }) => totals.includes(each)));
    const line = earlier.find(({ totals }) => totals.some((each) => each === total))?.at.line ?? 0;
    return total === undefined ? [] : raceFault('race-space-twice', at, 'throw-twice', { total, line });
  });
}

function effectFaults(race: Race, does: Does, at: Place): Fault[] {
  return [
    ...offBoard(race, Math.max(0, ...linkEnds(does)), at),
    ...(has(does, 'card') && race.cards.length === 0 ? [raceFault('race-effect', at, 'no-cards')] : []),
    ...(does.flat().some(movesChaser) && !race.chaser ? [raceFault('race-effect', at, 'no-chaser')] : []),
  ];
}

function chaserFaults({ chaser, length }: Race): Fault[] {
  if (!chaser || chaser.start < length) return [];
  const values = { start: chaser.start, length, last: length - 1 };
  return [raceFault('race-off-board', chaser.places.start ?? chaser.places.chaser, 'chaser-off-board', values)];
}

export function boardFaults(race: Race): Fault[] {
  const { declaration, wrong } = race;
  const { places } = declaration;
  return [
    ...spaceFaults(race),
    ...throwFaults(race),
    ...rowsIn(declaration).flatMap((row) => effectFaults(race, row.does, doesAt(row))),
    ...(typeof wrong === 'string' ? [] : effectFaults(race, wrong, places.wrong ?? places.race)),
    ...race.openers.flatMap(({ space, at }) => offBoard(race, space, at)),
    ...chaserFaults(race),
  ];
}
