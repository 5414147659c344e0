import { existsSync } from 'node:fs';
import { basename, dirname, extname, resolve, sep } from 'node:path';
import { isPageFile, linkedFile, type PageFile, pageId } from '../../node/pages.ts';
import { message, worded } from '../../text/message.ts';

/** What a page points to beside itself. */
export interface Attachments {
  /** The files to publish, from their name on the site to their path on disk. */
  files: Record<string, string>;
  /** For each address that leads somewhere on the site, its path from the site's top. */
  paths: [address: string, path: string][];
}

/** Kinds of file that a browser never runs, as it would HTML or SVG. */
const INERT = /\.(pdf|png|jpe?g|txt|csv|zip)$/i;

export function attachmentsOf({ file, id, references }: PageFile): Attachments & { warnings: string[] } {
  const names = new Map<string, string>();
  const warnings: string[] = [];
  const folder = dirname(resolve(file)) + sep;

  function published(source: string): string {
    const ending = INERT.test(source) ? extname(source).toLowerCase() : '.png';
    const stem = pageId(source).replace(/[^\w-]/g, '');
    const name = names.get(source) ?? `${names.size + 1}-${stem}${ending}`;
    names.set(source, name);
    return `games/${id}/files/${name}`;
  }

  const paths = references.flatMap(({ kind, target, at }): Attachments['paths'] => {
    const source = linkedFile(file, target);
    if (kind === 'image') return [[target, published(source)]];
    if (/^(#|[a-z]+:)/i.test(target)) return [];
    if (target.startsWith('/')) return [[target, target.slice(1)]];
    if (target.startsWith('?') || !existsSync(source) || !extname(source)) return [[target, `games/${id}/${target}`]];
    const anchor = /#.*/.exec(target)?.[0] ?? '';
    if (isPageFile(source) && source === folder + basename(source)) {
      return [[target, `games/${pageId(source)}/${anchor}`]];
    }
    if (INERT.test(source) && source.startsWith(folder)) return [[target, published(source) + anchor]];
    warnings.push(`${file}:${at.line}:${at.column}: warning: ${worded(message('link-not-published', { target }))}`);
    return [];
  });
  return { files: Object.fromEntries([...names].map(([source, name]) => [name, source])), paths, warnings };
}
