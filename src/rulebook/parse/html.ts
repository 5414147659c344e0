/** The HTML in a page, cut into tags and text. It is only ever read for what it says. */
import { Tokenizer } from 'htmlparser2';

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

export const BLOCK_TAGS = names(`address article aside blockquote body caption center col colgroup dd details div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html legend li main nav ol p pre section summary table
  tbody td tfoot th thead tr ul`);
export const INLINE_TAGS =
  names(`a abbr b big br button cite code del dfn em font i img input ins kbd label mark nobr option
  picture q s samp select small source span strike strong sub sup time tt u var wbr`);
export const VOID_TAGS = names('br col hr img input source wbr');
/** What these hold is for a program, and not for a reader. */
export const PROGRAM_TAGS = names('script style svg');

/** Each stands in the HTML from `start` up to `end`. */
export type HtmlToken = { start: number; end: number } & (
  | { kind: 'open'; name: string; attributes: Record<string, string>; closed: boolean }
  | { kind: 'close'; name: string }
  | { kind: 'comment' | 'text' }
);

/** Every character is in one token: whatever is not a whole tag or comment is text. Entities are left as they are. */
export function htmlTokens(html: string): HtmlToken[] {
  const tokens: HtmlToken[] = [];
  let name = '';
  let start = 0;
  let attributes: Record<string, string> = {};
  let attribute = '';

  function textUpTo(end: number): void {
    const from = tokens.at(-1)?.end ?? 0;
    if (end > from) tokens.push({ kind: 'text', start: from, end });
  }
  function add(token: HtmlToken): void {
    textUpTo(token.start);
    tokens.push(token);
  }
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(from, to) {
        [name, start, attributes] = [html.slice(from, to).toLowerCase(), from - 1, {}];
      },
      onattribname(from, to) {
        attribute = html.slice(from, to).toLowerCase();
        attributes[attribute] = '';
      },
      onattribdata(from, to) {
        attributes[attribute] += html.slice(from, to);
      },
      onopentagend: (at) => add({ kind: 'open', name, attributes, closed: false, start, end: at + 1 }),
      onselfclosingtag: (at) => add({ kind: 'open', name, attributes, closed: true, start, end: at + 1 }),
      onclosetag(from, to) {
        if (/^\s{0,20}>/.test(html.slice(to, to + 21))) {
          add({
            kind: 'close',
            name: html.slice(from, to).toLowerCase(),
            start: html.lastIndexOf('<', from),
            end: html.indexOf('>', to) + 1,
          });
        }
      },
      oncomment(from, to) {
        if (html.startsWith('<!--', from - 4) && html[to] === '>')
          add({ kind: 'comment', start: from - 4, end: to + 1 });
      },
      onend: () => textUpTo(html.length),
      onattribend: ignore,
      onattribentity: ignore,
      oncdata: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      ontext: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return tokens;
}
