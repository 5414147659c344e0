import { didYouMean, listed, quoted } from '../../text/wording.ts';
import { type Fault, fault } from '../fault.ts';
import { blocksOf } from '../page.ts';
import type { ParsedPage } from '../parse.ts';
import type { Reference } from '../source.ts';
import type { Subject } from './subject.ts';

/** Why a relative address leads nowhere, as a sentence, or null if it resolves. Only the caller has the files. */
export type Locator = (reference: Reference) => Promise<string | null>;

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
    const problem = remote
      ? `The picture ${quoted(target)} is not a file, so it cannot be printed.`
      : await locate(reference);
    const fix = 'Save a PNG or JPEG beside the page, and give its path from there.';
    return problem ? [fault('image-broken', at, problem, fix)] : [];
  }
  if (target.startsWith('#')) {
    const anchor = anchorOf(target);
    if (anchor === '' || ids.includes(anchor)) return [];
    const message = `No heading has the id ${quoted(anchor)}${didYouMean(anchor, ids.slice(0, 100))}.`;
    return [fault('anchor-broken', at, message, "Use a heading's words, in lower case and joined by hyphens.")];
  }
  const unusable = target === '' || (remote && !URL.canParse(target));
  const problem = unusable ? `${quoted(target)} is not an address.` : remote ? null : await locate(reference);
  return problem ? [fault('link-broken', at, problem, 'Correct the address, or remove the link.')] : [];
}

function diagramFaults({ page }: ParsedPage, game: Subject | undefined): Fault[] {
  const names = Object.keys(game?.diagrams.named ?? {});
  const fix = game
    ? `Use ${listed(names)}.`
    : 'Only a game with an engine has diagrams; use a PNG or JPEG file instead.';
  return blocksOf(page).flatMap((block) => {
    if (block.type !== 'diagram' || names.includes(block.name)) return [];
    const message = `There is no diagram ${quoted(block.name)}${didYouMean(block.name, names)}.`;
    return fault('diagram-unknown', block.at, message, fix);
  });
}

/** Web addresses are checked for their form alone: nothing is fetched. */
export async function linkFaults(parsed: ParsedPage, game: Subject | undefined, locate: Locator): Promise<Fault[]> {
  const faults = diagramFaults(parsed, game);
  for (const reference of parsed.references) faults.push(...(await referenceFaults(reference, parsed.ids, locate)));
  return faults;
}
