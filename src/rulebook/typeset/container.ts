/** What a rulebook's blocks are set in. */

import type { Colour, Drawing } from '../../drawing/shapes.ts';
import type { ColumnFrame } from '../../layout/stack.ts';
import type { Message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import type { Pictures } from '../page.ts';

/** What all the blocks of one setting of the page have in common. */
export interface Typography {
  size: number;
  /** The height of a line of body text, and the room between paragraphs. */
  line: number;
  gap: number;
  accent: Colour;
  /** The height of a full column. */
  depth: number;
  sheetWidth: number;
  /** How much larger than life a diagram is drawn. */
  zoom: number;
  diagram(name: string): Drawing | undefined;
  pictures: Pictures;
  /** The ids that a link can lead to. */
  headings: ReadonlySet<string>;
  say: Say;
  /** Whether it is for a print shop. */
  shop: boolean;
  warn(message: Message): void;
}

export interface Container extends ColumnFrame {
  /** The colour of bold words, where they are labels. */
  strong?: Colour;
  typography: Typography;
}

/** Deep nesting stops indenting while there is still room for words. */
export function indented(container: Container, left: number, right = 0): Container {
  const roomy = container.width - left - right >= 5 * container.typography.size;
  return roomy ? { ...container, x: container.x + left, width: container.width - left - right } : container;
}
