/** Messages on a path of spaces that does not fit its paper. */
import type { Catalogue } from '../message.ts';

export const TRACK = {
  'spaces-do-not-fit': ({ space, shrinkable }: { space: number; shrinkable: boolean }) =>
    `This paper has too little room for a board with ${space} mm spaces: choose ${shrinkable ? 'smaller spaces, larger paper' : 'larger paper'} or a narrower margin.`,
} satisfies Catalogue;
