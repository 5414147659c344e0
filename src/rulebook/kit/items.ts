/** The items that a page lists under `kit`, as plain data that can go to a worker. */
import type { ComponentKind, KitColumn } from '../../components/formats.ts';
import type { GridCell } from '../../components/grid-cells.ts';
import type { Colour } from '../../drawing/shapes.ts';
import type { Values } from '../../options/declare.ts';
import type { Place, TextRun } from '../page.ts';

/** One side of a piece. Its picture is an emoji, which is its text, or a file, which its text describes. */
export interface KitFace {
  text: TextRun[];
  picture: TextRun | null;
}

export interface KitRow extends KitFace {
  copies: number;
  name: TextRun[];
  colour: Colour | null;
  /** Where it has one of its own. */
  back: KitFace | null;
  /** Under each of the item's own headings. */
  others: TextRun[][];
  /** The cells of a grid that it marks. */
  cells: GridCell[];
  /** Its line of the page, or its row as a spreadsheet counts them. */
  line: number;
  /** Where each of its cells begins on that line of the page. */
  starts: number[];
}

export interface KitItem {
  kind: ComponentKind;
  /** Its part's. */
  id: string;
  name: string;
  /** Where the front matter lists it. */
  at: Place;
  /** The values of its kind's keys. */
  keys: Values;
  /** The file that holds its rows, if the page does not. */
  from: string | null;
  /** For every card that has none of its own. */
  back: KitFace | null;
  /** Its table's columns from the left, each with its heading. A number is a place among `headings`, and null is not printed. */
  columns: { use: KitColumn | number | null; heading: string }[];
  /** Those of its columns that have no meaning to us: a card's badges, or a pad's columns. */
  headings: TextRun[][];
  rows: KitRow[];
  /** The sign that goes with each of its colours, where it has several to tell apart. */
  signs: Record<Colour, number>;
}

/** Every run of an item that may show a picture, with its row and column. The item's own back and headings have no row. */
export function picturesOfItem(item: KitItem): { run: TextRun; row?: KitRow; use: KitColumn | number }[] {
  const runsOf = (face: KitFace | null): TextRun[] => [...(face?.picture ? [face.picture] : []), ...(face?.text ?? [])];
  const under = (use: KitColumn | number, runs: readonly TextRun[], row?: KitRow) =>
    runs.filter(({ picture }) => picture).map((run) => ({ run, row, use }));
  return [
    ...under('back', runsOf(item.back)),
    ...item.headings.flatMap((runs, index) => under(index, runs)),
    ...item.rows.flatMap((row) => [
      ...under('picture', row.picture ? [row.picture] : [], row),
      ...under('name', row.name, row),
      ...under(item.kind === 'grid' ? 'says' : 'text', row.text, row),
      ...under('back', runsOf(row.back), row),
      ...row.others.flatMap((runs, index) => under(index, runs, row)),
    ]),
  ];
}
