/** Publishes Twemoji's files with the site, so that a page fetches those that it uses from nowhere else. */
import { cpSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import sirv from 'sirv';
import { emojiFolder } from '../../node/picture-tools.ts';
import { EMOJI_PATH } from './addresses.ts';

export function emojiFiles(): AstroIntegration {
  return {
    name: 'emoji',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(`/${EMOJI_PATH}`, sirv(emojiFolder(), { dev: true }));
      },
      'astro:build:done': ({ dir }) => {
        const folder = emojiFolder();
        cpSync(folder, new URL(EMOJI_PATH, dir), {
          recursive: true,
          filter: (path) => path === folder || path.endsWith('.svg'),
        });
      },
    },
  };
}
