/** The prose of a page, section by section, and changes to it that leave the game's tables as they are. */
import { type Block, flatten, plainText, type Role, type Section } from '../../../rulebook/page.ts';
import { frontOf } from '../../../rulebook/parse/source.ts';
import { gameTables, type PageText } from '../board/page-text.ts';
import { hasLine } from '../words/table-edits.ts';

/** A race has these written for it, unless its page has them. */
export const WRITTEN_ROLES = ['goal', 'components', 'setup', 'playing', 'winning'] as const;

const MARKED_HEADING = /^(#+ +)(.*?)( *<!--.*-->)? *$/;

export interface SectionWords {
  /** The opening has none. */
  title: string;
  /** As Markdown. */
  prose: string;
}

export interface TextSection extends SectionWords {
  role: Role;
  /** Its prose with no marks. It is empty for a section that prints nothing of its own. */
  gist: string;
  /** Its heading's first line, its body's first line, and the line after its last, counted from 0. */
  from: number;
  body: number;
  to: number;
}

function isInTable(page: PageText, index: number): boolean {
  return gameTables(page).some((table) => hasLine(table, index + 1));
}

function gistOf(page: PageText, blocks: readonly Block[]): string {
  const wordsOf = (block: Block): string => {
    if (block.type === 'table')
      return [block.head, ...block.rows.map(({ cells }) => cells)].flat().map(plainText).join(' ');
    if (block.type === 'image') return block.alt || block.src;
    return 'runs' in block ? plainText(block.runs) : block.type === 'code' ? block.text : '';
  };
  const own = flatten(blocks).filter(({ at }) => !isInTable(page, at.line - 1));
  return own.map(wordsOf).join(' ').trim();
}

/** The line after a heading, which may be underlined. */
function lineAfter({ lines }: PageText, line: number): number {
  return !MARKED_HEADING.test(lines[line - 1] ?? '') && /^ *(=+|-+) *$/.test(lines[line] ?? '') ? line + 1 : line;
}

/** What stands before the first heading comes first. */
export function sectionsOf(page: PageText): TextSection[] {
  const { lines, text, parsed } = page;
  const { intro, sections } = parsed.page;
  const frontEnd = frontOf(text)?.end;
  const titleLine = parsed.frontPassages.title?.[0]?.[0]?.at.line ?? 0;
  const opening = Math.max(frontEnd ? text.slice(0, frontEnd).split('\n').length : 0, lineAfter(page, titleLine));
  const describe = (own: Pick<Section, 'title' | 'role' | 'blocks'>, from: number, body: number, next: number) => {
    const to = (sections[next]?.at.line ?? lines.length + 1) - 1;
    const prose = lines.slice(body, to).filter((_, index) => !isInTable(page, body + index));
    const { title, role, blocks } = own;
    return {
      title,
      role,
      from,
      body,
      to,
      prose: prose.join('\n').replace(/^\n+|\s+$/g, ''),
      gist: gistOf(page, blocks),
    };
  };
  return [
    describe({ title: '', role: 'other', blocks: intro }, opening, opening, 0),
    ...sections.map((each, index) => describe(each, each.at.line - 1, lineAfter(page, each.at.line), index + 1)),
  ];
}

/** The section that a line of the text is in, counted from 1. */
export function sectionAt(page: PageText, line: number): TextSection | undefined {
  return sectionsOf(page).find(({ from, to }) => line > from && line <= to);
}

export const isFinePrint = ({ role }: { role: Role }): boolean => /example|variants|tips|credits/.test(role);

/** A section that the page has yet to be given. It goes before the fine print. */
export function newSection(page: PageText, title: string): TextSection {
  const at = sectionsOf(page).find(isFinePrint)?.from ?? page.lines.length;
  return { title, role: 'other', prose: '', gist: '', from: at, body: at, to: at };
}

function headingOf({ lines }: PageText, section: TextSection, title: string): string[] {
  const written = lines.slice(section.from, section.body);
  if (title === section.title && written.length > 0) return written;
  const [, marks = '## ', , condition = ''] = MARKED_HEADING.exec(written[0] ?? '') ?? [];
  return title.trim() ? [marks + title.trim().replace(/[\\`*_[\]<&#]/g, '\\$&') + condition] : [];
}

/** A section with no prose and no table goes, heading and all. */
export function withSection(page: PageText, section: TextSection, { title, prose }: SectionWords): string {
  const { lines } = page;
  const tables = gameTables(page)
    .filter(({ line }) => line > section.body && line <= section.to)
    .map(({ line, lastLine }) => lines.slice(line - 1, lastLine).join('\n'));
  const body = [prose.trimEnd(), ...tables].filter(Boolean);
  const heading = body.length > 0 ? headingOf(page, section, title).join('\n') : '';
  const [above, below] = [lines.slice(0, section.from).join('\n'), lines.slice(section.to).join('\n')];
  return `${[above.trimEnd(), heading, ...body, below.trimEnd()].filter(Boolean).join('\n\n')}\n`;
}

export function withoutSection(page: PageText, section: TextSection): string {
  return withSection(page, section, { title: section.title, prose: '' });
}
