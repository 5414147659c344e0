/** Messages on the workshop's drafts, files, links and pasted cells. */
import type { Catalogue, Message } from '../message.ts';
import { counted, quoted } from '../wording.ts';

export const WORKSHOP = {
  'needs-the-text-pane': () =>
    'That part of the text is written in a way that this form cannot change, so nothing was changed. Use the Text tab.',

  'paste-too-large': ({ most }: { most: number }) => `Paste up to ${counted(most, 'character')} at a time.`,
  'paste-too-many': ({ count, room }: { count: number; room: number }) =>
    `There is room for ${room} more, not ${count.toLocaleString('en-GB')}. Paste fewer rows.`,
  'paste-bad-cell': ({ row, label, complaint }: { row: number; label: string; complaint: Message }, { inner }) =>
    `In row ${row}, “${label}” ${inner(complaint)}.`,
  'paste-spare-column': ({ row, typed }: { row: number; typed: string }) =>
    `Row ${row} has ${quoted(typed)} in a column that has no use here. Leave that column out, or head the columns Question, Answer and Does.`,
  'must-be-given': () => 'cannot be empty',
} satisfies Catalogue;
