/** The shape of the source: its layers, its games' folders and its vocabulary. */
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../src/games/index.ts';

/** From the bottom up. A folder may import from its own and from lower rows, not from those beside it. */
const LAYERS = [
  ['text'],
  ['options'],
  ['drawing'],
  ['layout'],
  ['render', 'print', 'engine'],
  ['components'],
  ['track', 'records'],
  ['playtest'],
  ['rulebook'],
  ['games'],
  ['kit'],
  ['node'],
  ['cli', 'library.ts', 'site'],
];
const SITE = ['pages', 'content.config.ts'];
/** It builds elements in whatever document svg.js has been given. */
const SVG_RENDERER = 'render/svg.ts';

const ROOT = new URL('../src/', import.meta.url);
const SOURCES = readdirSync(ROOT, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.test|\.d)\.(tsx?|astro)$/.test(path))
  .map((path) => [path, readFileSync(new URL(encodeURI(path), ROOT), 'utf8')]);
/** The only shared files that may import from a game's folder. */
const GAME_LISTS = ['games/registry.ts', 'games/declared.ts', 'games/declared-design.ts'];
/** The workshop's Design pane edits the format of one kind of game, and may import from its folder. */
const editedIn = (path) => (path.startsWith('site/workshop/board/') ? 'race' : undefined);

const layerOf = (path) => (SITE.includes(path.split('/')[0]) ? 'site' : path.split('/')[0]);
const heightOf = (layer) => LAYERS.findIndex((row) => row.includes(layer));
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];
/** Any race may have a chaser, so these know of a game that everyone loses. */
const isOfChases = (path) => gameOf(path) === 'race' || path === 'playtest/catches.ts';
const namesOf = ({ id, aliases, title, loss }, path) => [
  id,
  ...aliases,
  title,
  ...(loss && !isOfChases(path) ? [loss.code, loss.claim] : []),
];

function faultsIn(path, source) {
  const code = source.replace(/\/\*.*?\*\/|(?<=^|\s)\/\/.*?$/gms, '');
  const layer = layerOf(path);
  const pure = heightOf(layer) < heightOf('node');
  const faults = heightOf(layer) < 0 ? ['is in no layer'] : [];
  for (const [, name] of code.matchAll(/(?:from |import ?\(?|new URL\()'([^']+)'/g)) {
    if (pure && /^(node:|preact|@preact|@svgdotjs)/.test(name) && path !== SVG_RENDERER) faults.push(`imports ${name}`);
    const target = posix.join(posix.dirname(path), name);
    if (!name.startsWith('.') || target.startsWith('..')) continue;
    if (layerOf(target) !== layer && heightOf(layerOf(target)) >= heightOf(layer))
      faults.push(`imports upward: ${target}`);
    if (gameOf(target) && gameOf(target) !== (gameOf(path) ?? editedIn(path)) && !GAME_LISTS.includes(path))
      faults.push(`reaches into ${target}`);
  }
  if (pure && /\b(process\.\w|window\.\w|document\.(query|create|get|body))/.test(code))
    faults.push('touches the process or the DOM');
  if (path !== 'games/registry.ts') {
    const others = games.filter(({ id }) => id !== gameOf(path)).flatMap((game) => namesOf(game, path));
    const named = others.filter((name) => code.toLowerCase().includes(name.toLowerCase()));
    faults.push(...named.map((name) => `names ${name}`));
  }
  return faults.map((fault) => `${path} ${fault}`);
}

test('each layer imports only from below, and only a game’s own folder names it or its outcome', () => {
  expect(SOURCES.length).toBeGreaterThan(100);
  expect(SOURCES.flatMap(([path, source]) => faultsIn(path, source))).toEqual([]);
});

test.each([
  ['drawing/a.ts', "import { x } from '../print/part.ts';", 'imports upward'],
  ['print/a.ts', "const x = await import('../render/pdf.ts');", 'imports upward'],
  ['cli/a.ts', "import { x } from '../games/footsteps/view.ts';", 'reaches into'],
  ['games/axe-man/a.ts', "import { x } from '../footsteps/view.ts';", 'reaches into'],
  ['pages/a.astro', "if (game.id === 'axe-man') {}", 'names axe-man'],
  ['cli/a.ts', "const example = 'kitpress check content/games/footsteps.md';", 'names footsteps'],
  ['engine/a.ts', "type Result = 'draw' | 'all-caught';", 'names all-caught'],
  ['games/a.ts', "const result = 'Everyone is caught';", 'names Everyone is caught'],
  ['kit/a.ts', "import { readFileSync } from 'node:fs';", 'imports node:fs'],
  ['render/a.ts', "import { SVG } from '@svgdotjs/svg.js';", 'imports @svgdotjs'],
  ['engine/a.ts', 'process.exit(1);', 'touches the process'],
])('%s with %s is caught', (path, source, fault) => expect(faultsIn(path, source).join()).toContain(fault));

test.each([...games, { id: 'race' }])('$id has the folders and files that every game has, and no others', ({ id }) => {
  const names = readdirSync(new URL(`games/${id}/`, ROOT)).filter((name) => !name.includes('.test.'));
  const needed = ['diagrams', 'engine', 'facts.ts', 'index.ts', 'options.ts', 'parts'];
  expect(
    names.filter((name) => !['art', 'page.ts', 'topics.d.ts', 'view.ts', 'words.ts'].includes(name)).sort(),
  ).toEqual(needed);
});

test('an exported type’s name has one meaning', () => {
  const declared = SOURCES.flatMap(([path, source]) =>
    [...source.matchAll(/^export (?:type|interface) (\w+)/gm)].map(([, name]) => ({ name, path })),
  ).filter(({ name, path }) => !(gameOf(path) && ['Options', 'RuleOptions', 'State'].includes(name)));
  expect(declared.filter(({ name }) => declared.filter((other) => other.name === name).length > 1)).toEqual([]);
});
