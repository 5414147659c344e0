import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { english } from '../../../tests/support/words.ts';
import { SayContext } from '../use-say.ts';
import { Blocks } from './Blocks.tsx';

const at = { line: 1, column: 1 };
const html = (block) => render(h(SayContext.Provider, { value: english }, h(Blocks, { blocks: [{ at, ...block }] })));
const linkTo = (href) => html({ type: 'paragraph', runs: [{ text: '<b>go', at, href, bold: true }] });

test.each(['javascript:alert(1)', ' https://a.example', 'data:text/html,x', '//a.example', 'other.md'])(
  'a link to %j that the page does not list is only text',
  (href) => expect(linkTo(href)).toBe('<p><strong>&lt;b>go</strong></p>'),
);

test.each(['https://a.example/', 'mailto:a@a.example', '#winning'])('a link to %j is kept', (href) =>
  expect(linkTo(href)).toContain(`<a href="${href}"><strong>`),
);

test('a picture that the page does not list is its description, and is not fetched', () => {
  const shown = html({ type: 'image', src: 'https://a.example/pond.png', alt: 'The pond' });
  expect(shown).toContain('The pond');
  expect(shown).not.toContain('a.example');
});
