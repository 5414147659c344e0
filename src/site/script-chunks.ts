/**
 * How the build gathers modules into scripts. Rollup would make one for each set of pages and workers that shares a
 * module: some forty for a studio, most of them tiny, and each costs a phone a round trip.
 */
import type { Plugin, Rollup } from 'vite';
import { wordChunk } from './word-chunks.ts';

/** By the ends of their paths. The pages that run only these must not be sent a large script. */
const LIGHT = ['offline/register.ts', 'rules/assist.ts', 'shell/paper.ts', 'shell/language.ts', 'home/filters.ts'];
const STUDIO = ['studio/Studio.tsx', 'shell/island.tsx'];
const WORKSHOP = ['workshop/Workshop.tsx', 'workshop/Editor.tsx', 'shell/island.tsx'];
const ISLANDS = ['studio/Studio.tsx', 'workshop/Workshop.tsx', 'rules/LinkedRules.tsx'];
const GAME_WORKER = ['workers/game-worker.ts'];
const PDF_WORKER = ['workers/pdf-worker.ts'];
const ANY_WORKER = ['-worker.ts', 'games/index.ts'];

/** A module goes in the first script that all its users import it for. Rollup places the rest. */
const SCRIPTS: readonly { name: string | undefined; users: string[][] }[] = [
  { name: undefined, users: [LIGHT] },
  // Before the form, which a worker must never import.
  { name: 'core', users: [ISLANDS, ANY_WORKER] },
  { name: 'form', users: [STUDIO, WORKSHOP] },
  { name: 'kit', users: [GAME_WORKER, PDF_WORKER] },
];

/** These modules and all that they import, but for what they fetch on demand. */
function importedBy(ends: readonly string[], { getModuleIds, getModuleInfo }: Rollup.ManualChunkMeta): Set<string> {
  // The ids that begin with a NUL are plugins' own, such as the one that stands for a worker's address.
  const found = new Set(
    [...getModuleIds()].filter((id) => !id.startsWith('\0') && ends.some((end) => id.endsWith(end))),
  );
  for (const id of found) for (const each of getModuleInfo(id)?.importedIds ?? []) found.add(each);
  return found;
}

export function scriptChunks(): Plugin {
  let scripts: { name: string | undefined; sets: Set<string>[] }[] | undefined;

  function manualChunks(id: string, graph: Rollup.ManualChunkMeta): string | undefined {
    // Astro gathers the styles.
    if (id.endsWith('.css')) return undefined;
    scripts ??= SCRIPTS.map(({ name, users }) => ({ name, sets: users.map((ends) => importedBy(ends, graph)) }));
    return wordChunk(id) ?? scripts.find(({ sets }) => sets.every((each) => each.has(id)))?.name;
  }

  // Of the scripts that Rollup places, the smallest are joined to others.
  const output = { manualChunks, onlyExplicitManualChunks: true, experimentalMinChunkSize: 6000 };
  return {
    name: 'script-chunks',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    config: () => ({ build: { rollupOptions: { output } } }),
  };
}
