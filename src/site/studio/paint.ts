/** Redraws by difference. A step of a slider leaves most trees where they stood, and the browser need not style them again. */
import type { Markup } from '../../render/markup.ts';
import { nodeOf } from '../../render/node.ts';
import { painted } from '../workers/timing.ts';

/** More elements than this are put in over several frames, since laying them all out would hold up the controls. */
const ELEMENTS_A_FRAME = 1200;

const create = (name: string): Element => document.createElementNS('http://www.w3.org/2000/svg', name);

/** All that tells an element from another, but for its children. */
const keys = new WeakMap<Element, string>();

/** Removes the children that are not wanted. Gives, for each key, the child that has it already. */
function prune(parent: Element, wanted: readonly string[]): (Element | undefined)[] {
  const spare = new Map<string | undefined, Element[]>();
  for (let node = parent.lastElementChild; node; node = node.previousElementSibling) {
    const key = keys.get(node);
    const alike = spare.get(key);
    if (alike) alike.push(node);
    else spare.set(key, [node]);
  }
  const kept = wanted.map((key) => spare.get(key)?.pop());
  for (const alike of spare.values()) for (const node of alike) node.remove();
  return kept;
}

/** Makes the parent's children match, and pauses after each that it puts in. */
function* patch(parent: Element, children: readonly Markup[]): Generator<void> {
  const wanted = children.map(({ name, attributes, words }) => JSON.stringify([name, attributes, words]));
  const kept = prune(parent, wanted);
  let next = parent.firstElementChild;
  for (const [index, child] of children.entries()) {
    const node = kept[index] ?? nodeOf(child, create);
    if (node === next) next = node.nextElementSibling;
    else {
      keys.set(parent.insertBefore(node, next), wanted[index] ?? '');
      yield;
    }
    if (child.children.length > 0 || node.firstElementChild) yield* patch(node, child.children);
  }
}

/** Draws in place of the holder's last drawing. */
export async function paint(holder: Element, markup: Markup): Promise<void> {
  let count = 0;
  for (const _ of patch(holder, [markup])) {
    if (++count % ELEMENTS_A_FRAME === 0) await painted();
  }
}
