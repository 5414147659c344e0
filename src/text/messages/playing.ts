/** Messages on records. */
import type { Catalogue } from '../message.ts';
import { quoted } from '../wording.ts';

export const PLAYING = {
  'record-missing': ({ hint }: { hint: string }) => `Paste a record first. On each line, write ${hint}.`,
  'record-of-other-game': ({ name }: { name: string }) =>
    `This is a record of ${quoted(name)}; paste it on that game's page.`,
  'record-of-two-games': () => 'The record has two "# kitpress referee" lines that disagree. Give one game at a time.',
} satisfies Catalogue;
