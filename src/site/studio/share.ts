import { commandOf, queryOf } from '../../kit/order.ts';
import { element } from '../play/elements.ts';
import { find, say } from './dom.ts';
import type { GameOrder } from './settings.ts';

/** Plain http has no clipboard, so the text is then selected for the user to copy. */
async function copy(source: Element, name: string): Promise<void> {
  const note = find('#copied');
  try {
    await navigator.clipboard.writeText(source.textContent ?? '');
    say(note, `Copied the ${name}.`);
  } catch {
    getSelection()?.selectAllChildren(source);
    say(note, `This browser will not copy for you, so the ${name} is selected: copy it from there.`);
  }
}

/** Gives the function that shows an order as a link and as a command. */
export function bindShare(): (order: GameOrder) => void {
  const [link, command] = [find('#link'), find('#command')];
  find('#copy-link').addEventListener('click', () => copy(link, 'link'));
  find('#copy-command').addEventListener('click', () => copy(command, 'command'));
  return (order) => {
    say(link, new URL(`?${queryOf(order)}`, location.href).href);
    const words = commandOf(order).split(' ');
    command.replaceChildren(...words.flatMap((word) => [' ', element('span', {}, word)]).slice(1));
    say(find('#copied'), '');
  };
}
