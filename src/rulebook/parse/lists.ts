/** How a list counts its items. */
import { faultOf } from '../fault.ts';
import type { Numerals } from '../page.ts';
import type { PageElement, PageNode } from './elements.ts';
import type { Source } from './source.ts';

interface Counting {
  /** One for each item. */
  numbers: number[];
  numerals?: Numerals;
}

/** By HTML's `type`, and by CSS's `list-style-type`. */
const NUMERALS = new Map<string, Numerals>([
  ['a', 'a'],
  ['A', 'A'],
  ['i', 'i'],
  ['I', 'I'],
  ['lower-alpha', 'a'],
  ['lower-latin', 'a'],
  ['upper-alpha', 'A'],
  ['upper-latin', 'A'],
  ['lower-roman', 'i'],
  ['upper-roman', 'I'],
]);

function markerStyleOf({ attributes: { style = '', type } }: PageElement): string | undefined {
  const styled = /list-style(?:-type)?\s*:\s*(?:(?:in|out)side\s+)?([^\s;!]+)/i.exec(style)?.[1];
  return styled?.toLowerCase() ?? type?.trim();
}

function wholeNumber(typed = ''): number | undefined {
  return /^\s*-?\d{1,9}\s*$/.test(typed) ? Number(typed) : undefined;
}

/** Markdown counts 1, 2, 3 whatever is typed, but a list of 2, 4 and 6 is about those numbers. */
function areMeant(typed: readonly number[]): boolean {
  const steps = typed.slice(1).map((number, index) => number - (typed[index] ?? 0));
  return (steps.every((step) => step > 0) && steps.some((step) => step > 1)) || steps.every((step) => step < 0);
}

/** Nothing, for a list with bullets. Markers that cannot be printed as they are written get a warning. */
export function countingOf(source: Source, list: PageElement, items: readonly PageNode[]): Counting | undefined {
  const elements = items.map((item) => ('tag' in item ? item : undefined));
  const own = markerStyleOf(list);
  const [style = '', ...others] = new Set(elements.map((item) => (item && markerStyleOf(item)) ?? own));
  const numerals = NUMERALS.get(style);
  const isCounted = !!numerals || list.tag === 'ol' || /^(1|decimal)$/.test(style);
  const plain = isCounted ? /^(|1|decimal)$/ : /^(|disc|circle|square|none)$/i;
  if (others.length > 0 || !(numerals || plain.test(style)))
    source.faults.push(faultOf('dialect-unread', list.at, 'faults.list-markers'));
  if (!isCounted) return undefined;
  const typed = elements.map((item) => Number(item?.attributes['#number']));
  if (areMeant(typed) && typed.length > 1) return { numbers: typed };
  const step = 'reversed' in list.attributes ? -1 : 1;
  let number = (wholeNumber(list.attributes.start) ?? (step < 0 ? items.length : 1)) - step;
  const numbers = elements.map((item) => {
    number = wholeNumber(item?.attributes.value) ?? number + step;
    return number;
  });
  return { numbers, ...(numerals && { numerals }) };
}
