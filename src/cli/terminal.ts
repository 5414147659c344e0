/** All the text that the commands show goes through here, so that no page or record can drive a terminal. */
import { writeStdout } from '../node/files.ts';

/** Control characters but for line feeds and tabs, and the marks that reverse the text after them. */
const DRIVING = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** They are spelt as JSON spells them, so `--json` stays sound and keeps its values. */
function harmless(text: string): string {
  return text.replace(DRIVING, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A line on standard output. */
export function show(text: string): void {
  writeStdout(`${harmless(text)}\n`);
}

/** A line on standard error. */
export function warn(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}
