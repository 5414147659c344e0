import { expect, test } from 'vitest';
import { addressOf } from './address.ts';

test.each([
  [{}, { base: '/' }],
  [{ BASE_PATH: 'kits' }, { base: '/kits/' }],
  [{ SITE_URL: ' https://Example.org/a/kits ' }, { site: 'https://example.org', base: '/a/kits/' }],
  [
    { SITE_URL: 'https://example.org/kits/', BASE_PATH: '/kits' },
    { site: 'https://example.org', base: '/kits/' },
  ],
])('%j places the site', (settings, address) => {
  expect(addressOf(settings)).toEqual(address);
});

test.each([
  [{ SITE_URL: 'example.org' }, /SITE_URL must be a whole address/],
  [{ BASE_PATH: 'https://example.org/kits' }, /goes in SITE_URL/],
  [{ BASE_PATH: '../kits' }, /BASE_PATH must be a path/],
  [{ SITE_URL: 'https://example.org/a/', BASE_PATH: '/b/' }, /set SITE_URL alone/],
])('%j is refused', (settings, message) => {
  expect(() => addressOf(settings)).toThrow(message);
});
