/** Markdown as tokens: markdown-it, whose time grows in step with the text, with the dialects that editors write. */
import MarkdownIt, { type Env, type StateBlock, type Token } from 'markdown-it';
import EMOJI from 'markdown-it-emoji/lib/data/full.mjs';
import footnotes from 'markdown-it-footnote';
import marks from 'markdown-it-mark';
import { refusal } from '../../text/message.ts';
import { BLOCK_TAGS } from './html.ts';

/** A list and its item are a level each. Past 100, markdown-it drops what is inside. */
const DEEPEST = 80;
/** A paragraph or a table's cell is three tokens. A short row is filled out, so a small file can make very many. */
const MOST_TOKENS = 900_000;

const markdown = new MarkdownIt({ html: true, linkify: true }).use(footnotes).use(marks);
// Passages are parsed one at a time, and their tokens left unjoined, so that each keeps its place.
markdown.core.ruler.enableOnly(['block']);
markdown.inline.ruler2.disable('fragments_join');
markdown.inline.ruler.disable(['footnote_inline', 'footnote_ref']);
markdown.block.ruler.disable('html_block');
markdown.linkify.add('ftp:', null);
// Addresses are kept as typed, and judged with their places.
Object.assign(markdown, { validateLink: () => true, normalizeLink: String, normalizeLinkText: String });

/** markdown-it gives blocks their lines, but not inline tokens their offsets: these go in `map` too. */
class PlacingState extends markdown.inline.State {
  ruleStart = 0;
  pendingStart = 0;

  override pushPending(): Token {
    return Object.assign(super.pushPending(), { map: [this.pendingStart, 0] });
  }

  override push(...args: Parameters<InstanceType<typeof markdown.inline.State>['push']>): Token {
    return Object.assign(super.push(...args), { map: [this.ruleStart, 0] });
  }
}
markdown.inline.State = PlacingState;
markdown.inline.ruler.before('text', 'place', (state, silent) => {
  if (silent || !(state instanceof PlacingState)) return false;
  state.ruleStart = state.pos;
  if (!state.pending) state.pendingStart = state.pos;
  return false;
});

type InlineToken = Pick<Token, 'type'> & Partial<Pick<Token, 'content' | 'info'>>;

/** `read` may turn a match down. The pattern is sticky. */
function inlineRule(name: string, pattern: RegExp, read: (match: string[], env: Env) => InlineToken | undefined): void {
  markdown.inline.ruler.before('emphasis', name, (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    const token = match && pattern.lastIndex <= state.posMax && read(match, state.env);
    if (!token) return false;
    if (!silent) Object.assign(state.push(token.type, '', 0), { markup: match[0] }, token);
    state.pos += match[0].length;
    return true;
  });
}

// Markdown would take these for emphasis, and lose them: a blank to fill in, and the sign in 2*3.
inlineRule(
  'literal',
  /_{4,}|(?<=^|[\s([/])___(?=[\s)\]/.,]|$)|(?<=\d)\*(?=[\p{L}\d(])|(?<=[\p{L})])\*(?=\d)/uy,
  ([content]) => ({ type: 'text', content }),
);
inlineRule('wiki', /(!?)\[\[([^[\]|\n]{1,300})(?:\|([^[\]\n]{1,300}))?\]\](?!\()/y, ([, embed, content, info = '']) =>
  content?.trim() ? { type: embed ? 'wiki_embed' : 'wiki_link', content: content.trim(), info } : undefined,
);
inlineRule(
  'spaced_picture',
  /!\[([^[\]\n]{0,500})\]\(((?=[^\n")]{0,300} )[^\n[\]<>"]{1,300}?\.(?:png|jpe?g|gif|webp|svg))\)/iy,
  ([, info, content]) => ({ type: 'spaced_picture', content, info }),
);
inlineRule('citation', /\[\^([^\s\]]{1,100})\]/y, ([, content], env) => {
  const { refs = {} } = (env.footnotes ?? {}) as { refs?: object };
  return `:${content}` in refs ? { type: 'citation', content } : undefined;
});
inlineRule('inline_note', /\^\[([^[\]]{1,2000})\]/y, ([, content]) => ({ type: 'inline_note', content }));
inlineRule('emoji', /(?<![\p{L}\d]):([\w+-]{1,40}):(?![\p{L}\d])/uy, ([, name = '']) =>
  Object.hasOwn(EMOJI, name) ? { type: 'text_special', content: EMOJI[name] } : undefined,
);
inlineRule('attributes', /\{(?![{%])([:#.][^{}\n]{1,200}|\s*(?:width|height)=[^{}\n]{1,100})\}/y, ([, content]) => ({
  type: 'attributes',
  content,
}));

function lineOf(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
}

function indentOf(state: StateBlock, line: number): number {
  return (state.sCount[line] ?? 0) - state.blkIndent;
}

/** The first line from `from` that passes a test, or that is outside the list item or quotation in hand. */
function lineWhere(state: StateBlock, from: number, end: number, test: (line: number) => boolean): number {
  let line = from;
  while (line < end && (state.isEmpty(line) || indentOf(state, line) >= 0) && !test(line)) line++;
  return line;
}

/** Adds a token that holds the lines from `start` up to `next`, and moves on to there. */
function take(state: StateBlock, type: string, start: number, next: number, info = ''): void {
  const content = state.getLines(start, next, state.blkIndent, false);
  Object.assign(state.push(type, '', 0), { map: [start, next], content, info });
  state.line = next;
}

/** A block that begins with a line of this pattern, even in mid-paragraph. */
function blockRule(
  name: string,
  pattern: RegExp,
  read: (state: StateBlock, start: number, end: number, match: string[]) => void,
): void {
  const alt = ['paragraph', 'reference', 'blockquote'];
  markdown.block.ruler.before(
    'heading',
    name,
    (state, start, end, silent) => {
      const match = indentOf(state, start) < 4 && pattern.exec(lineOf(state, start));
      if (match && !silent) read(state, start, end, match);
      return !!match;
    },
    { alt },
  );
}

markdown.block.ruler.before('table', 'limits', (state, start) => {
  if (state.level > DEEPEST) throw refusal('files.page-too-deep', { line: start + 1, most: DEEPEST / 2 });
  if (state.tokens.length > MOST_TOKENS)
    throw refusal('files.page-too-many-blocks', { line: start + 1, most: MOST_TOKENS / 3 });
  return false;
});

blockRule(
  'page_break',
  /^(?:\\(?:newpage|pagebreak|clearpage|page)(?:\{\})?|(?:<!-{2,3}|\{\{<)\s*\\?(?:page[ -]?break|new[ -]?page)\s*(?:-->|>\}\})|\f)\s*$/i,
  (state, start) => take(state, 'page_break', start, start + 1),
);

// GitHub once needed no space after the marks, and a Mac may type a non-breaking one. One # before a small letter or a
// digit is a tag or a number.
blockRule(
  'tight_heading',
  /^(#{1,6}(?=\u00a0)|#{2,6}(?=[\p{L}\d])|#(?=\p{Lu}\p{Ll}))(.*)/u,
  (state, start, _end, [, marks = '', words = '']) => {
    const map = [start, start + 1];
    Object.assign(state.push('heading_open', `h${marks.length}`, 1), { map });
    Object.assign(state.push('inline', '', 0), { map, content: words.trim().replace(/(?<!#)#+$/, '') });
    state.push('heading_close', `h${marks.length}`, -1);
    state.line = start + 1;
  },
);

const VERBATIM_HTML = /^<(?:!--|(script|style|pre|svg)(?![\w-]))/i;

blockRule('verbatim_html', VERBATIM_HTML, (state, start, end, [, name]) => {
  const closes = (line: number): boolean =>
    lineOf(state, line)
      .toLowerCase()
      .includes(name ? `</${name.toLowerCase()}>` : '-->');
  const last = lineWhere(state, start, end, closes);
  take(state, 'html_block', start, last < end && closes(last) ? last + 1 : last);
});

// GitHub reads on to a blank line. Site generators let Markdown follow a tag at once, and that loses nothing.
blockRule('html', new RegExp(`^</?(?:${[...BLOCK_TAGS].join('|')})(?=[\\s/>]|$)`, 'i'), (state, start, end) => {
  const others = markdown.block.ruler.getRules('paragraph');
  const ends = (line: number): boolean => {
    const text = lineOf(state, line);
    if (text.startsWith('<') && !VERBATIM_HTML.test(text)) return false;
    return state.isEmpty(line) || others.some((rule) => rule(state, line, end, true));
  };
  take(state, 'html_block', start, lineWhere(state, start + 1, end, ends));
});

// The boxes of Docusaurus, VitePress and pandoc.
blockRule('colons', /^:{3,}\s*(?:\{?\.?([a-z][\w-]*)\}?(.*))?$/i, (state, start, _end, [, kind = '', title = '']) =>
  take(
    state,
    kind ? 'box_start' : 'box_end',
    start,
    start + 1,
    `${kind} ${title.trim().replace(/^\[(.*)\]$|^:+$/, '$1')}`,
  ),
);

// Those of MkDocs, which hold what is indented below them.
blockRule(
  'admonition',
  /^(?:!!!|\?\?\?\+?) ([a-z][\w-]*)(?: +"(.*)")?\s*$/,
  (state, start, end, [, kind, title = '']) => {
    take(state, 'box_start', start, start + 1, `${kind} ${title}`);
    state.blkIndent += 4;
    state.level += 1;
    markdown.block.tokenize(
      state,
      start + 1,
      lineWhere(state, start + 1, end, () => false),
    );
    state.level -= 1;
    state.blkIndent -= 4;
    take(state, 'box_end', state.line, state.line);
  },
);

const DASHED_COLUMNS = /^-{3,}(?: +-{3,})+\s*$/;

// A table of another dialect, or a board drawn without a fence, would run together as one paragraph.
markdown.block.ruler.before('hr', 'ruled', (state, start, end) => {
  if (start + 1 >= end || state.isEmpty(start + 1) || indentOf(state, start + 1) < 0) return false;
  const lines = [lineOf(state, start), lineOf(state, start + 1)];
  const ruled =
    lines.every((line) => /^(?:\||\+[-=:]|[┌┏╔╭│┃║├])/.test(line)) || lines.some((line) => DASHED_COLUMNS.test(line));
  if (ruled)
    take(
      state,
      'ruled',
      start,
      lineWhere(state, start, end, (line) => state.isEmpty(line)),
    );
  return ruled;
});

const CODE_OR_COMMENT =
  /^ {0,3}(`{3,}|~{3,})[^`\n]*$.*?(?:^ {0,3}\1|(?![\s\S]))|`[^`\n]{1,500}`|(?<![\d%])%%(?!%)(.*?)%%/gms;

/** Without Obsidian's `%%comments%%`, which may span any blocks. Their lines are left, so that places hold. */
export function withoutComments(text: string): string {
  if (!text.includes('%%')) return text;
  return text.replace(CODE_OR_COMMENT, (whole, _fence, comment) =>
    comment === undefined ? whole : comment.replace(/.+/g, ''),
  );
}

/** `env` gathers the page's link and footnote definitions. */
export function blockTokens(text: string, env: Env): Token[] {
  return markdown.parse(text, env);
}

export function inlineTokens(text: string, env: Env): Token[] {
  const tokens: Token[] = [];
  markdown.inline.parse(text, markdown, env, tokens);
  return tokens;
}

/** Without its backslashes and entities. */
export const { unescapeAll: unescaped } = markdown.utils;
