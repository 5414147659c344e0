/** An item as its component takes it: with its pictures loaded, and its words as runs to set. */
import type { ComponentItem, Showing } from '../../components/component.ts';
import type { Colour } from '../../drawing/shapes.ts';
import type { Values } from '../../options/declare.ts';
import { type Pictures, plainText } from '../page.ts';
import { illustrationFor } from '../pictures/declared.ts';
import { cellRuns } from '../typeset/phrases.ts';
import type { KitFace, KitItem } from './items.ts';

/** Where a page gives no colour. */
export const KIT_ACCENT: Colour = '#34506b';

export function fedItem(item: KitItem, accent: Colour, pictures: Pictures | undefined): ComponentItem<Values> {
  const showing = ({ text, picture }: KitFace): Showing => ({
    text: cellRuns(text, pictures),
    picture: illustrationFor(picture, pictures),
  });
  // Backs that are alike are one object, so that they are drawn and stored once.
  const backs = new Map<string, Showing>();
  function backOf(face: KitFace): Showing {
    const key = JSON.stringify(face, (name, value) => (name === 'at' ? undefined : value));
    if (!backs.has(key)) backs.set(key, showing(face));
    return backs.get(key) as Showing;
  }
  const colours = [...new Set(item.rows.flatMap(({ colour }) => colour ?? []))];
  return {
    name: item.name,
    keys: item.keys,
    accent,
    headings: item.headings.map((cell) => cellRuns(cell, pictures)),
    rows: item.rows.map((row) => {
      const { copies, name, text, picture, colour, others, cells } = row;
      const back = row.back ?? item.back;
      const badges = others.map((cell, index) =>
        cell.length > 0 ? [...(item.headings[index] ?? []), { text: ' ' }, ...cell] : [],
      );
      return {
        ...showing(row),
        copies,
        name: cellRuns(name, pictures),
        colour: colour ?? undefined,
        sign: colour && colours.length > 1 ? colours.indexOf(colour) : undefined,
        back: back ? backOf(back) : undefined,
        others: others.map((cell) => cellRuns(cell, pictures)),
        cells,
        alt: [name, ...badges, picture ? [picture] : [], text].map(plainText).filter(Boolean).join(', '),
      };
    }),
  };
}
