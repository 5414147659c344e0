/** An item as its component takes it: with its pictures loaded, and its words as runs to set. */
import type { ComponentItem, Showing } from '../../components/component.ts';
import type { Colour } from '../../drawing/shapes.ts';
import { hyphenated, type Run } from '../../layout/runs.ts';
import type { Values } from '../../options/declare.ts';
import type { PrintContext } from '../../print/part.ts';
import { plainText, type TextRun } from '../page.ts';
import { illustrationFor } from '../pictures/declared.ts';
import { cellRuns } from '../typeset/phrases.ts';
import type { KitFace, KitItem } from './items.ts';

/** What it takes to lay an item out. Without these, it can still be counted. */
export type Feeding = Partial<Pick<PrintContext, 'pictures' | 'say'>>;

export function fedItem(item: KitItem, accent: Colour, { pictures, say }: Feeding = {}): ComponentItem<Values> {
  const runsOf = (cell: readonly TextRun[]): Run[] => hyphenated(cellRuns(cell, pictures), say?.syllablesOf);
  const showing = ({ text, picture }: KitFace): Showing => ({
    text: runsOf(text),
    picture: illustrationFor(picture, pictures),
  });
  // Backs that are alike are one object, so that they are drawn and stored once.
  const backs = new Map<string, Showing>();
  function backOf(face: KitFace): Showing {
    const key = JSON.stringify(face, (name, value) => (name === 'at' ? undefined : value));
    if (!backs.has(key)) backs.set(key, showing(face));
    return backs.get(key) as Showing;
  }
  return {
    name: item.name,
    keys: item.keys,
    accent,
    headings: item.headings.map(runsOf),
    rows: item.rows.map((row) => {
      const { copies, name, text, picture, colour, others, cells } = row;
      const back = row.back ?? item.back;
      const badges = others.map((cell, index) =>
        cell.length > 0 ? [...(item.headings[index] ?? []), { text: ' ' }, ...cell] : [],
      );
      return {
        ...showing(row),
        copies,
        name: runsOf(name),
        colour: colour ?? undefined,
        sign: colour ? item.signs[colour] : undefined,
        back: back ? backOf(back) : undefined,
        others: others.map(runsOf),
        cells,
        alt: [name, ...badges, picture ? [picture] : [], text].map(plainText).filter(Boolean).join(', '),
      };
    }),
  };
}
