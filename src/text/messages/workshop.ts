/** Messages on the workshop's drafts, files, links and pasted cells. */
import type { Catalogue, Message } from '../message.ts';
import { counted, listed, quoted, shownPath } from '../wording.ts';

type Named = { file: string };
type Picture = { src: string };

const ASK_AGAIN = 'Ask whoever sent it for the whole link, or for the game’s file.';

export const WORKSHOP = {
  'storage-blocked': () => 'This browser is not letting Kitpress store anything, so your changes are not being saved.',
  'storage-full': () => 'This browser has no room left, so your changes are not being saved.',
  'draft-missing': () =>
    'That game is not in this browser. Games stay on the device that made them; to move one, use its Share tab.',
  'draft-refused': ({ reason }: { reason: Message }, { inner }) => `The text cannot be read: ${inner(reason)}`,
  'draft-has-errors': () => 'The game has an error, which must be mended before it is printed.',
  'draft-too-slow': ({ seconds }: { seconds: number }) => `It was stopped after ${counted(seconds, 'second')}.`,
  'needs-the-text-pane': () =>
    'That part of the text is written in a way that this form cannot change, so nothing was changed. Use the Text tab.',

  'no-page-chosen': () => 'None of that is a game’s text. Choose a .md, .txt or .zip file, together with any pictures.',
  'pages-chosen': ({ files }: { files: readonly string[] }) =>
    `Open one game at a time: ${listed(files.slice(0, 3).map(shownPath), 'and')} could each be one.`,
  'not-a-picture': ({ file }: Named) =>
    `${shownPath(file)} is not a PNG, JPEG, GIF, WebP or SVG picture. To open another game, go to My games.`,
  'files-too-large': ({ bytes, most }: { bytes: number; most: number }) =>
    `A game may have ${counted(most, 'file')}, of ${Math.round(bytes / 1e6)} MB in all; choose fewer or smaller pictures.`,
  'file-not-read': ({ file }: Named) =>
    `${shownPath(file)} could not be read. If it is a folder, choose the files in it.`,
  'zip-damaged': ({ file }: Named) => `${shownPath(file)} is damaged or cut short; save or copy it again.`,
  'picture-not-added': ({ src }: Picture) =>
    `The picture ${quoted(src)} is not with the game; add its file, or correct its name.`,
  'picture-ambiguous': ({ src }: Picture) =>
    `The picture ${quoted(src)} has the name of another in a different folder; give each its own name.`,
  'picture-too-slow': ({ src }: Picture) => `The picture ${quoted(src)} takes too long to draw; save it as a PNG.`,

  'share-cut-off': () => `This link is cut off or damaged. ${ASK_AGAIN}`,
  'share-newer': () => 'This link was made by a newer Kitpress. Load the page again while you are online.',
  'share-too-large': () => 'This link holds more than the 1 MB of text that a page may have, so it was not opened.',

  'paste-too-large': ({ most }: { most: number }) => `Paste up to ${counted(most, 'character')} at a time.`,
  'paste-too-many': ({ count, room }: { count: number; room: number }) =>
    `There is room for ${room} more, not ${count.toLocaleString('en-GB')}. Paste fewer rows.`,
  'paste-bad-cell': ({ row, label, complaint }: { row: number; label: string; complaint: Message }, { inner }) =>
    `In row ${row}, “${label}” ${inner(complaint)}.`,
  'paste-spare-column': ({ row, typed }: { row: number; typed: string }) =>
    `Row ${row} has ${quoted(typed)} in a column that has no use here. Leave that column out, or head the columns Question, Answer and Does.`,
  'must-be-given': () => 'cannot be empty',
} satisfies Catalogue;
