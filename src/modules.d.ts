// @types/pdfkit lacks this entry point.
declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array<ArrayBuffer>>;
}

// The package's main entry does not load in Node, so its ES build is imported by path.
declare module 'maxrects-packer/dist/maxrects-packer.mjs' {
  export * from 'maxrects-packer';
}

// A peer in the benchmark, with no types of its own.
declare module 'svg-to-pdfkit' {
  export default function drawSvg(pdf: PDFKit.PDFDocument, svg: string, x: number, y: number, options: object): void;
}

// markdown-it's plugins have no types of their own.
declare module 'markdown-it-footnote' {
  export default function footnotes(markdown: import('markdown-it').MarkdownIt): void;
}
declare module 'markdown-it-mark' {
  export default function marks(markdown: import('markdown-it').MarkdownIt): void;
}
declare module 'markdown-it-emoji/lib/data/full.mjs' {
  const byName: Record<string, string>;
  export default byName;
}
