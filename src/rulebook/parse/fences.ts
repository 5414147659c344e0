import type { Entry } from '../../options/read.ts';
import type { Block, Claim, Example, Place, Variant } from '../page.ts';

/** `--marks 9 --points=20` as entries. A word that follows no flag becomes an entry too, to be reported. */
export function flagEntries(text: string): Entry[] {
  const entries: [name: string, value: string][] = [];
  for (const word of text.split(/[\s=]+/).filter(Boolean)) {
    const last = entries.at(-1);
    // A word processor turns two hyphens into a dash.
    const name = word.replace(/^(--|[–—])/, '');
    if (name === word && last?.[1] === '') last[1] = word;
    else entries.push([name, '']);
  }
  return entries;
}

const CLAIM = /^(\s*=>\s*)([^:]*)(?::(.*))?$/;
const SHOW = /^\s*#\s*show from here\s*$/i;

function example(body: string, flags: string, at: Place): Example {
  const lines = body.split('\n');
  const claims = lines.flatMap((text, index): Claim[] => {
    const [, arrow, name = '', value] = CLAIM.exec(text) ?? [];
    if (arrow === undefined) return [];
    const place = { line: at.line + 1 + index, column: at.column + arrow.length };
    const bare = value === undefined;
    return [{ name: bare ? 'Result' : name.trim(), value: (value ?? name).trim(), at: place }];
  });
  const record = lines.map((text) => (CLAIM.test(text) || SHOW.test(text) ? '' : text)).join('\n');
  const showFrom = lines.findIndex((text) => SHOW.test(text)) + 2;
  return { type: 'example', options: flagEntries(flags), record, showFrom, claims, at };
}

function variant(text: string, at: Place): Variant {
  const colon = text.includes(':') ? text.lastIndexOf(':') : text.length;
  return { name: text.slice(0, colon).trim(), options: flagEntries(text.slice(colon + 1)), typed: text, at };
}

/** A worked example, a set of variants, or plain code. `info` follows the backticks, which indented code has none of. */
export function fenceBlock(body: string, info: string | undefined, at: Place): Block {
  const [, word = '', flags = ''] = /^(\S*)(.*)/s.exec(info ?? '') ?? [];
  const fence = word.toLowerCase();
  if (fence === 'example') return example(body, flags, at);
  if (fence !== 'variants') return { type: 'code', text: body, line: at.line + Number(info !== undefined), fence, at };
  const variants = body
    .split('\n')
    .flatMap((text, index) => (text.trim() ? variant(text, { ...at, line: at.line + 1 + index }) : []));
  return { type: 'variants', variants, at };
}
