import { type Entry, sameName } from '../options/read.ts';
import type { Call } from './command.ts';

const SHORT: Readonly<Record<string, string>> = { o: 'output', h: 'help', v: 'version', V: 'version' };

/** Word processors turn two hyphens into a dash. A lone `-` and a negative number are values, not flags. */
const FLAG = /^(?:--|[–—]-?|-(?=[a-z]))([^=]+)(?:=(.*))?$/is;

/** Splits arguments into words and flags. A flag takes the next argument as its value unless it is one of `switches`. */
export function splitArguments(all: readonly string[], switches: readonly string[]): Call {
  const end = all.includes('--') ? all.indexOf('--') : all.length;
  const rest = all.slice(0, end);
  const words: string[] = [];
  const entries: Entry[] = [];
  for (let argument = rest.shift(); argument !== undefined; argument = rest.shift()) {
    const [, typed, attached] = FLAG.exec(argument) ?? [];
    if (typed === undefined) {
      words.push(argument);
      continue;
    }
    const name = (typed.length === 1 && SHORT[typed]) || typed;
    const bare = switches.some((each) => sameName(each, name)) || /^(--|-[a-z]$)/i.test(rest[0] ?? '--');
    entries.push([name, attached ?? (bare ? '' : (rest.shift() ?? ''))]);
  }
  return { words: [...words, ...all.slice(end + 1)], entries };
}
