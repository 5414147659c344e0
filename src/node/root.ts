/** Which files a page may read. A page may be a stranger's, so it has only its own folder, unless the user names another. */
import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { about, mustBe, type Option } from '../options/declare.ts';
import { message } from '../text/message.ts';
import { isFolder } from './files.ts';

/** A page's file, and a folder that it may read besides its own. */
export interface Rooted {
  file: string;
  root?: string;
}

const ALLOWED = message('files.root.allowed');

const root: Option<string> = {
  ...about('files.root'),
  default: '',
  automatic: message('files.root.automatic'),
  allowed: ALLOWED,
  control: { kind: 'text', suggestions: [] },
  format: String,
  parse: (value) => (isFolder(value) ? { value } : mustBe(ALLOWED, value)),
};

export const rootOptions = { root };

function isWithin(folder: string, realPath: string): boolean {
  const way = relative(realpathSync(folder), realPath);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Of a file that exists. Symbolic links are followed first, since one may lead anywhere. */
export function mayRead({ file, root: wider }: Rooted, path: string): boolean {
  const realPath = realpathSync(path);
  return [dirname(file), wider].some((folder) => !!folder && isFolder(folder) && isWithin(folder, realPath));
}
