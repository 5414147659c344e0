/** The print page, as its tests use it. */
import { SPACING_MS } from '../../src/site/studio/stored.ts';
import { download, visit } from '../support/browser.ts';

/** Waits until the preview, the sheet count and the playtest have all caught up with the controls. */
export async function settled(page) {
  await page.waitForFunction(
    () => !document.querySelector('[aria-busy="true"], #first-preview') && document.querySelector('.art svg'),
  );
  return page;
}

export async function studio(id, query = '', options = {}) {
  return settled(await visit(`games/${id}/print/${query}`, { locale: 'en-GB', ...options }));
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const box = (page, name) => page.getByRole('textbox', { name, exact: true });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const keepBalanced = (page) => page.getByRole('switch', { name: 'Keep it balanced' });
export const players = (page, name) => page.getByRole('group', { name: 'Players' }).getByRole('radio', { name });
export const isHeld = async (page) => (await button(page, 'Download PDF').getAttribute('aria-disabled')) === 'true';
export const drawnTexts = (page) => page.locator('.art text').allTextContents();
export const problemAt = (page, key) => page.locator(`[data-key="${key}"]`).getByRole('alert').textContent();

/** From the address, which lags behind typing. The page's own timer was set earlier, for no longer than this one. */
export function settingsOf(page) {
  return page.evaluate(async (delay) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    return Object.fromEntries(new URLSearchParams(location.search));
  }, SPACING_MS);
}

export async function unfold(page) {
  const shut = page.locator('details:not([open]) > summary:visible');
  while ((await shut.count()) > 0) await shut.first().click();
}

/** From the fold that it is tucked away in. */
export async function downloadSvg(page) {
  if (!(await button(page, 'Download SVG').isVisible())) await page.getByText('For a drawing program').click();
  return download(button(page, 'Download SVG'));
}

/** On a rules page, a link from under "More ways to print". */
export async function moreWays(page, name) {
  const fold = page.locator('.more-ways');
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click();
  return fold.getByRole('link', { name });
}
