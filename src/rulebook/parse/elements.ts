/** Builds a tree of elements from Markdown, which is well nested, and from HTML, which need not be. */

import { refusal } from '../../text/message.ts';
import { type Fault, faultOf } from '../fault.ts';
import type { Place } from '../page.ts';
import { BLOCK_TAGS, INLINE_TAGS } from './html.ts';
import type { SourceText } from './source.ts';

const DEEPEST = 200;

/** Tags are HTML's. Those that begin with # are ours, and so are such attributes. */
export interface PageElement {
  tag: string;
  at: Place;
  attributes: Record<string, string | undefined>;
  children: PageNode[];
}

export type PageNode = PageElement | SourceText;
type Attributes = PageElement['attributes'];

export interface Builder {
  current(): PageElement;
  isWithin(tag: string): boolean;
  text(text: string, at: Place): void;
  leaf(tag: string, at: Place, attributes?: Attributes): void;
  /** A Markdown element, which no HTML tag can close. */
  open(tag: string, at: Place, attributes?: Attributes): void;
  close(): void;
  openHtml(tag: string, at: Place, attributes: Attributes): void;
  closeHtml(tag: string): void;
  /** Ends any bold, link or the like that HTML has left open. */
  closeInline(): void;
}

/** HTML lets these go unclosed: each ends the open ones that it names, as far out as one that holds it. */
const ENDS: Readonly<Record<string, [ended: RegExp, holder: RegExp]>> = {
  li: [/^li$/, /^[uo]l$/],
  dt: [/^d[td]$/, /^dl$/],
  dd: [/^d[td]$/, /^dl$/],
  td: [/^t[dh]$/, /^(tr|table)$/],
  th: [/^t[dh]$/, /^(tr|table)$/],
  tr: [/^tr$/, /^table$/],
};

export function builderOf(root: PageElement, faults: Fault[]): Builder {
  /** An element is `due` to end once the Markdown within it has. */
  const stack: { element: PageElement; markdown: boolean; due?: true }[] = [{ element: root, markdown: true }];
  const current = (): PageElement => stack.at(-1)?.element ?? root;
  const lastMarkdown = (): number => stack.findLastIndex(({ markdown }) => markdown);

  function leaf(tag: string, at: Place, attributes: Attributes = {}): PageElement {
    const element = { tag, at, attributes, children: [] };
    current().children.push(element);
    return element;
  }

  function push(element: PageElement, markdown: boolean): void {
    if (stack.push({ element, markdown }) > DEEPEST)
      throw refusal('files.markup-too-deep', { line: element.at.line, most: DEEPEST });
  }

  /** A word in angle brackets, such as <time>, may have been meant as words. */
  function popTo(length: number): void {
    for (const { element, markdown } of stack.splice(length)) {
      if (markdown || !INLINE_TAGS.has(element.tag) || element.attributes.name || element.attributes.id) continue;
      faults.push(
        faultOf('raw-html', element.at, 'faults.tag-unclosed', { tag: `<${element.tag}>`, end: `</${element.tag}>` }),
      );
    }
  }

  function endImplied(ended: RegExp, holder: RegExp): void {
    const index = stack.findLastIndex(
      ({ element: { tag }, markdown }) => markdown || ended.test(tag) || holder.test(tag),
    );
    const found = stack[index];
    if (found && !found.markdown && ended.test(found.element.tag)) popTo(index);
  }

  return {
    current,
    leaf,
    isWithin: (tag) => stack.some(({ element }) => element.tag === tag),
    text(text, at) {
      const last = current().children.at(-1);
      const joins =
        last && 'text' in last && last.at.line === at.line && last.at.column + last.text.length === at.column;
      if (joins) last.text += text;
      else if (text) current().children.push({ text, at });
    },
    open: (tag, at, attributes) => push(leaf(tag, at, attributes), true),
    close() {
      popTo(lastMarkdown());
      const due = stack.findIndex((each) => each.due);
      if (due > lastMarkdown()) popTo(due);
    },
    openHtml(tag, at, attributes) {
      if (BLOCK_TAGS.has(tag)) endImplied(/^p$/, /^(div|li|t[dh]|blockquote|details)$/);
      if (ENDS[tag]) endImplied(...ENDS[tag]);
      push(leaf(tag, at, attributes), false);
    },
    closeHtml(tag) {
      const index = stack.findLastIndex(({ element, markdown }) => !markdown && element.tag === tag);
      const found = stack[index];
      if (found && index < lastMarkdown()) found.due = true;
      else if (found) {
        popTo(index + 1);
        stack.pop();
      }
    },
    closeInline: () =>
      popTo(stack.findLastIndex(({ element, markdown }) => markdown || !INLINE_TAGS.has(element.tag)) + 1),
  };
}
