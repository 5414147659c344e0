import { defineCollection } from 'astro:content';
import { pagesLoader } from './site/content/loader.ts';

export const collections = { pages: defineCollection({ loader: pagesLoader() }) };
