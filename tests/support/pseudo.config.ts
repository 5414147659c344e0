/** Builds the site with the pseudo-language in place of the English catalogue, so that no real build holds it. */
import { mergeConfig } from 'astro/config';
import site from '../../astro.config.mjs';
import { pseudoFile } from './words.ts';

const pseudoCatalogue = {
  name: 'pseudo-catalogue',
  enforce: 'pre',
  transform: (code, id) =>
    /\/catalogue\/en\/[\w-]+\.json$/.test(id) ? JSON.stringify(pseudoFile(JSON.parse(code))) : null,
};

export default mergeConfig(site, { vite: { plugins: [pseudoCatalogue] } });
