import type { Declared, Values } from '../options/declare.ts';
import type { Entry } from '../options/read.ts';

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
