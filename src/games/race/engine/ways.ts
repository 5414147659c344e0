/** Every way that one token can go, under every throw and card. Rivals matter only where they can move it somewhere new. */
import type { Move } from '../../../engine/engine.ts';
import type { Race } from './declaration.ts';
import type { Effect } from './effects.ts';
import { advance, carry, isContested, type Journey, openingsOf, throwsOf, totalOf } from './rules.ts';

/** A token that has just landed on a space with an effect. */
interface Landing extends Journey {
  drawn: boolean;
}

/** A graph. Its first nodes are the spaces, each with a token at rest there, and the landings follow. */
export interface Ways {
  /** The space of each node. */
  spaces: number[];
  next: number[][];
  /** The spaces where a token can be when its turn comes, and those on which one can land. */
  rests: Set<number>;
  landed: Set<number>;
  /** The node to which each different throw leads from Start. */
  firsts: { move: Move; node: number }[];
}

/** One of each throw that can go differently from the rest. */
function distinctThrows(race: Race, openings: ReadonlyMap<Move, number>): Move[] {
  const throws = throwsOf(race.dice).map((move) => [`${totalOf(move)} ${openings.get(move)}`, move] as const);
  return [...new Map(throws).values()];
}

export function waysOf(race: Race): Ways {
  const { length, effects, meeting, players } = race;
  const spaces = Array.from({ length: length + 1 }, (_, space) => space);
  const ways: Ways = { spaces, next: spaces.map(() => []), rests: new Set([0]), landed: new Set(), firsts: [] };
  const cards = [...new Map(race.cards.map((effect) => [JSON.stringify(effect), effect])).values()];
  // Nothing else looks back at the throw, so without it one landing on a space is like another.
  const remembers = [...effects, ...cards].some((effect) => effect?.kind === 'again');
  const nodes = new Map<number, number>();
  const unopened: [node: number, landing: Landing][] = [];

  function rest(space: number): number {
    ways.rests.add(space);
    if (meeting === 'bump' && players > 1 && isContested(race, space)) ways.rests.add(space - 1);
    return space;
  }

  function land(landing: Landing): number {
    const { space, total, bounced, drawn } = landing;
    ways.landed.add(space);
    if (!effects[space]) return rest(space);
    const key = ((remembers ? total * 2 + Number(bounced) : 0) * 2 + Number(drawn)) * (length + 1) + space;
    if (!nodes.has(key)) {
      unopened.push([spaces.length, landing]);
      nodes.set(key, spaces.push(space) - 1);
    }
    return nodes.get(key) as number;
  }

  function follow({ space, total, bounced }: Landing, effect: Effect | null | undefined, drawn: boolean): number {
    const moved = { space, total, bounced, drawn };
    return carry(race, moved, effect) ? land(moved) : rest(space);
  }

  const openings = openingsOf(race);
  const [fromStart, fromElsewhere] = [distinctThrows(race, openings), distinctThrows(race, new Map())];
  for (const space of ways.rests) {
    for (const move of space === length ? [] : space === 0 ? fromStart : fromElsewhere) {
      const opening = space === 0 ? openings.get(move) : undefined;
      const landing = { space: opening ?? space, total: totalOf(move), bounced: false, drawn: false };
      if (opening === undefined && !advance(race, landing, landing.total)) continue;
      const node = land(landing);
      ways.next[space]?.push(node);
      if (space === 0) ways.firsts.push({ move, node });
    }
    for (let open = unopened.pop(); open; open = unopened.pop()) {
      const [node, landing] = open;
      const effect = effects[landing.space];
      const draws = effect?.kind === 'card' && !landing.drawn;
      ways.next[node] = (draws ? cards : [effect]).map((each) => follow(landing, each, draws || landing.drawn));
    }
  }
  return ways;
}
