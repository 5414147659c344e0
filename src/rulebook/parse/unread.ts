/** Markup that is left as it was typed, and may not have been meant to be. */
import { quoted } from '../../text/wording.ts';
import { type FaultCode, type FixedCode, faultOf } from '../fault.ts';
import type { Source, SourceText } from './source.ts';

/** What other programs read. Where a piece of it spans lines, its opening is enough. */
const DIALECTS = [
  // Templates, and the Homebrewery's blocks.
  /\{\{(?:[^{}]{1,200}\}\}|[^\s{}]{0,40})|\{%(?:[^{}]{1,200}%\}|-?\s*\w{0,40})|<%[^<>]{1,200}%>/,
  // TeX's formulas and commands.
  /\$\$[^$]{0,200}(?:\$\$)?|\$[^$\\]{0,80}\\[a-z]{2}[^$]{0,200}\$|\$[a-z\d]{1,20}[_^][^$\s]{1,40}\$/,
  /\\[a-z]{3,20}\{|(?<!\S)\\[a-z]{3,20}(?![\w\\.])/,
  // The tags of forums, and of wikis.
  /\[\/(?:[biusq]|url|img|colou?r|size|quote|list|center|code|spoiler)\]|^\[toc\]|^={2,6} [^=]{1,200} ={2,6}$|^\{\|.{0,40}/,
  /'''[^']{1,200}'''|\{(?:colou?r|panel|noformat)(?::[^{}]{1,80})?\}|^h[1-6]\. \S{1,40}/,
  // An editor's marks, a spoiler, an abbreviation, and the directives of site generators.
  /\{(?:\+\+|--|>>)[^{}]{1,200}(?:\+\+|--|<<)\}|\|\|[^|\s][^|]{0,200}\|\||^\*\[[^[\]]{1,40}\]:/,
  /^\.\. [\w-]{1,40}::|^::[a-z][\w-]{0,40}|^=== "[^"]{1,100}"|^--8<--|^import .{1,200} from ["'].{1,200}/,
];

/** Each pattern's first group is what its message quotes. */
const UNREAD: readonly [code: FaultCode, pattern: RegExp, words: FixedCode][] = [
  ['link-broken', /\[[^[\]]+\]\[([^[\]]+)\]/g, 'faults.label-undefined'],
  [
    'link-broken',
    /\[[^[\]]*\]\(([^[\]]{1,300}?\.[a-z]\w{1,7}(?:[/#?][^()]{0,300}?)?)(?: "[^"]{0,300}")? ?\)/gi,
    'faults.address-spaced',
  ],
  ['dialect-unread', new RegExp(`(${DIALECTS.map(({ source }) => source).join('|')})`, 'gi'), 'faults.dialect-unread'],
  ['dialect-unread', /(<!--)/g, 'faults.comment-unclosed'],
];

export function reportUnread(source: Source, { text, at }: SourceText): void {
  if (!/[[{$<\\=|]|::|'''|^import |^h\d/.test(text)) return;
  for (const [code, pattern, words] of UNREAD) {
    for (const { index, 1: found = '' } of text.matchAll(pattern))
      source.faults.push(faultOf(code, { ...at, column: at.column + index }, words, { typed: quoted(found) }));
  }
}
