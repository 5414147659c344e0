import { element } from '../play/elements.ts';

/** An element that the studio's own markup is sure to hold. */
export function find<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new TypeError(`The studio has no ${selector}.`);
  return found;
}

/** Leaves the same words alone, so that a screen reader does not say them twice. */
export function say(holder: Element, words: string): void {
  if (holder.textContent !== words) holder.textContent = words;
}

/** As `say`, with a child for each line. */
export function sayEach(parent: Element, name: 'li' | 'p', lines: readonly string[], className = ''): void {
  if (parent.textContent === lines.join('')) return;
  parent.replaceChildren(...lines.map((line) => element(name, { className }, line)));
}
