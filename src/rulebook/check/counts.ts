/** The rules held to the kit: what the list of components counts, and what Setup hands out. */
import { copiesIn } from '../../components/component.ts';
import { quoted } from '../../text/wording.ts';
import type { Fault } from '../fault.ts';
import { kitFault } from '../kit/faults.ts';
import type { KitItem } from '../kit/items.ts';
import { readPlayers, withDigits } from '../numbers.ts';
import { plainText, type RulesPage, type TextRun } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import { listedComponents, stem } from './components.ts';
import { isEnglish, proseOf } from './prose.ts';

/** What the rules may call any card, or any token, in each language that we print in. */
const KIND_WORDS = {
  cards: /^(cards?|karten?|cartes?|cartas?|kart[ay]?)$/,
  tokens: /^(tokens?|marker|jetons?|fichas?|żeton(y|ów)?)$/,
};
const EACH =
  /\b(each|every(one|body)?|per|apiece|all players|pro|je|jede[rm]?|chaque|par|cada|por|każd\p{L}+)(?!\p{L})/u;

/** Something of the kit that the rules can count. */
interface Stock {
  /** The stems of its name's words. */
  stems: string[];
  name: string;
  count: number;
  /** The sizes of its shares: the decks among all cards, or the rows of one deck. */
  shares: number[];
  isKind: boolean;
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+(?:['’]\p{L}+)?|[^\s\p{L}\d]/gu) ?? [];
const kindOf = (word = ''): string | undefined => Object.entries(KIND_WORDS).find(([, words]) => words.test(word))?.[0];
const stemOf = (word: string): string => kindOf(word) ?? stem(word);

function stockOf(name: string, shares: number[], isKind = false): Stock {
  const count = shares.reduce((sum, each) => sum + each, 0);
  return { stems: wordsIn(name).map(stemOf), name, count, shares, isKind };
}

/** The longest names first, so that "Herring Boats" is not taken for "Herring". A race has cards and tokens of its own. */
function stocksOf(items: readonly KitItem[], isRace: boolean): Stock[] {
  const counted = items.filter(({ kind }) => kind === 'cards' || kind === 'tokens');
  const kinds = Object.keys(KIND_WORDS).flatMap((kind) => {
    const shares = counted.filter((item) => item.kind === kind).map(({ rows }) => copiesIn(rows));
    return shares.length > 0 && !isRace ? stockOf(kind, shares, true) : [];
  });
  const named = [
    ...counted.map(({ name, rows }) =>
      stockOf(
        name,
        rows.map(({ copies }) => copies),
      ),
    ),
    ...items.filter(({ kind }) => kind === 'dice').map(({ name, keys }) => stockOf(name, [Number(keys.copies)])),
  ];
  const rows = new Map<string, number[]>();
  for (const { name, copies } of counted.flatMap((item) => item.rows))
    rows.set(plainText(name), [...(rows.get(plainText(name)) ?? []), copies]);
  const cards = [...rows].map(([name, shares]) => stockOf(name, shares));
  return [...named, ...kinds, ...cards]
    .filter(({ stems }) => stems.length > 0)
    .sort((a, b) => b.stems.length - a.stems.length);
}

interface Counted {
  amount: number;
  stock: Stock;
  /** The word before the number. */
  before: string;
  /** Whether words follow that may narrow it, as in "20 coins worth 1". */
  isNarrowed: boolean;
}

/** "54 cards", "54 × Boats", "54 Boat cards", and "Boats: 54" where that is all that is said. */
function countsIn(text: string, stocks: readonly Stock[]): Counted[] {
  const words = wordsIn(
    withDigits(text)
      .replace(/(?<=\d) ?[x×](?= )/gi, '')
      .replace(/^(\D+?) ?[:(×] ?x?(\d+)\)?\.?$/, '$2 $1'),
  );
  const stems = words.map(stemOf);
  return words.flatMap((word, index) => {
    const before = words[index - 1] ?? '';
    // The end of a range is no count.
    if (!/^\d+$/.test(word) || /^\d+ ([-–—.]|to|or)$/.test(`${words[index - 2]} ${before}`)) return [];
    const stock = stocks.find((each) => each.stems.every((own, step) => stems[index + 1 + step] === own));
    if (!stock) return [];
    const end = index + 1 + stock.stems.length;
    const rest = words.slice(kindOf(words[end]) ? end + 1 : end);
    return { amount: Number(word), stock, before, isNarrowed: rest.some((each) => /[\p{L}\d]/u.test(each)) };
  });
}

function listFaults(lists: readonly TextRun[][], stocks: readonly Stock[]): Fault[] {
  const found = lists.flatMap((runs) => {
    const text = plainText(runs);
    return runs[0] && !EACH.test(text.toLowerCase())
      ? countsIn(text, stocks).map((each) => ({ ...each, at: (runs[0] as TextRun).at }))
      : [];
  });
  return found.flatMap(({ amount, stock, isNarrowed, at }) => {
    const together = found.reduce((sum, each) => sum + (each.stock === stock ? each.amount : 0), 0);
    const isShare = isNarrowed && stock.shares.includes(amount);
    if (amount === stock.count || together === stock.count || isShare) return [];
    const values = {
      listed: amount,
      count: stock.count,
      name: quoted(stock.name),
      kind: stock.isKind ? stock.name : 'named',
    };
    return kitFault('count', at, values, 'component-count');
  });
}

const HANDS_OUT = /\b(dealt|given|(deal|give|take|get|receive|draw|put|place|lay|turn)s?|(start|begin)s? with)\b/;

/** A sentence about one number of players stands in place of the others, so it is not added to them. */
function setupFaults({ sections, front }: RulesPage, stocks: readonly Stock[]): Fault[] {
  const { most, least } = readPlayers(front.players);
  const passages = proseOf(sections.flatMap(({ role, blocks }) => (role === 'setup' ? blocks : [])));
  const handed = new Map<Stock, number>();
  const faults = new Map<Stock, Fault>();
  for (const { runs } of passages) {
    for (const sentence of withDigits(plainText(runs).toLowerCase()).split(/[.;!](?: |$)/)) {
      const stated = /^(?:with|for|in an?) (?:\d+(?: or | to |[-–]))?(\d+)[ -]players?/.exec(sentence.trim())?.[1];
      if (!stated && /\d[ -]players?\b/.test(sentence)) continue;
      const players = Number(stated ?? most ?? least ?? 1);
      for (const clause of sentence.split(/(?:,| and| then) (?=(?:deal|give|put|place|lay|turn) )/)) {
        if (!runs[0] || !HANDS_OUT.test(clause)) continue;
        const isForAll =
          /\b((each|every|per) (player|person|team)|every(one|body)|all players|apiece|each(?! \p{L}))/u.test(clause);
        for (const { amount, stock } of countsIn(clause, stocks).filter(
          ({ before }) => !/^(the|all|those|these|their|your)$/.test(before),
        )) {
          const needed = amount * (isForAll ? players : 1) + (stated ? 0 : (handed.get(stock) ?? 0));
          if (!stated) handed.set(stock, needed);
          if (needed <= stock.count || faults.has(stock)) continue;
          const kind = stock.isKind ? stock.name : 'named';
          const values = { players, needed, count: stock.count, name: quoted(stock.name), kind };
          faults.set(stock, kitFault('short', runs[0].at, values, 'kit-short'));
        }
      }
    }
  }
  return [...faults.values()];
}

/** The list is read in any language, but Setup only in English. */
export function countFaults(parsed: ParsedPage): Fault[] {
  const { page, items = [], race } = parsed;
  const stocks = stocksOf(items, !!race);
  if (stocks.length === 0) return [];
  return [...listFaults(listedComponents(parsed), stocks), ...(isEnglish(page) ? setupFaults(page, stocks) : [])];
}
