/** Messages on rules pages that cannot be read or printed as they are. Those in lower case follow a file's name. */
import type { Catalogue, Message } from '../message.ts';
import { counted, listed, quoted, shownPath } from '../wording.ts';

type Limit = { line: number; most: number };
type Picture = { src: string };
type Namesake = { game: string };

/** "2 errors" and "1 warning", leaving out a kind that there are none of. */
export function faultCounts({ errors, warnings }: { errors: number; warnings: number }): string[] {
  return [...(errors ? [counted(errors, 'error')] : []), ...(warnings ? [counted(warnings, 'warning')] : [])];
}

export const PAGES = {
  'page-refused': ({ file, reason }: { file: string; reason: Message }, { inner }) =>
    `${shownPath(file)} is refused: ${inner(reason)}`,
  'page-too-large': () => 'it is over the limit of 1 MB.',
  'page-not-text': () => 'it is not a text file; save the page as plain text.',
  'page-too-deep': ({ line, most }: Limit) =>
    `line ${line} is nested too deeply (the limit is ${most} levels); flatten its lists and quotations.`,
  'page-too-long': ({ line, most }: Limit) =>
    `line ${line} is past the limit of ${counted(most, 'line')}; split the page.`,
  'page-too-many-blocks': ({ line, most }: Limit) =>
    `line ${line} takes the page past ${counted(most, 'heading')}, list items and quoted lines; split it.`,
  'page-too-many-marks': ({ line, most }: Limit) =>
    `line ${line} takes the page past ${counted(most, 'mark')} such as [ and *; split the page.`,
  'table-too-wide': ({ line, most }: Limit) => `line ${line} has over ${most} table columns; split the table.`,
  'passage-too-thick': ({ line }: { line: number }) =>
    `line ${line} is in a passage too thick with marks such as [ and * to read; break it up with blank lines.`,
  'passage-too-long': ({ line, most }: Limit) =>
    `line ${line} follows ${counted(most, 'line')} with no blank line; break the passage up.`,
  'front-too-long': ({ line, most }: Limit) =>
    `line ${line} begins front matter of over ${counted(most, 'character')}; move the prose below it.`,
  'front-too-deep': ({ line }: { line: number }) =>
    `line ${line} begins front matter that is nested too deeply; it needs only text and one list.`,

  'no-pages': ({ file }: { file: string }) =>
    `${shownPath(file)} holds no .md page; name a page, or a folder of pages.`,
  'pages-refused': ({ reasons }: { reasons: readonly Message[] }, { inner }) => reasons.map(inner).join('\n'),
  'site-has-faulty-pages': () => 'The site was not built, because a rules page has errors. Mend those listed above.',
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
    `${quoted(target)} is not linked, because the site publishes only PDF, PNG, JPEG, TXT, CSV and ZIP files from the page’s folder.`,

  'picture-remote': ({ src }: Picture) => `The picture ${quoted(src)} is not a file, so it cannot be printed.`,
  'picture-backslash': ({ src }: Picture) => `${shownPath(src)} has a \\ in its path; write / between folders.`,
  'picture-refused': ({ src, reason }: Picture & { reason: Message }, { inner }) =>
    `${shownPath(src)} ${inner(reason)}.`,
  'picture-damaged': () => 'is damaged or cut short; save or copy it again',
  'picture-unknown-format': () => 'is not a PNG or JPEG picture; save it as one',
  'picture-odd-jpeg': () => 'is a kind of JPEG that a PDF cannot hold; save it as a PNG',
  'picture-too-large': ({ width, height, most }: { width: number; height: number; most: number }) =>
    `is ${width} × ${height}, over the limit of ${counted(most, 'pixel')} for a PNG; scale it down, or save it as a JPEG`,
  'picture-described': ({ src, line }: Picture & { line: number }) =>
    `The picture ${quoted(src)} on line ${line} is printed as its description. To print it, save it beside the page as a PNG or JPEG file.`,
  'pictures-keep-colours': ({ shop, ink }: { shop: boolean; ink: string }, { option, setting }) => {
    const causes = [...(shop ? [option('shop')] : []), ...(ink === 'colour' ? [] : [setting('ink', ink)])];
    return `The page's pictures keep their own colours under ${listed(causes, 'and')}; if that matters, save them as ${ink === 'colour' ? 'CMYK JPEG' : 'grey'} first.`;
  },

  'rules-have-no-room': (_: object, { option }) =>
    `The rules have no room on this paper. Use a larger ${option('paper')} or a smaller ${option('margin')}.`,
  'character-unprintable': ({ line, character }: { line: number | undefined; character: string }) =>
    `${line ? `Line ${line}` : 'The front matter'} of the rules page has ${character}, which the font cannot print. Replace or remove it.`,
  'diagram-unknown': ({ line, name }: { line: number; name: string }) =>
    `Line ${line} of the rules page asks for the diagram ${quoted(name)}, which this game does not have. Remove it.`,
  'diagrams-shrunk': () => 'The diagrams in the rules are shrunk to fit this paper, and their lettering with them.',
  'code-wraps': ({ line, most }: Limit, { option }) =>
    `The code on line ${line} is too wide for this paper, so it wraps. Keep its lines to ${most} characters, or use a larger ${option('paper')}.`,
  'link-too-long-for-qr': () => 'The link to these settings is too long for a QR code, so it is printed as text alone.',
} satisfies Catalogue;
