/** Shapes as a PDF content stream, in millimetres with y down, storing whatever repeats once. */

import { boundsOfAll } from '../drawing/bounds.ts';
import { inset } from '../drawing/geometry.ts';
import { fontRuns } from '../drawing/measure.ts';
import { bytesOf } from '../drawing/pictures.ts';
import {
  BEFORE_ANCHOR,
  childrenOf,
  type Document,
  type Group,
  holdsTags,
  type Image,
  type Shape,
  type Text,
  type Use,
} from '../drawing/shapes.ts';
import { round } from '../drawing/units.ts';
import { type FontFile, type Fonts, fontsIn } from './fonts.ts';
import { embedBlankFont, glyphsOf } from './pdf-glyphs.ts';
import { colourOperator, matrixOperator, outlineOf, paintedOutline } from './pdf-paths.ts';
import { embedFont, embedForm, embedImage, type PdfReference, type Resources } from './pdfkit-private.ts';

/** How far down an emoji's square the words beside it stand. */
const EMOJI_BASELINE = 0.81;

/** Gives the operators that draw `shapes`, and adds what they call on to `resources`. */
export type Painter = (shapes: readonly Shape[], resources: Resources) => string;

/** The lists of shapes that are drawn more than once. */
function repeatsIn({ sheets }: Document): Set<readonly Shape[]> {
  const seen = new Set<readonly Shape[]>();
  const repeats = new Set<readonly Shape[]>();
  const visit = (shapes: readonly Shape[] | undefined): void => {
    if (!shapes || repeats.has(shapes)) return;
    const again = seen.has(shapes);
    (again ? repeats : seen).add(shapes);
    // A tagged page is drawn tag by tag the first time, so its tags' contents repeat as well as the whole.
    if (!again || holdsTags(shapes)) for (const shape of shapes) visit(childrenOf(shape));
  };
  for (const sheet of sheets) visit(sheet.shapes);
  return repeats;
}

/** Saves the graphics state, and applies a group's transform and clip. A `Q` undoes it. */
export function enter(shape: Group | Use): string {
  const transform = shape.transform ? matrixOperator('cm', shape.transform) : '';
  return `q\n${transform}${shape.kind === 'group' && shape.clip ? `${outlineOf({ kind: 'rect', ...shape.clip })}W n\n` : ''}`;
}

export function painterFor(pdf: PDFKit.PDFDocument, document: Document, fonts: Fonts): Painter {
  const files = fontsIn(document.sheets);
  const repeats = repeatsIn(document);
  const stored = new Map<object, [name: string, reference: PdfReference]>();

  const blankFonts = new Map<string, [name: string, reference: PdfReference]>();

  function drawStored(key: object, resources: Resources, store: () => PdfReference): string {
    let entry = stored.get(key);
    if (!entry) {
      const reference = store();
      entry = [`X${stored.size}`, reference];
      stored.set(key, entry);
    }
    resources.XObject[entry[0]] = entry[1];
    return `/${entry[0]} Do\n`;
  }

  function text({ text: words, face, size, fill, anchor, x, y }: Text, resources: Resources): string {
    if (!words) return '';
    let shown = '';
    let width = 0;
    for (const run of fontRuns(words, face)) {
      const font = embedFont(pdf, fonts(files.get(run.font) as FontFile));
      resources.Font[font.id] = font.ref();
      shown += `/${font.id} ${round(size, 4)} Tf\n[<`;
      for (const { hex, width: own, advance } of glyphsOf(font, run)) {
        const kern = round(own - advance);
        shown += kern ? `${hex}> ${kern} <` : hex;
        width += (advance * size) / 1000;
      }
      shown += '>] TJ\n';
    }
    const left = x - width * BEFORE_ANCHOR[anchor];
    const position = matrixOperator('Tm', [1, 0, 0, -1, left, y]);
    return `BT\n${colourOperator(fill, 'fill', document.cmyk)}${position}${shown}ET\n`;
  }

  function image({ x, y, width, height, picture }: Image, resources: Resources): string {
    const drawn = drawStored(picture, resources, () => embedImage(pdf, bytesOf(picture)));
    return `q\n${matrixOperator('cm', [width, 0, 0, -height, x, y + height])}${drawn}Q\n`;
  }

  /** In the coordinates of the motif that draws it. */
  function unseen(character: string, resources: Resources): string {
    const [name, font] = blankFonts.get(character) ?? [`E${blankFonts.size}`, embedBlankFont(pdf, character)];
    blankFonts.set(character, [name, font]);
    resources.Font[name] = font;
    return `BT\n/${name} 1 Tf\n${matrixOperator('Tm', [1, 0, 0, -1, 0, EMOJI_BASELINE])}<00> Tj\nET\n`;
  }

  function one(shape: Shape, resources: Resources): string {
    if (shape.kind === 'text') return text(shape, resources);
    if (shape.kind === 'image') return image(shape, resources);
    if (shape.kind !== 'group' && shape.kind !== 'use') return paintedOutline(shape, document.cmyk);
    const character = shape.kind === 'use' && shape.character ? unseen(shape.character, resources) : '';
    return `${enter(shape)}${character}${paint(childrenOf(shape) ?? [], resources)}Q\n`;
  }

  function inline(shapes: readonly Shape[], resources: Resources): string {
    return shapes.map((shape) => one(shape, resources)).join('');
  }

  function paint(shapes: readonly Shape[], resources: Resources): string {
    const bounds = repeats.has(shapes) && boundsOfAll(shapes);
    if (!bounds) return inline(shapes, resources);
    return drawStored(shapes, resources, () => {
      const own: Resources = { Font: {}, XObject: {} };
      // A form is clipped to its box, so leave room for mitres and the overhang of italics.
      const { x, y, width, height } = inset(bounds, -0.2 * Math.max(bounds.width, bounds.height));
      return embedForm(pdf, inline(shapes, own), [x, y, x + width, y + height], own);
    });
  }

  return paint;
}
