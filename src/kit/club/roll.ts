/** The people of a class or club, each with a name that tells them from the rest. */
import type { PrintOptions } from '../../print/options.ts';
import { listOf, type Message, message, optionNamed, refusal, settingNamed } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { quoted } from '../../text/wording.ts';

export interface Roll {
  /** One for each person. It is empty for someone who has yet to be named. */
  names: string[];
  notes: Message[];
}

/** Throws a Refusal where there are more names than people. */
export function rollOf({ names: typed, group }: PrintOptions, say: Say): Roll {
  const given = typed.filter(Boolean);
  const people = group ?? given.length;
  if (given.length > people) {
    const setting = settingNamed('group', String(given.length));
    throw refusal('kit.roll.too-many-names', { names: given.length, people, setting }, 'group');
  }
  const namesakes = (name: string, among: readonly string[]): number =>
    among.filter((each) => each.toLowerCase() === name.toLowerCase()).length;
  const repeated = given.filter((name, index) => namesakes(name, given.slice(0, index)) === 1);
  const names = given.map((name, index) =>
    namesakes(name, given) > 1
      ? say('kit.roll.namesake', { name, number: namesakes(name, given.slice(0, index + 1)) })
      : name,
  );
  const blanks = people - given.length;
  const withComma = given.find((name) => name.includes(','));
  const notes = [
    repeated.length > 0 && message('kit.roll.repeated', { count: repeated.length, names: listOf(repeated, 'and') }),
    withComma && message('kit.roll.one-a-line', { name: quoted(withComma) }),
    given.length > 0 && blanks > 0 && message('kit.roll.blanks', { blanks, people, option: optionNamed('group') }),
  ];
  return { names: [...names, ...new Array<string>(blanks).fill('')], notes: notes.flatMap((note) => note || []) };
}
