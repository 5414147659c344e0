/** The ways round a PDF: its outline of parts and headings, and links to those headings and to the web. */

import type { Bookmark, Box } from '../drawing/shapes.ts';
import { urlOf } from '../text/url.ts';
import { addBookmark, addLink } from './pdfkit-private.ts';

/** Boxes are in points from the top left of the page that is being drawn. */
export interface Navigation {
  part(title: string): void;
  heading(bookmark: Bookmark, box: Box): void;
  link(href: string, alt: string, box: Box, element: PDFKit.PDFStructureElement): void;
}

/** A PDF holds an address as ASCII: a host in Punycode, and the rest percent-encoded. */
function asciiAddress(href: string): string {
  const address = (/[^!-~]/.test(href) && urlOf(href)?.href) || href;
  const encoded = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return address.replace(/[^!-~]+/g, (text) => Array.from(new TextEncoder().encode(text), encoded).join(''));
}

export function navigationFor(pdf: PDFKit.PDFDocument): Navigation {
  const names = new Map<string, string>();
  const marked = new Set<string>();
  let open = [{ depth: -1, entry: pdf.outline }];

  /** Names of digits alone sort alike for pdfkit and for a viewer, which searches them in order. */
  function destination(id: string): string {
    const name = names.get(id) ?? String(names.size).padStart(6, '0');
    names.set(id, name);
    return name;
  }

  function add(title: string, depth: number, top: number): void {
    open = open.filter((each) => each.depth < depth);
    open.push({ depth, entry: addBookmark(pdf, open.at(-1)?.entry ?? pdf.outline, title, top) });
  }

  return {
    part: (title) => add(title, 0, 0),
    heading({ id, title, depth }, { x, y }) {
      // A heading that runs on to the next page is met twice.
      if (marked.has(id)) return;
      marked.add(id);
      pdf.addNamedDestination(destination(id), 'XYZ', x, y, 0);
      add(title, depth, y);
    },
    link(href, alt, box, element) {
      const to = href.startsWith('#') ? { destination: destination(href.slice(1)) } : { address: asciiAddress(href) };
      addLink(pdf, box, to, alt, element);
    },
  };
}
