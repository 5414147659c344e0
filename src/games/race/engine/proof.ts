/** What can be proved of a race: that all it names is on the board, that every throw ends, and that Finish can be reached. */

import { reversed, spread } from '../../../engine/search.ts';
import type { Findings } from '../../../rulebook/facts.ts';
import { type Fault, fault } from '../../../rulebook/fault.ts';
import type { Place } from '../../../rulebook/page.ts';
import { capitalised } from '../../../text/wording.ts';
import { diceInWords, ruleOptions } from '../options.ts';
import {
  type Declaration,
  type DeclaredRow,
  type Race,
  type SpaceRow,
  spaceName,
  spaceOf,
  spacesInWords,
} from './declaration.ts';
import { writeEffect } from './effects.ts';
import { facesOf, openingsOf, totalOf } from './rules.ts';
import { type Ways, waysOf } from './ways.ts';

export interface Proof extends Findings {
  /** The spaces that a token can reach and never finish from. */
  traps: number[];
}

const doesAt = (row: DeclaredRow): Place => row.cells.does ?? row.at;
const spaceAt = (row: DeclaredRow): Place => row.cells.space ?? row.at;

/** The shortest track that has every space that the page names, with no effect on Finish. */
function leastLength({ spaces, cards, openers }: Declaration): number {
  const ends = [...spaces, ...cards].map(({ effect }) => (effect?.kind === 'go' ? effect.amount : 0));
  const named = spaces.map(({ named, effect }) => Math.max(0, ...named) + Number(!!effect));
  return Math.max(...ends, ...named, ...openers.map(({ space }) => space));
}

function offBoard({ length, declaration }: Race, space: number, at: Place): Fault[] {
  if (space <= length) return [];
  const least = leastLength(declaration);
  const longer = 'value' in ruleOptions.length.parse(String(least)) ? `, or make the length ${least} or more` : '';
  const words = `Space ${space} is off the board, since Finish is space ${length}.`;
  return [fault('race-off-board', at, words, `Use a space up to ${length}${longer}.`)];
}

function rowFaults(race: Race, row: SpaceRow, earlier: Map<string, SpaceRow>): Fault[] {
  const named = row.named.map((space) => spaceOf(space, race.length));
  const claims = [...named.map((space) => spaceName(race, space)), ...row.every.map((step) => `"every ${step}"`)];
  const twice = claims.find((claim) => earlier.has(claim));
  const end = row.effect ? named.find((space) => space === 0 || space === race.length) : undefined;
  const faults = offBoard(race, Math.max(0, ...named), spaceAt(row));
  if (twice) {
    const words = `${capitalised(twice)} is named on line ${earlier.get(twice)?.at.line} too.`;
    faults.push(fault('race-space-twice', spaceAt(row), words, 'Keep it in one of the two rows.'));
  }
  if (end !== undefined) {
    const words = `Space ${end} is ${spaceName(race, end)}, which may have words but no effect.`;
    faults.push(fault('race-effect', doesAt(row), words, 'Empty this cell, or give the effect to another space.'));
  }
  for (const claim of claims) earlier.set(claim, earlier.get(claim) ?? row);
  return faults;
}

/** The faults that leave no board to search. */
function boardFaults(race: Race): Fault[] {
  const { spaces, cards } = race.declaration;
  const earlier = new Map<string, SpaceRow>();
  const drawsNothing = cards.length > 0 ? [] : spaces.filter(({ effect }) => effect?.kind === 'card');
  return [
    ...spaces.flatMap((row) => rowFaults(race, row, earlier)),
    ...[...spaces, ...cards].flatMap((row) =>
      row.effect?.kind === 'go' ? offBoard(race, row.effect.amount, doesAt(row)) : [],
    ),
    ...race.openers.flatMap(({ space, at }) => offBoard(race, space, at)),
    ...drawsNothing.map((row) =>
      fault('race-effect', doesAt(row), 'There are no cards to draw.', 'Add a table of them under "## Cards".'),
    ),
  ];
}

function loopFaults(race: Race, { spaces, next }: Ways, previous: number[][]): Fault[] {
  const seen = new Set<number>();
  for (let space = 0; space <= race.length; space++) spread(previous, space, seen);
  const faults = new Map<SpaceRow, Fault>();
  for (const first of next.keys()) {
    const walk: number[] = [];
    let node = first;
    for (; !seen.has(node); node = next[node]?.[0] ?? 0) {
      seen.add(node);
      walk.push(node);
    }
    const loop = walk.includes(node) ? walk.slice(walk.indexOf(node)).map((each) => spaces[each] ?? 0) : [];
    // The furthest space is the one that turns the token back.
    const furthest = Math.max(...loop);
    const row = race.rows[furthest];
    if (!row?.effect || faults.has(row)) continue;
    const way = loop.length > 1 ? `round ${spacesInWords(loop.sort((a, b) => a - b))}` : `back to space ${furthest}`;
    const words = `On space ${furthest}, "${writeEffect(row.effect)}" can send a token ${way} for ever.`;
    faults.set(row, fault('race-loop', doesAt(row), words, 'Change it to lead to a space with no effect.'));
  }
  return [...faults.values()];
}

/** Why a token on the furthest space that cannot finish gets no further, and what would free it. */
function causeOf(race: Race, space: number): { at: Place; why: string; fix: string } {
  const { length, dice, finish, rows, declaration } = race;
  const ahead = rows.findIndex((row, each) => each >= space + dice.count && row?.effect);
  const row = rows[ahead];
  if (!row?.effect || (finish === 'exact' && length - space < dice.count)) {
    return {
      at: declaration.places.finish ?? declaration.places.race,
      why: `no throw of ${diceInWords(dice)} ends on Finish from ${spaceName(race, space)}`,
      fix: `Use "finish: reach", or give ${spaceName(race, space)} an effect such as "back ${dice.count + 1}".`,
    };
  }
  return {
    at: doesAt(row),
    why: `no throw gets a token any further than ${spaceName(race, space)}`,
    fix: `Change or remove "${writeEffect(row.effect)}" on space ${ahead}.`,
  };
}

function trapFault(race: Race, traps: number[]): Fault {
  const { at, why, fix } = causeOf(race, traps.at(-1) ?? 0);
  return traps[0] === 0
    ? fault('play-unwinnable', at, `There is no way to Finish: ${why}.`, fix)
    : fault('race-trap', at, `A token on ${spacesInWords(traps)} can never finish: ${why}.`, fix);
}

function unreachedFaults({ declaration, rows, length }: Race, { landed }: Ways): Fault[] {
  const owned = new Map(declaration.spaces.map((row): [SpaceRow, number[]] => [row, []]));
  for (const [space, row] of rows.entries()) if (row) owned.get(row)?.push(space);
  const faults = [...owned].flatMap(([row, spaces]) => {
    if (spaces.length === 0) {
      const words = `This row marks no space on a track of ${length}.`;
      return fault('race-unreached', spaceAt(row), words, 'Give it a shorter step, or remove it.');
    }
    const missed = row.effect || row.answer ? spaces.filter((space) => space > 0 && !landed.has(space)) : [];
    if (missed.length === 0) return [];
    const words = `Nobody can ever land on ${spacesInWords(missed)}.`;
    return fault('race-unreached', spaceAt(row), words, 'Move what it does to a space that a throw can reach.');
  });
  const [card] = declaration.cards;
  if (!card || rows.some((row, space) => row?.effect?.kind === 'card' && landed.has(space))) return faults;
  const fix = 'Give some spaces the effect "draw a card".';
  return [...faults, fault('race-unreached', card.at, 'Nobody can ever draw a card.', fix)];
}

function firstThrowFaults(race: Race, { spaces, next, firsts }: Ways): Fault[] {
  const { length, rows, declaration, dice } = race;
  const withinThrow = next.map((nodes, node) => (node <= length ? [] : nodes));
  const reached = new Set<number>();
  const first = firsts.find(({ node }) => spread(withinThrow, node, reached).has(length));
  if (!first) return [];
  const { move, node } = first;
  const [space = 0, faces] = [spaces[node], facesOf(move).sort((a, b) => a - b)];
  const opener = openingsOf(race).has(move) && race.openers.find((each) => String(each.faces) === String(faces));
  const words = `A first throw of ${opener ? faces.join('+') : totalOf(move)} can win at once`;
  if (opener) return [fault('race-first-throw', opener.at, `${words}.`, 'Send it to another space.')];
  const row = space < length && rows[space];
  if (!row) {
    const at = declaration.places.length ?? declaration.places.race;
    return [fault('race-first-throw', at, `${words}.`, `Make the length more than ${dice.count * dice.sides}.`)];
  }
  const fix = `Change what space ${space} does, or send that throw elsewhere with "from-start", like "${faces.join('+')}: ${space + 1}".`;
  return [fault('race-first-throw', doesAt(row), `${words}, by way of space ${space}.`, fix)];
}

export function proofOf(race: Race): Proof {
  const onBoard = boardFaults(race);
  if (onBoard.length > 0) return { faults: onBoard, playable: false, traps: [], searched: 0 };
  const ways = waysOf(race);
  const searched = ways.rests.size + ways.next.length - race.length - 1;
  const previous = reversed(ways.next);
  const loops = loopFaults(race, ways, previous);
  if (loops.length > 0) return { faults: loops, playable: false, traps: [], searched };
  const finishing = spread(previous, race.length);
  const traps = [...ways.rests].filter((space) => !finishing.has(space)).sort((a, b) => a - b);
  const playable = traps[0] !== 0;
  const faults = [
    ...(traps.length > 0 ? [trapFault(race, traps)] : []),
    ...(playable ? [...unreachedFaults(race, ways), ...firstThrowFaults(race, ways)] : []),
  ];
  return { faults, playable, traps, searched };
}
