import type { Declared, Values } from '../options/declare.ts';
import { type Entry, sameName } from '../options/read.ts';

/** What followed the command's name: its bare words, and its flags as yet unread. */
export interface Call {
  words: string[];
  entries: Entry[];
}

/** One command. Each is a file here that exports `command`, and is loaded only when it runs. */
export interface Command {
  /** After "kitpress ". */
  usage: string;
  /** Its own flags. Those of the game come on top, where `gameOptions` says which. */
  options: Declared<Values>;
  gameOptions?: 'rules' | 'all';
  /** For `--help`: paragraphs, then whole command lines. */
  notes: readonly string[];
  examples: readonly string[];
  /** Gives the exit status: 0, or 1 for faults in what was checked. A thrown Refusal exits with 2. */
  run(call: Call): Promise<0 | 1>;
}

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
