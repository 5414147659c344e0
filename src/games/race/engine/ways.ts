/** Every way that one token can go, under every throw, card and choice. Rivals matter only where they can move it somewhere new. */
import type { Move } from '../../../engine/engine.ts';
import { everyDoes, hasEffect, hasQuestions, isQuestion, type Race } from './declaration.ts';
import { type Does, EFFECTS, type Effect, movesRival } from './effects.ts';
import { advance, carry, isContested, openingsOf, sentTo } from './movement.ts';
import { writeDoes } from './spelling.ts';
import { type Journey, throwsOf, totalOf } from './state.ts';

/** A token in the course of a throw, which may have drawn its card. */
interface Landing extends Journey {
  drawn: boolean;
}

/** A graph. Its first nodes are the spaces from the lowest on, each with a token at rest there. Landings on effects follow. */
export interface Ways {
  /** The space of each node. */
  spaces: number[];
  next: number[][];
  /** The spaces where a token can be when its turn comes, and those on which one can land. */
  rests: Set<number>;
  landed: Set<number>;
  /** Whether any way draws a card. */
  draws: boolean;
  /** The nodes to which each different throw leads from Start. */
  firsts: { move: Move; node: number }[];
}

/** The node of a token at rest on a space. Finish's is the last of those. */
export const restNode = ({ first }: Race, space: number): number => space - first;

/** One of each throw that can go differently from the rest. */
function distinctThrows(race: Race, openings: ReadonlyMap<Move, number>): Move[] {
  const throws = throwsOf(race.dice).map((move) => [`${totalOf(move)} ${openings.get(move)}`, move] as const);
  return [...new Map(throws).values()];
}

/** A cell's choices, with that of doing nothing where none of them may be possible. */
function outcomesOf({ players }: Race, does: Does): Does {
  const isSure = (effects: readonly Effect[]): boolean =>
    does.length === 1 || !effects.some((effect) => movesRival(effect) || effect.kind === 'chaser-forward');
  const possible = does.filter((effects) => does.length === 1 || players > 1 || !effects.some(movesRival));
  return does.some(isSure) ? possible : [...possible, []];
}

function distinct(choices: Does): Does {
  return [...new Map(choices.map((effects) => [writeDoes([effects]), effects])).values()];
}

export function waysOf(race: Race): Ways {
  const { first, length, meeting, players, wrong } = race;
  const spaces = Array.from({ length: length + 1 - first }, (_, index) => first + index);
  const next = spaces.map((): number[] => []);
  const ways: Ways = { spaces, next, rests: new Set([0]), landed: new Set(), draws: false, firsts: [] };
  const cards = distinct(race.cards.flatMap((does) => outcomesOf(race, does)));
  const cardsAsk = hasQuestions({ spaces: [], cards: race.declaration.cards });
  const penalties = typeof wrong === 'string' ? [] : wrong;
  // Nothing else looks back at the throw, so without it one landing on a space is like another.
  const remembers = hasEffect(race, 'again');
  const nodes = new Map<number, number>();
  const unopened: [node: number, landing: Landing][] = [];

  function rest(space: number): number {
    ways.rests.add(space);
    if (meeting === 'bump' && players > 1 && isContested(race, space)) ways.rests.add(Math.max(first, space - 1));
    return restNode(race, space);
  }

  /** Nobody is made to answer wrongly, so this adds places to rest but no way to Finish. */
  function answerWrongly(landing: Landing): void {
    for (const effects of penalties) follow(landing, effects, false);
  }

  function land(landing: Landing): number {
    const { space, total, bounced, drawn } = landing;
    ways.landed.add(space);
    if (space > 0 && space < length && isQuestion(race.rows[space])) answerWrongly(landing);
    if (!race.does[space]?.length) return rest(space);
    const key = ((remembers ? total * 2 + Number(bounced) : 0) * 2 + Number(drawn)) * (length + 1) + space;
    if (!nodes.has(key)) {
      unopened.push([spaces.length, landing]);
      nodes.set(key, spaces.push(space) - 1);
    }
    return nodes.get(key) as number;
  }

  /** The nodes that some effects can lead to. `chains` is whether a space that a single move reaches acts. */
  function follow(from: Landing, effects: readonly Effect[], chains: boolean): number[] {
    const journey = { ...from };
    const acts = chains && effects.length === 1;
    for (const [index, effect] of effects.entries()) {
      if (effect.kind === 'card' && !journey.drawn) {
        const [drawn, later] = [{ ...journey, drawn: true }, effects.slice(index + 1)];
        ways.draws = true;
        if (cardsAsk) for (const penalty of penalties) follow(drawn, [...penalty, ...later], false);
        return cards.flatMap((card) => follow(drawn, [...card, ...later], acts));
      }
      if (!carry(race, journey, effect)) continue;
      if (acts) return [land(journey)];
      ways.landed.add(journey.space);
      if (journey.space === length) break;
    }
    return [rest(journey.space)];
  }

  const obey = (landing: Landing, does: Does): number[] =>
    outcomesOf(race, does).flatMap((effects) => follow(landing, effects, true));

  const all = players > 1 ? distinct(everyDoes(race).flat()) : [];
  const pushes = all.flat().filter((effect) => movesRival(effect) && !EFFECTS[effect.kind].swaps);
  const afterSwaps = all.flatMap((effects) =>
    effects.flatMap(({ kind }, index) => (EFFECTS[kind].swaps ? [effects.slice(index + 1)] : [])),
  );
  const openings = openingsOf(race);
  const [fromStart, fromElsewhere] = [distinctThrows(race, openings), distinctThrows(race, new Map())];
  for (const space of ways.rests) {
    for (const move of space === length ? [] : space === 0 ? fromStart : fromElsewhere) {
      const opening = space === 0 ? openings.get(move) : undefined;
      const landing = { space, total: totalOf(move), bounced: false, drawn: false };
      // A swap can leave a token wherever another rests, with more of its effects to come.
      for (const effects of afterSwaps) follow(landing, effects, false);
      const instead = opening === undefined && race.throws[landing.total];
      if (!instead && !advance(race, landing, opening ?? space + landing.total)) continue;
      for (const node of instead ? obey(landing, instead) : [land(landing)]) {
        next[restNode(race, space)]?.push(node);
        if (space === 0) ways.firsts.push({ move, node });
      }
    }
    for (const effect of space === length ? [] : pushes)
      ways.rests.add(sentTo(race, EFFECTS[effect.kind], effect.amount, space, { space, total: 0, bounced: false }));
    for (let open = unopened.pop(); open; open = unopened.pop()) {
      const [node, landing] = open;
      next[node] = obey(landing, race.does[landing.space] ?? []);
    }
  }
  return ways;
}
