/** Messages on rules pages and pictures that cannot be read or printed as they are. Those in lower case follow a file's name. */
import type { Catalogue, Message } from '../message.ts';
import { counted, listed, quoted, shownPath } from '../wording.ts';

type Limit = { line: number; most: number };
type Picture = { src: string };
type Placed = Picture & { line: number };
type Namesake = { game: string };

/** "2 errors" and "1 warning", leaving out a kind that there are none of. */
export function faultCounts({ errors, warnings }: { errors: number; warnings: number }): string[] {
  return [...(errors ? [counted(errors, 'error')] : []), ...(warnings ? [counted(warnings, 'warning')] : [])];
}

function named(src: string): string {
  return src === 'data:' ? 'The embedded picture' : `The picture ${src.length > 200 ? quoted(src) : shownPath(src)}`;
}

export const PAGES = {
  'page-has-no-terms': ({ title }: { title: string }) =>
    `The rules keep their own words, not those of ${title}: put braces round each term that should change, as our page does.`,
  'page-refused': ({ file, reason }: { file: string; reason: Message }, { inner }) =>
    `${shownPath(file)} is refused: ${inner(reason)}`,
  'page-too-large': () => 'it is over the limit of 1 MB of text; split the page.',
  'page-not-text': () => 'it is not a text file; save the page as plain text.',
  'page-too-deep': ({ line, most }: Limit) =>
    `line ${line} is nested too deeply (the limit is ${most} levels); flatten its lists and quotations.`,
  'page-too-long': ({ line, most }: Limit) =>
    `line ${line} is past the limit of ${counted(most, 'line')}; split the page.`,
  'page-too-many-blocks': ({ line, most }: Limit) =>
    `line ${line} takes the page past ${counted(most, 'paragraph')}, list items and table cells; split it.`,
  'table-too-wide': ({ line, most }: Limit) => `line ${line} has over ${most} table columns; split the table.`,
  'markup-too-deep': ({ line, most }: Limit) =>
    `line ${line} is nested too deeply (the limit is ${most} elements); close its HTML tags and its emphasis.`,
  'conditions-too-many': ({ line, most }: Limit) =>
    `line ${line} stands under conditions with over ${counted(most, 'alternative')} in all; use fewer "or"s.`,
  'front-too-long': ({ line, most }: Limit) =>
    `line ${line} begins front matter of over ${counted(most, 'character')}; move the prose below it.`,
  'front-too-deep': ({ line }: { line: number }) =>
    `line ${line} begins front matter that is nested too deeply; it needs only text and one list.`,

  'no-pages': ({ file }: { file: string }) =>
    `${shownPath(file)} holds no .md page; name a page, or a folder of pages.`,
  'pages-refused': ({ reasons }: { reasons: readonly Message[] }, { inner }) => reasons.map(inner).join('\n'),
  'page-fault': ({ file, line, message, fix }: { file: string; line: number; message: string; fix: string }) =>
    `${shownPath(file)}, line ${line}: ${message} ${fix}`,
  'page-has-faults': (values: { file: string; errors: number; warnings: number }) =>
    `${shownPath(values.file)} has ${listed(faultCounts(values), 'and')}; run kitpress check on it to see where, and what to change.`,
  'engine-by-file-name': ({ game }: Namesake) =>
    `The page is taken for ${game} by its file name. If it is another game, rename the file.`,
  'engine-by-title': ({ game }: Namesake) =>
    `The page is taken for ${game} by its title and designer. If it is another game, change either.`,
  'engine-passed-over': ({ game, designer }: Namesake & { designer: string }) =>
    `The page has the title of ${game} but another designer, so it is taken for another game. To hold it against that engine, name the file ${game}.md or write ${quoted(`designer: ${designer}`)}.`,

  'link-not-an-address': ({ target }: { target: string }) => `${quoted(target)} is not an address.`,
  'link-leads-nowhere': ({ target }: { target: string }) =>
    `${quoted(target)} is neither a file beside the page nor a page of the site.`,
  'link-has-no-heading': ({ file, id }: { file: string; id: string }) =>
    `${quoted(file)} has no heading ${quoted(id)}.`,
  'link-not-published': ({ target }: { target: string }) =>
    `${quoted(target)} is not linked, because the site publishes only pictures and PDF, TXT, CSV and ZIP files from the page’s folder.`,

  'picture-remote': ({ src }: Picture) => `${named(src)} is on the web, and is never fetched; save it beside the page.`,
  'picture-missing': ({ src }: Picture) => `${named(src)} is not beside the page; save it there, or correct its path.`,
  'picture-backslash': ({ src }: Picture) => `${named(src)} has a \\ in its path; write / between folders.`,
  'picture-damaged': ({ src }: Picture) => `${named(src)} is damaged or cut short; save or copy it again.`,
  'picture-unknown-format': ({ src }: Picture) => `${named(src)} is not a PNG, JPEG, GIF, WebP or SVG; save it as one.`,
  'picture-odd-jpeg': ({ src }: Picture) => `${named(src)} is a kind of JPEG that a PDF cannot hold; save it as a PNG.`,
  'picture-animated': ({ src }: Picture) => `${named(src)} is an animated WebP; save one frame of it as a PNG.`,
  'picture-too-large': ({ src, width, height, most }: Picture & { width: number; height: number; most: number }) =>
    `${named(src)} is ${width} × ${height}, over the limit of ${counted(most, 'pixel')}; scale it down, or save it as a JPEG.`,
  'pictures-too-many': ({ src, most, pixels }: Picture & { most: number; pixels: number }) =>
    `${named(src)} is past a page's limit of ${counted(most, 'picture')} or ${counted(pixels, 'pixel')}; split the page.`,
  'diagram-in-text': ({ src }: Picture) =>
    `${named(src)} is not a diagram that can be drawn there; give it a paragraph of its own, or use a picture file.`,
  'one-sheet-has-no-pictures': (_: object, { setting }) =>
    `One sheet has no room for pictures; ${setting('kit', 'full')} prints them.`,
  'picture-described': ({ line, reason }: { line: number; reason: Message }, { inner }) =>
    `Line ${line} has a picture that is printed as its description. ${inner(reason)}`,
  'picture-partial': ({ src, line }: Placed) =>
    `${named(src)} on line ${line} holds HTML, another file or a script that the fonts lack, which is left out; save it as a PNG.`,
  'picture-shrunk': ({ src, line, width }: Placed & { width: number }, { option }) =>
    `${named(src)} on line ${line} has room to be only ${width} mm wide; use a larger ${option('paper')} for the size that it asks for.`,
  'picture-coarse': ({ src, line, dpi, pixels }: Placed & { dpi: number; pixels: number }) =>
    `${named(src)} on line ${line} prints at ${dpi} dpi, and a print shop wants 300; use one ${counted(pixels, 'pixel')} wide.`,
  'pictures-keep-colours': ({ shop, ink }: { shop: boolean; ink: string }, { option, setting }) => {
    const causes = [...(shop ? [option('shop')] : []), ...(ink === 'colour' ? [] : [setting('ink', ink)])];
    return `The page's pictures keep their own colours under ${listed(causes, 'and')}; if that matters, save them as ${ink === 'colour' ? 'CMYK JPEG' : 'grey'} first.`;
  },

  'rules-have-no-room': (_: object, { option }) =>
    `The rules have no room on this paper. Use a larger ${option('paper')} or a smaller ${option('margin')}.`,
  'diagrams-shrunk': () => 'The diagrams in the rules are shrunk to fit this paper, and their lettering with them.',
  'code-wraps': ({ line, most }: Limit, { option }) =>
    `The code on line ${line} is too wide for this paper, so it wraps. Keep its lines to ${most} characters, or use a larger ${option('paper')}.`,
  'link-too-long-for-qr': () => 'The link to these settings is too long for a QR code, so it is printed as text alone.',
} satisfies Catalogue;
