/** The rules held to the kit: what the list of components counts, and what Setup hands out. */
import { copiesIn } from '../../components/component.ts';
import type { ComponentKind } from '../../components/formats.ts';
import type { Slots } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import { advice, type Fault } from '../fault.ts';
import { kitFault } from '../kit/faults.ts';
import type { KitItem } from '../kit/items.ts';
import { readPlayers, withDigits } from '../numbers.ts';
import { plainText, type RulesPage, type TextRun } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import { listedComponents, stem } from './components.ts';
import { isEnglish, proseOf, wordsOf } from './prose.ts';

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
  /** Whether it is all of a kind, one item, or the pieces of one name. */
  of: 'kind' | 'item' | 'row';
  /** For a kind, the count of each of its items. */
  decks: number[];
}

/** Of a list's lines, and of the words of a line or a clause. No real list is as long. */
const MOST_READ = 200;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+(?:['’]\p{L}+)?|[^\s\p{L}\d]/gu) ?? [];
const kindOf = (word = ''): string | undefined => Object.entries(KIND_WORDS).find(([, words]) => words.test(word))?.[0];
const stemOf = (word: string): string => kindOf(word) ?? stem(word);

function stockOf(of: Stock['of'], name: string, counts: number[]): Stock {
  const count = counts.reduce((sum, each) => sum + each, 0);
  return { stems: wordsIn(name).map(stemOf), name, count, of, decks: of === 'kind' ? counts : [] };
}

const valuesOf = ({ count, name, of }: Stock): Slots => ({
  count,
  name: quoted(name),
  kind: of === 'kind' ? name : 'named',
});

/** The longest names first, so that "Herring Boats" is not taken for "Herring". A race has cards and tokens of its own. */
function stocksOf(items: readonly KitItem[], isRace: boolean): Stock[] {
  const counted = items.filter(({ kind }) => kind === 'cards' || kind === 'tokens');
  const kinds = Object.keys(KIND_WORDS).flatMap((kind) => {
    const shares = counted.filter((item) => item.kind === kind).map(({ rows }) => copiesIn(rows));
    return shares.length > 0 && !isRace ? stockOf('kind', kind, shares) : [];
  });
  const named = [
    ...counted.map(({ name, rows }) => stockOf('item', name, [copiesIn(rows)])),
    ...items
      .filter(({ kind }) => kind === 'dice')
      .map(({ name, keys }) => stockOf('item', name, [Number(keys.copies)])),
  ];
  const rows = new Map<string, number[]>();
  for (const { name, copies } of counted.flatMap((item) => item.rows))
    rows.set(plainText(name), [...(rows.get(plainText(name)) ?? []), copies]);
  const cards = [...rows].map(([name, shares]) => stockOf('row', name, shares));
  return [...named, ...kinds, ...cards]
    .filter(({ stems }) => stems.length > 0)
    .sort((a, b) => b.stems.length - a.stems.length);
}

interface Counted {
  amount: number;
  stock: Stock;
  /** The words on either side. */
  before: string;
  after: string;
}

/** "54 cards", "54 × Boats", "54 Boat cards", and "Boats: 54" where that is all that is said. */
function countsIn(text: string, stocks: readonly Stock[]): Counted[] {
  const words = wordsIn(
    withDigits(text)
      .replace(/(?<=\d) ?[x×](?= )/gi, '')
      .replace(/^(\D+?) ?[:(×] ?x?(\d+)\)?\.?$/, '$2 $1'),
  ).slice(0, MOST_READ);
  const stems = words.map(stemOf);
  return words.flatMap((word, index) => {
    const before = words[index - 1] ?? '';
    // The end of a range is no count.
    if (!/^\d+$/.test(word) || /^\d+ ([-–—.]|to|or)$/.test(`${words[index - 2]} ${before}`)) return [];
    const stock = stocks.find((each) => each.stems.every((own, step) => stems[index + 1 + step] === own));
    if (!stock) return [];
    const end = index + 1 + stock.stems.length;
    return { amount: Number(word), stock, before, after: words[kindOf(words[end]) ? end + 1 : end] ?? '' };
  });
}

/** "12 cards with a crown" counts only some. */
const NARROWS = /^(with|worth|of|showing|marked|numbered|that|which|for|mit|avec|de|con|z)$/;

function listFaults(lists: readonly TextRun[][], stocks: readonly Stock[]): Fault[] {
  const found = lists.slice(0, MOST_READ).flatMap((runs) => {
    const [text, at] = [plainText(runs), runs[0]?.at];
    return at && !EACH.test(text.toLowerCase()) ? countsIn(text, stocks).map((each) => ({ ...each, at })) : [];
  });
  return [...new Set(found.map(({ stock }) => stock))].flatMap((stock) => {
    const mentions = found.filter((each) => each.stock === stock);
    const amounts = mentions.map(({ amount }) => amount);
    // A deck may be called Cards, and "54 cards" may be one deck of several.
    const sound = stocks.flatMap((each) =>
      String(each.stems) === String(stock.stems) ? [each.count, ...each.decks] : [],
    );
    const isWhole = [...amounts, amounts.reduce((sum, each) => sum + each, 0)].includes(stock.count);
    return mentions.flatMap(({ amount, after, at }) => {
      if (sound.includes(amount) || (amount < stock.count && (isWhole || NARROWS.test(after)))) return [];
      const fault = kitFault('count', at, { listed: amount, ...valuesOf(stock) }, 'component-count');
      // A card may share its name with something that is not printed, such as a coin.
      return stock.of === 'row' ? advice(fault) : fault;
    });
  });
}

/** What a list in English may call any item of a kind. */
const CALLED: Record<ComponentKind, RegExp> = {
  cards: /(card|deck|pack|tile)s?\b/i,
  tokens: /(token|counter|marker|piece|chip|coin|pawn|tile|disc|cube|meeple)s?\b/i,
  dice: /\b(die|dice|\d*d\d+s?|spinners?)\b/i,
  pad: /(pad|sheet|scorecard)s?\b|\bscor(e|ing)\b/i,
  grid: /(grid|board|map|mat|track|sheet)s?\b/i,
};

/** One word of an item's name, or of a row's, is enough to name it. A race lists its own components. */
function unlistedFaults(parsed: ParsedPage): Fault[] {
  const { page, items = [], race } = parsed;
  const lines = listedComponents(parsed);
  const at = lines.at(-1)?.[0]?.at;
  if (!at || race || !isEnglish(page)) return [];
  const blocks = page.sections.flatMap((section) => (section.role === 'components' ? section.blocks : []));
  const text = [...lines.map(plainText), wordsOf(blocks)].join(' ');
  const listed = new Set(wordsIn(text).map(stem));
  const isListed = (name: string): boolean =>
    wordsIn(name).some((word) => /^(?!(an?|and|of|the)$)\p{L}/u.test(word) && listed.has(stem(word)));
  const unlisted = items.filter(
    ({ kind, name, rows }) =>
      !CALLED[kind].test(text) && ![name, ...rows.map((row) => plainText(row.name))].some(isListed),
  );
  // A list that names none of the kit is of what the players bring, such as a pencil.
  if (unlisted.length === items.length) return [];
  return unlisted.map(({ name }) => kitFault('unlisted', at, { name: quoted(name) }, 'component-unlisted'));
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
          const values = { players, needed, ...valuesOf(stock) };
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
  if (stocks.length === 0) return unlistedFaults(parsed);
  return [
    ...listFaults(listedComponents(parsed), stocks),
    ...unlistedFaults(parsed),
    ...(isEnglish(page) ? setupFaults(page, stocks) : []),
  ];
}
