/** The Design pane, as its tests use it. */
import { button, settled } from './studio-page.ts';
import { fileOf, pane } from './workshop-page.ts';

export const section = (page, name) => page.getByRole('region', { name, exact: true });
export const menu = (page, name) => page.getByRole('combobox', { name, exact: true });
export const tick = (page, name) => page.getByRole('checkbox', { name, exact: true });
export const isFocused = (control) => control.evaluate((each) => each === document.activeElement);
export const faultsIn = async (page) => (await settled(page)).locator('.fault').allInnerTexts();

export async function openSpace(page, space) {
  await button(page, 'Change a space').click();
  await menu(page, 'Which space').selectOption(String(space));
}

/** The game's Markdown, with its tables' padding taken out. It must have no pictures. */
export async function markdownOf(page) {
  const text = String((await fileOf(page)).bytes);
  await pane(page, 'Design');
  return text.replace(/ +/g, ' ');
}
