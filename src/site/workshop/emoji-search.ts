/** Finding an emoji by a word. */

export type NamedEmoji = readonly [emoji: string, name: string, otherWords: string];

export interface EmojiGroup {
  name: string;
  emoji: NamedEmoji[];
}

function wordsIn(text: string): string[] {
  const plain = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return plain.match(/[\p{L}\d]+/gu) ?? [];
}

/** Those with a word that begins with each word typed. Its whole name counts most, then a word of its name. */
export function emojiFor(typed: string, groups: readonly EmojiGroup[]): NamedEmoji[] {
  const wanted = wordsIn(typed);
  const hasAll = (words: string[]): boolean => wanted.every((each) => words.includes(each));
  const beginsAll = (words: string[]): boolean => wanted.every((each) => words.some((word) => word.startsWith(each)));

  function rankOf([, name, otherWords]: NamedEmoji): number {
    const own = wordsIn(name);
    const all = [...own, ...wordsIn(otherWords)];
    const tests = [
      hasAll(own) && own.length === wanted.length,
      hasAll(own),
      hasAll(all),
      beginsAll(own),
      beginsAll(all),
    ];
    return tests.indexOf(true);
  }

  return groups
    .flatMap(({ emoji }) => emoji.map((each) => ({ each, rank: wanted.length > 0 ? rankOf(each) : -1 })))
    .filter(({ each, rank }) => rank >= 0 || each[0] === typed.trim())
    .sort((a, b) => a.rank - b.rank)
    .map(({ each }) => each);
}
