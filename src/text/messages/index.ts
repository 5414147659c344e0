import type { Message } from '../message.ts';
import type { Naming } from '../say.ts';
import { FILES } from './files.ts';
import { OPTIONS } from './options.ts';
import { PAGES } from './pages.ts';
import { PRINTING } from './printing.ts';
import { RACE } from './race.ts';

export type Wording = Naming & { inner(message: Message): string };
export type Catalogue = Readonly<Record<string, (values: never, wording: Wording) => string>>;

export const OLD = {
  ...OPTIONS,
  ...FILES,
  ...PRINTING,
  ...PAGES,
  ...RACE,
  verbatim: ({ text }: { text: string }) => text,
} satisfies Catalogue;

export type OldCode = keyof typeof OLD;
export type OldValues<Key extends OldCode> =
  Parameters<(typeof OLD)[Key]> extends [infer Values, ...unknown[]] ? Values & object : object;
