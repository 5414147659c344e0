/** What "Make it your own" opens in the workshop. */
import { readFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { packageFile } from '../../node/package.ts';
import { withoutOwnProse } from '../workshop/starters.ts';
import type { SitePage } from './pages.ts';

/** A shelf game as a page to change. Only our own have one, since a designer's file may hold comments that are private. */
export function copyOf({ file, design }: Pick<SitePage, 'file' | 'design'>): string | undefined {
  if (!design?.declaration || !resolve(file).startsWith(packageFile('content') + sep)) return undefined;
  return withoutOwnProse(readFileSync(file, 'utf8'));
}
