/** A copy of the project with the pseudo-language added, as a translator would add one: by folders, and with no code. */
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { PSEUDO_LANGUAGE, pseudoFile } from './words.ts';

const read = (file: string) => readFileSync(file, 'utf8');

export function copyWithPseudoLanguage(copy: string) {
  for (const path of [
    'src',
    'content',
    'public',
    'scripts',
    'package.json',
    'tsconfig.json',
    'astro.config.mjs',
    'LICENSE',
    'NOTICE.md',
  ])
    cpSync(path, `${copy}/${path}`, { recursive: true });
  // Package by package, so that the copy has caches of its own.
  mkdirSync(`${copy}/node_modules`);
  for (const name of readdirSync('node_modules').filter((each) => !each.startsWith('.')))
    symlinkSync(resolve('node_modules', name), `${copy}/node_modules/${name}`, 'junction');

  function translate(from: string, to: string, change: (text: string) => string) {
    mkdirSync(`${copy}/${to}`, { recursive: true });
    for (const name of readdirSync(from)) writeFileSync(`${copy}/${to}/${name}`, change(read(`${from}/${name}`)));
  }
  translate('src/text/catalogue/en', `src/text/catalogue/${PSEUDO_LANGUAGE}`, (text) =>
    JSON.stringify(pseudoFile(JSON.parse(text))),
  );
  // The pages keep their own words, and name the language for ours.
  for (const folder of ['games', 'starters'])
    translate(`content/${folder}`, `content/${PSEUDO_LANGUAGE}/${folder}`, (text) =>
      text.replace('---\n', `---\nlanguage: ${PSEUDO_LANGUAGE}\n`),
    );
  const vocabulary = JSON.parse(read('src/text/vocabulary.json'));
  writeFileSync(
    `${copy}/src/text/vocabulary.json`,
    JSON.stringify({ ...vocabulary, [PSEUDO_LANGUAGE]: vocabulary.en }),
  );
}
