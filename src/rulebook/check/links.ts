import { type Message, message, worded } from '../../text/message.ts';
import { didYouMean, listed, quoted } from '../../text/wording.ts';
import { type Fault, fault } from '../fault.ts';
import { blocksOf } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import type { Reference } from '../parse/source.ts';
import type { CheckedGame } from './game.ts';

/** Why a relative address leads nowhere, or null if it resolves. Only the caller has the files. */
export type Locator = (reference: Reference) => Promise<Message | null>;

export function anchorOf(address: string): string {
  const anchor = address.slice(address.indexOf('#') + 1);
  try {
    return decodeURIComponent(anchor);
  } catch {
    return anchor;
  }
}

async function referenceFaults(reference: Reference, ids: string[], locate: Locator): Promise<Fault[]> {
  const { kind, target, at } = reference;
  const remote = /^([a-z][\w+.-]*:|\/\/)/i.test(target);
  if (kind === 'image') {
    const problem = remote ? message('picture-remote', { src: target }) : await locate(reference);
    const fix = 'Save a PNG or JPEG beside the page, and give its path from there.';
    return problem ? [fault('image-broken', at, worded(problem), fix)] : [];
  }
  if (target.startsWith('#')) {
    const anchor = anchorOf(target);
    if (anchor === '' || ids.includes(anchor)) return [];
    const words = `No heading has the id ${quoted(anchor)}${didYouMean(anchor, ids.slice(0, 100))}.`;
    return [fault('anchor-broken', at, words, "Use a heading's words, in lower case and joined by hyphens.")];
  }
  const unusable = target === '' || (remote && !URL.canParse(target));
  const problem = unusable ? message('link-not-an-address', { target }) : remote ? null : await locate(reference);
  return problem ? [fault('link-broken', at, worded(problem), 'Correct the address, or remove the link.')] : [];
}

function diagramFaults({ page }: ParsedPage, game: CheckedGame | undefined): Fault[] {
  const names = Object.keys(game?.diagrams.named ?? {});
  const fix = game
    ? `Use ${listed(names)}.`
    : 'Only a game with an engine has diagrams; use a PNG or JPEG file instead.';
  return blocksOf(page).flatMap((block) => {
    if (block.type !== 'diagram' || names.includes(block.name)) return [];
    const words = `There is no diagram ${quoted(block.name)}${didYouMean(block.name, names)}.`;
    return fault('diagram-unknown', block.at, words, fix);
  });
}

/** Web addresses are checked for their form alone: nothing is fetched. */
export async function linkFaults(parsed: ParsedPage, game: CheckedGame | undefined, locate: Locator): Promise<Fault[]> {
  const faults = diagramFaults(parsed, game);
  for (const reference of parsed.references) faults.push(...(await referenceFaults(reference, parsed.ids, locate)));
  return faults;
}
