/** What can be proved of a race: that all it names is on the board, that every throw ends, and that Finish can be reached. */

import { reversed, spread } from '../../../engine/search.ts';
import type { Findings } from '../../../rulebook/facts.ts';
import { type Fault, fault } from '../../../rulebook/fault.ts';
import type { Place } from '../../../rulebook/page.ts';
import { type Message, message } from '../../../text/message.ts';
import { diceInWords } from '../options.ts';
import { spaceInWords, spacesInWords } from '../words.ts';
import { agreementFaults } from './agreement.ts';
import { boardFaults } from './board-faults.ts';
import { isQuestion, type Race, type SpaceRow } from './declaration.ts';
import { soleEffect } from './effects.ts';
import { change, doesAt, raceFault } from './faults.ts';
import { openingsOf } from './movement.ts';
import { writeDoes } from './spelling.ts';
import { facesOf, totalOf } from './state.ts';
import { restNode, type Ways, waysOf } from './ways.ts';

export interface Proof extends Findings {
  /** The spaces that a token can reach and never finish from. */
  traps: number[];
}

/** The nodes from which every way comes to rest, whatever is chosen. */
function endingNodes(race: Race, next: number[][], previous: number[][]): Set<number> {
  const rests = restNode(race, race.length) + 1;
  const ending = new Set(Array.from({ length: rests }, (_, node) => node));
  const open = next.map((nodes) => nodes.length);
  for (const node of ending) {
    for (const earlier of previous[node] ?? []) {
      open[earlier] = (open[earlier] ?? 0) - 1;
      if (open[earlier] === 0) ending.add(earlier);
    }
  }
  return ending;
}

function loopFaults(race: Race, { spaces, next }: Ways, previous: number[][]): Fault[] {
  const ending = endingNodes(race, next, previous);
  const seen = new Set(ending);
  const faults = new Map<SpaceRow, Fault>();
  for (const first of next.keys()) {
    const walk: number[] = [];
    let node = first;
    for (; !seen.has(node); node = next[node]?.find((each) => !ending.has(each)) ?? 0) {
      seen.add(node);
      walk.push(node);
    }
    const loop = walk.includes(node) ? walk.slice(walk.indexOf(node)).map((each) => spaces[each] ?? 0) : [];
    // The furthest space is the one that turns the token back.
    const space = Math.max(...loop);
    const row = race.rows[space];
    if (!row || faults.has(row)) continue;
    const values = { space, does: writeDoes(row.does), count: loop.length, isSole: !!soleEffect(row.does) };
    const round = spacesInWords(loop.sort((a, b) => a - b));
    faults.set(row, raceFault('race-loop', doesAt(row), 'loop', { ...values, round }));
  }
  return [...faults.values()];
}

/** Why a token on the furthest space that cannot finish gets no further, and what would free it. */
function causeOf(race: Race, space: number): { at: Place; why: Message; fix: Message } {
  const { length, dice, finish, rows, declaration } = race;
  const ahead = rows.findIndex((row, each) => each >= space + dice.count && !!row?.does.length);
  const isShort = finish === 'exact' && length - space < dice.count;
  const row = isShort ? undefined : (rows[ahead] ?? declaration.throws[0]);
  const values = {
    from: spaceInWords(race, space),
    dice: diceInWords(dice),
    ...change('finish', 'reach'),
    back: dice.count + 1,
    does: writeDoes(row?.does ?? []),
    ahead,
  };
  const cause = !row ? 'no-exact-throw' : ahead < 0 ? 'no-throw-moves' : 'no-way-past';
  return {
    at: row ? doesAt(row) : (declaration.places.finish ?? declaration.places.race),
    why: message(`race-faults.${cause}`, values),
    fix: message(`race-faults.${cause}.fix`, values),
  };
}

function trapFault(race: Race, traps: number[]): Fault {
  const { at, why, fix } = causeOf(race, traps.at(-1) ?? 0);
  return traps.includes(0)
    ? fault('play-unwinnable', at, message('race-faults.unwinnable', { why }), fix)
    : fault('race-trap', at, message('race-faults.trap', { spaces: spacesInWords(traps), why }), fix);
}

function unreachedFaults({ declaration, rows, length }: Race, { landed, draws }: Ways): Fault[] {
  const owned = new Map(declaration.spaces.map((row): [SpaceRow, number[]] => [row, []]));
  for (const [space, row] of rows.entries()) if (row) owned.get(row)?.push(space);
  const faults = [...owned].flatMap(([row, spaces]) => {
    const at = row.cells.space ?? row.at;
    if (spaces.length === 0) return raceFault('race-unreached', at, 'marks-no-space', { length });
    const matters = row.does.length > 0 || isQuestion(row);
    const missed = matters ? spaces.filter((space) => space > 0 && !landed.has(space)) : [];
    return missed.length > 0 ? raceFault('race-unreached', at, 'never-landed', { spaces: spacesInWords(missed) }) : [];
  });
  const [card] = declaration.cards;
  return card && !draws ? [...faults, raceFault('race-unreached', card.at, 'never-drawn')] : faults;
}

function firstThrowFaults(race: Race, { spaces, next, firsts }: Ways): Fault[] {
  const { length, rows, declaration, dice } = race;
  const finish = restNode(race, length);
  const withinThrow = next.map((nodes, node) => (node <= finish ? [] : nodes));
  const reached = new Set<number>();
  const first = firsts.find(({ node }) => spread(withinThrow, node, reached).has(finish));
  if (!first) return [];
  const { move, node } = first;
  const [space = 0, faces] = [spaces[node], facesOf(move).sort((a, b) => a - b)];
  const opener = openingsOf(race).has(move) && race.openers.find((each) => String(each.faces) === String(faces));
  if (opener) return [raceFault('race-first-throw', opener.at, 'opener-wins', { thrown: faces.join('+') })];
  const thrown = totalOf(move);
  const instead = declaration.throws.find(({ totals }) => totals.includes(thrown));
  if (instead) return [raceFault('race-first-throw', doesAt(instead), 'opener-wins', { thrown })];
  const row = space < length && rows[space];
  if (!row) {
    const at = declaration.places.length ?? declaration.places.race;
    return [raceFault('race-first-throw', at, 'first-throw-wins', { thrown, most: dice.count * dice.sides })];
  }
  const values = { thrown, space, opener: `${faces.join('+')}: ${space + 1}` };
  return [raceFault('race-first-throw', doesAt(row), 'first-landing-wins', values)];
}

/** A link that ends at the foot of another is seldom meant to carry a token along both. */
function chainFaults(race: Race): Fault[] {
  const ends = race.does.map((does) => (soleEffect(does)?.kind === 'go' ? soleEffect(does)?.amount : undefined));
  const leadsOn = (space: number): boolean => ends[ends[space] ?? 0] !== undefined;
  const heads = [...ends.keys()].filter((space) => leadsOn(space) && !ends.includes(space));
  const faults = new Map<SpaceRow, Fault>();
  for (const head of heads) {
    const chain = [head];
    for (let end = ends[head]; end !== undefined && !chain.includes(end); end = ends[end]) chain.push(end);
    const row = race.rows[head] as SpaceRow;
    const values = { links: chain.length - 1, chain: chain.join(' → '), mend: `${writeDoes(row.does)} and stop` };
    if (!faults.has(row)) faults.set(row, raceFault('race-link-chain', doesAt(row), 'link-chain', values));
  }
  return [...faults.values()];
}

/** A chaser can only end a token's ways early, so all of this holds with one too. Simulated games show what it does. */
export function proofOf(race: Race): Proof {
  const onBoard = boardFaults(race);
  if (onBoard.length > 0) return { faults: onBoard, playable: false, traps: [], searched: 0 };
  const inWords = agreementFaults(race);
  const ways = waysOf(race);
  const finish = restNode(race, race.length);
  const searched = ways.rests.size + ways.next.length - finish - 1;
  const previous = reversed(ways.next);
  const loops = loopFaults(race, ways, previous);
  if (loops.length > 0) return { faults: [...loops, ...inWords], playable: false, traps: [], searched };
  const finishing = spread(previous, finish);
  const traps = [...ways.rests].filter((space) => !finishing.has(restNode(race, space))).sort((a, b) => a - b);
  const playable = !traps.includes(0);
  const faults = [
    ...(traps.length > 0 ? [trapFault(race, traps)] : []),
    ...inWords,
    ...(playable ? [...unreachedFaults(race, ways), ...firstThrowFaults(race, ways), ...chainFaults(race)] : []),
  ];
  return { faults, playable, traps, searched };
}
