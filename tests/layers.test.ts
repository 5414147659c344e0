import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../src/games/index.ts';

/** From the bottom up. A folder may import from its own and from lower rows, not from those beside it. */
const LAYERS = [
  ['text'],
  ['options'],
  ['drawing'],
  ['render', 'print', 'engine'],
  ['track', 'records'],
  ['playtest'],
  ['rulebook'],
  ['games'],
  ['kit'],
  ['node'],
  ['cli', 'library.ts', 'site'],
];
const SITE = ['pages', 'content.config.ts'];

const layerOf = (path) => (SITE.includes(path.split('/')[0]) ? 'site' : path.split('/')[0]);
const heightOf = (layer) => LAYERS.findIndex((row) => row.includes(layer));
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];

function faultsIn(path, source) {
  const code = source.replace(/\/\*.*?\*\/|(?<=^|\s)\/\/.*?$/gms, '');
  const layer = layerOf(path);
  const pure = heightOf(layer) < heightOf('node');
  const faults = heightOf(layer) < 0 ? ['is in no layer'] : [];
  for (const [, name] of code.matchAll(/(?:from |import ?\(?|new URL\()'([^']+)'/g)) {
    if (pure && name.startsWith('node:')) faults.push(`imports ${name}`);
    const target = posix.join(posix.dirname(path), name);
    if (!name.startsWith('.') || target.startsWith('..')) continue;
    if (layerOf(target) !== layer && heightOf(layerOf(target)) >= heightOf(layer))
      faults.push(`imports upward: ${target}`);
    if (gameOf(target) && gameOf(target) !== gameOf(path) && path !== 'games/registry.ts')
      faults.push(`reaches into ${target}`);
  }
  if (pure && /\b(process\.\w|window\.\w|document\.(query|create|get|body))/.test(code))
    faults.push('touches the process or the DOM');
  if (layer !== 'games')
    faults.push(...games.filter(({ id }) => new RegExp(`['"/ ]${id}['"/ ]`).test(code)).map(({ id }) => `names ${id}`));
  return faults.map((fault) => `${path} ${fault}`);
}

test('each layer imports only from below, and only src/games/ knows a single game', () => {
  const root = new URL('../src/', import.meta.url);
  const paths = readdirSync(root, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const sources = paths.filter((path) => /(?<!\.test|\.d)\.(tsx?|astro)$/.test(path));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.flatMap((path) => faultsIn(path, readFileSync(new URL(encodeURI(path), root), 'utf8')))).toEqual([]);
});

test.each([
  ['drawing/a.ts', "import { x } from '../print/part.ts';", 'imports upward'],
  ['print/a.ts', "const x = await import('../render/pdf.ts');", 'imports upward'],
  ['cli/a.ts', "import { x } from '../games/footsteps/rules.ts';", 'reaches into'],
  ['games/axe-man/a.ts', "import { x } from '../footsteps/rules.ts';", 'reaches into'],
  ['pages/a.astro', "if (game.id === 'axe-man') {}", 'names axe-man'],
  ['kit/a.ts', "import { readFileSync } from 'node:fs';", 'imports node:fs'],
  ['engine/a.ts', 'process.exit(1);', 'touches the process'],
])('%s with %s is caught', (path, source, fault) => expect(faultsIn(path, source).join()).toContain(fault));
