/** Draws a sheet so that all its content is either tagged, in reading order, or marked as decoration. */

import { boundsOfAll } from '../drawing/bounds.ts';
import { matrixOf, multiply, transformBox } from '../drawing/geometry.ts';
import { type Group, holdsTags, isOrHoldsTag, type Matrix, type Shape, type Tag } from '../drawing/shapes.ts';
import { MM_PER_POINT } from '../drawing/units.ts';
import { enter, type Painter } from './pdf-content.ts';
import type { Navigation } from './pdf-links.ts';
import { pageResources } from './pdfkit-private.ts';

type Element = PDFKit.PDFStructureElement;

interface Parent {
  element: Element;
  role: Tag['role'] | 'Document';
}

/** Roles that hold only other tags: whatever else is in them, such as a table's rules, is decoration. */
const CONTAINERS: readonly Parent['role'][] = ['Document', 'L', 'LI', 'Table', 'TR'];

export function drawTagged(
  pdf: PDFKit.PDFDocument,
  paint: Painter,
  navigation: Navigation,
  root: Element,
  sheet: readonly Shape[],
): void {
  function content(shapes: readonly Shape[], { element, role }: Parent): void {
    if (shapes.length === 0) return;
    if (CONTAINERS.includes(role)) pdf.markContent('Artifact');
    else element.add(pdf.markStructureContent(role));
    pdf.addContent(paint(shapes, pageResources(pdf))).endMarkedContent();
  }

  function navigate(tag: Tag, shapes: readonly Shape[], matrix: Matrix, element: Element): void {
    const bounds = (tag.role === 'Link' || 'bookmark' in tag) && boundsOfAll(shapes);
    if (!bounds) return;
    const box = transformBox(matrix, bounds);
    if (tag.role === 'Link') navigation.link(tag.href, tag.alt, box, element);
    else if (tag.bookmark) navigation.heading(tag.bookmark, box);
  }

  function group(shape: Group, outer: Matrix, parent: Parent): void {
    const { tag, shapes, transform } = shape;
    const matrix = transform ? multiply(outer, transform) : outer;
    pdf.addContent(enter(shape));
    if (tag) {
      const details: object = {
        alt: 'alt' in tag ? tag.alt : undefined,
        scope: tag.role === 'TH' ? 'Column' : undefined,
      };
      const element = pdf.struct(tag.role, details);
      parent.element.add(element);
      // A figure is read by its alt text alone, whatever it holds.
      if (tag.role === 'Figure') content(shapes, { element, role: tag.role });
      else walk(shapes, matrix, { element, role: tag.role });
      navigate(tag, shapes, matrix, element);
      element.end();
    } else walk(shapes, matrix, parent);
    pdf.addContent('Q');
  }

  function walk(shapes: readonly Shape[], matrix: Matrix, parent: Parent): void {
    let from = 0;
    shapes.forEach((shape, index) => {
      if (shape.kind !== 'group' || !isOrHoldsTag(shape)) return;
      content(shapes.slice(from, index), parent);
      group(shape, matrix, parent);
      from = index + 1;
    });
    content(holdsTags(shapes) ? shapes.slice(from) : shapes, parent);
  }

  const inPoints: Group = { kind: 'group', shapes: sheet, transform: matrixOf({ scale: 1 / MM_PER_POINT }) };
  group(inPoints, matrixOf({}), { element: root, role: 'Document' });
}
