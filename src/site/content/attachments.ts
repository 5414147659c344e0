/** The files that a page points to beside itself, and the form in which the site publishes them. */

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, extname, resolve, sep } from 'node:path';
import { resampledFormat, whole } from '../../drawing/pictures.ts';
import { isPageFile, linkedFile, type PageFile, pageId } from '../../node/pages.ts';
import { pictureTools } from '../../node/picture-tools.ts';
import { pagePictures } from '../../node/pictures.ts';
import { mayRead } from '../../node/root.ts';
import { inEnglish } from '../../node/words.ts';
import { isRemote, nameOf } from '../../rulebook/addresses.ts';
import type { Picture } from '../../rulebook/page.ts';
import type { Reference } from '../../rulebook/parse/source.ts';
import { decodePicture } from '../../rulebook/pictures/decode.ts';
import { Refusal } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import type { Addressed } from '../pictures/addresses.ts';

type Attachment = Pick<Reference, 'kind' | 'target'>;

export interface Attachments {
  /** The folder that the page may read besides its own. */
  root?: string;
  /** The files to publish, by their names on the site. */
  files: Record<string, Attachment>;
  /** For each address that leads somewhere on the site, its path from the site's top. */
  paths: Addressed[];
}

type Owner = Pick<PageFile, 'file' | 'root' | 'page'>;

/** Kinds of file that a browser never runs, as it would HTML or SVG. */
const INERT = /\.(pdf|txt|csv|zip)$/i;
/** In pixels: the length of A4 at 300 dpi. */
const WIDEST_PICTURE = 3508;
const PICTURE = /\.(png|jpe?g|gif|webp|svg)$/i;

/** A picture that is linked to is published as one that is shown is. */
async function pictureOf(owner: Owner, { kind, target }: Attachment): Promise<Picture | undefined> {
  if (kind === 'image') {
    const picture = (await pagePictures(owner)).get(target);
    return picture && 'source' in picture ? picture : undefined;
  }
  const source = linkedFile(owner.file, target);
  if (!PICTURE.test(source)) return undefined;
  return decodePicture(await readFile(source), target, pictureTools).catch((error) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/** A picture is written afresh, upright and with no metadata, which may say where a photo was taken. */
export async function publishedBytes(owner: Owner, attachment: Attachment): Promise<Uint8Array> {
  const picture = await pictureOf(owner, attachment);
  if (!picture) return readFile(linkedFile(owner.file, attachment.target));
  return pictureTools.resample(picture, whole(picture, WIDEST_PICTURE));
}

export async function attachmentsOf(page: PageFile): Promise<Attachments & { warnings: string[] }> {
  const { file, root, id } = page;
  const found: Attachments & { warnings: string[] } = { root, files: {}, paths: [], warnings: [] };
  const folder = dirname(resolve(file)) + sep;

  function publish({ kind, target }: Reference, ending: string): string {
    const stem = pageId(linkedFile(file, nameOf(target))).replace(/[^\w-]/g, '');
    const name = `${Object.keys(found.files).length + 1}-${stem}${ending}`;
    found.files[name] = { kind, target };
    return `games/${id}/files/${name}`;
  }

  async function pathOf(reference: Reference): Promise<[path: string, picture?: Addressed[2]] | undefined> {
    const { kind, target, at, wiki } = reference;
    const source = linkedFile(file, target);
    const isOwn = existsSync(source) && mayRead(page, source);
    const anchor = /#.*/.exec(target)?.[0] ?? '';
    if (kind === 'link') {
      if (target.startsWith('#') || isRemote(target) || (wiki && !existsSync(source))) return undefined;
      if (target.startsWith('/')) return [target.slice(1)];
      if (target.startsWith('?') || !existsSync(source) || !extname(source)) return [`games/${id}/${target}`];
      if (isPageFile(source) && source === folder + basename(source)) return [`games/${pageId(source)}/${anchor}`];
      if (INERT.test(source) && isOwn) return [publish(reference, extname(source).toLowerCase()) + anchor];
    }
    const picture = kind === 'image' || isOwn ? await pictureOf(page, reference) : undefined;
    if (picture) {
      const { id, width, height } = picture;
      const format = resampledFormat(picture);
      const ending = format === 'png' ? '.png' : /\.jpeg$/i.test(source) ? '.jpeg' : '.jpg';
      return [publish(reference, ending), { id, format, width, height, dots: whole(picture, WIDEST_PICTURE).width }];
    }
    if (kind === 'link')
      found.warnings.push(
        `${file}:${at.line}:${at.column}: warning: ${inEnglish('files.link-not-published', { target: quoted(target) })}`,
      );
    return undefined;
  }

  const listed = new Set<string>();
  for (const reference of page.references) {
    const path = listed.has(reference.target) ? undefined : await pathOf(reference);
    if (!path) continue;
    listed.add(reference.target);
    found.paths.push([reference.target, ...path]);
  }
  return found;
}
