import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePdf } from '../lib/library.js';
import { scratchFolder } from './support/cli.ts';
import { pageTexts } from './support/pdf.ts';
import { runs } from './support/seed.ts';

// Each ¤ becomes a word of its own, which must reach the paper unless a warning names its line.
const INLINE = [
  ...[
    '¤',
    '¤ ¤',
    '**¤**',
    '*¤*',
    '__¤__',
    '`¤`',
    '~~¤~~',
    '¤~¤ ¤~¤',
    '==¤==',
    '¤\u00ad¤',
    '♠¤🎲',
    '\\*¤\\*',
    '&amp;¤',
    ':game_die: ¤',
  ],
  ...[
    '[¤](#goal)',
    '[¤](https://example.org/¤ "¤")',
    '<https://example.org/¤>',
    'https://example.org/¤',
    '[¤][¤]',
    '[¤](javascript:¤)',
  ],
  ...[
    '[[¤]]',
    '[[Goal|¤]]',
    '![[¤]]',
    '![¤](gone.png)',
    '![¤](https://example.org/a.png "¤")',
    '¤[^n]',
    '^[¤]',
    '¤{: .wide}',
    '{{ ¤ }}',
    '$$¤$$',
  ],
  ...[
    '<b>¤</b>',
    '<i>¤',
    '¤</i>',
    '<sup>¤</sup>',
    '<¤>',
    '<¤ ¤>',
    '<a ¤>',
    '<span class="a">¤</span>',
    '¤<br>¤',
    '<img src="gone.png" alt="¤">',
    '<script>¤</script>',
  ],
  ...['*', '_', '**', '[', ']', '|', '<', '>', '\\', '`', '~', '#', ':', '\ue000'],
];
const BLOCKS = [
  ...[
    '§',
    '§\n§',
    '# §',
    '## §',
    '### §',
    '###### §',
    '##¤',
    '§\n===',
    '§\n---',
    '---',
    '\\newpage',
    '## ¤ {#id}',
    '    §',
  ],
  ...['- §\n- §\n  - §', '1. §\n\n   §\n3. §', '- [ ] §', '> §\n§', '> [!tip] §\n> §', '> [!¤]\n> §', '> > ## §'],
  ...[
    '| § | § |\n|-|-|\n| § | § |\n| § |',
    '| § |\n|-|\n| § | § |',
    '| § | § |\n|-|\n| § |',
    '+---+\n| § |\n+---+',
    '§\n---- ----\n§',
  ],
  ...[
    '```\n§\n```',
    '```text ¤\n§',
    '```variants\n¤: ¤\n```',
    '```example ¤\n§\n=> ¤\n```',
    '[^n]: §',
    '[^other]: §\n\n    §',
    '[¤]: ¤',
  ],
  ...[
    ':::note ¤\n§\n:::',
    ':::',
    '!!! tip "¤"\n    §',
    '<p align="center">§</p>',
    '<div>\n§',
    '</div>',
    '<h2>§</h2>',
    '<style>¤</style>',
    '<pre>§</pre>',
  ],
  ...[
    '<details><summary>§</summary>\n\n§\n\n</details>',
    '<ul>§<li>§<li>§</ul>',
    '<table>§<tr><th>§<td>§<tr>§<td colspan=2>§</table>',
    '<table><tr><td>',
    '<dl><dt>§<dd>§</dl>',
  ],
];
const FRONT = [
  'title: ¤ ¤',
  'title: &¤ ¤',
  'title: ¤: ¤',
  'summary: !¤ ¤',
  'summary: ¤ #¤',
  'summary: *¤*',
  'designer: [¤, ¤]',
  'year: ¤',
  'age: ¤',
  'tags: [¤]',
  'players: 2 ¤',
  '¤',
];

const some = (choices, maxLength) => fc.array(fc.constantFrom(...choices), { minLength: 1, maxLength, size: 'max' });
const block = fc
  .tuple(
    fc.constantFrom(...BLOCKS),
    fc.array(some(INLINE, 3), { minLength: 6, maxLength: 6 }),
    fc.constantFrom('\n\n', '\n\n', '\n'),
  )
  .map(
    ([shape, phrases, end]) =>
      shape.split('§').reduce((text, next, index) => text + phrases[index - 1].join(' ') + next) + end,
  );
const page = fc
  .tuple(fc.option(some(FRONT, 4), { freq: 2 }), fc.array(block, { minLength: 1, maxLength: 14, size: 'max' }))
  .map(([front, blocks]) => (front ? `---\n${front.join('\n')}\n---\n` : '') + blocks.join(''))
  .map((text) => text.split('¤').reduce((done, next, index) => `${done}q${index}z${next}`));

test('every word of a page reaches the paper, or a warning names its line', async () => {
  const file = join(scratchFolder(), 'page.md');
  const property = fc.asyncProperty(page, async (text) => {
    writeFileSync(file, text);
    const { bytes, warnings } = await makePdf(file, { paper: 'a3' });
    const printed = (await pageTexts(bytes)).flat().join('').replace(/\s/g, '').toLowerCase();
    const named = warnings.flatMap((warning) => Number(/\bline (\d+)/i.exec(warning)?.[1]));
    const lost = text
      .split('\n')
      .flatMap((line, index) => (named.includes(index + 1) ? [] : (line.match(/q\d+z/g) ?? [])))
      .filter((word) => !printed.includes(word));
    expect(lost).toEqual([]);
  });
  await fc.assert(property, runs(40));
});
