/** Rules pasted from a letter or a word processor, as Markdown. As they stand, their lines would all run together. */

/** A heading, a fence, a rule or a table shows that the writer knows the marks. */
const MARKDOWN = /^\s*(#{1,6}\s|---|===|\+\+\+|```|\|)/m;
const BULLET = /^(\s*)[•◦▪●‣·–—]\s*/;
const ITEM = /^\s*([-*+]|\d+[.)])\s/;
const ENDS_SENTENCE = /[.!?:…]["”’)]?$/;
const CARRIES_ON = /^\s*\p{Ll}/u;
/** Up to six words. One with a number in it, such as "For 2 to 4 players", is more often a fact. */
const HEADING = /^\p{Lu}[\p{L}’'&-]*( [\p{L}’'&-]+){0,5}[:?]?$/u;
/** A short first line that does not break off in mid-sentence. */
const TITLE = /^(?!.* (a|and|in|of|the|to|with)$).{0,49}[^.,:]$/;

/** No word is changed, so a wrong guess is easy to see and to mend. */
export function markedUp(pasted: string): string {
  if (MARKDOWN.test(pasted)) return pasted;
  const lines = pasted
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd().replace(BULLET, '$1- '));
  let text = '';
  let afterHeading = false;
  for (const [index, line] of lines.entries()) {
    if (!line) continue;
    const [above = '', below = ''] = [lines[index - 1], lines[index + 1]];
    const isItem = ITEM.test(line);
    const mayBegin: boolean = !CARRIES_ON.test(line) && (ENDS_SENTENCE.test(above) || ITEM.test(above));
    const begins: boolean = !above || afterHeading || (isItem ? !ITEM.test(above) : mayBegin);
    const heads: boolean = begins && !isItem && index < lines.length - 1 && !CARRIES_ON.test(below);
    afterHeading = heads && (index === 0 ? TITLE : HEADING).test(line);
    const mark = index === 0 ? '# ' : '## ';
    text += (begins ? '\n\n' : '\n') + (afterHeading ? mark + line.replace(/:$/, '') : line);
  }
  return `${text.trimStart()}\n`;
}
