import { type Message, message, worded } from '../../text/message.ts';
import { urlOf } from '../../text/url.ts';
import { didYouMean, listed, quoted } from '../../text/wording.ts';
import { isOurs } from '../facts.ts';
import { advice, type Fault, fault } from '../fault.ts';
import { anchorOf, blocksOf, isRemote } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import type { Reference } from '../parse/source.ts';
import type { CheckedGame } from './game.ts';

/** Why a picture or a relative link leads nowhere, or null if it resolves. Only the caller has the files. */
export type Locator = (reference: Reference) => Promise<Message | null>;

async function referenceFaults(
  reference: Reference,
  ids: ReadonlySet<string>,
  locate: Locator,
  ours: boolean,
): Promise<Fault[]> {
  const { kind, target, at, wiki } = reference;
  const remote = isRemote(target);
  if (kind === 'image') {
    const problem = await locate(reference);
    const faults = problem
      ? [fault('image-broken', at, worded(problem), 'Until then, it is shown as its description.')]
      : [];
    // A picture on the web is not known to be broken, and is as it should be where the file comes from.
    return remote && !ours ? faults.map(advice) : faults;
  }
  if (target.startsWith('#')) {
    const anchor = anchorOf(target);
    if (anchor === '' || ids.has(anchor)) return [];
    const words = `No heading has the id ${quoted(anchor)}${didYouMean(anchor, ids.size > 1000 ? [] : [...ids])}.`;
    return [fault('anchor-broken', at, words, "Use a heading's words, in lower case and joined by hyphens.")];
  }
  const unusable = target === '' || (remote && !urlOf(target));
  const problem = unusable ? message('link-not-an-address', { target }) : remote ? null : await locate(reference);
  const faults = problem ? [fault('link-broken', at, worded(problem), 'Correct the address, or remove the link.')] : [];
  return wiki ? faults.map(advice) : faults;
}

function diagramFaults({ page }: ParsedPage, game: CheckedGame | undefined): Fault[] {
  const names = Object.keys(game?.diagrams.named ?? {});
  const fix =
    names.length > 0
      ? `Use ${listed(names)}.`
      : 'Only the games that come with Kitpress have diagrams; use a picture file instead.';
  return blocksOf(page).flatMap((block) => {
    if (block.type !== 'diagram' || names.includes(block.name)) return [];
    const words = `There is no diagram ${quoted(block.name)}${didYouMean(block.name, names)}.`;
    return fault('diagram-unknown', block.at, words, fix);
  });
}

/** Web addresses are checked for their form alone: nothing is fetched. */
export async function linkFaults(parsed: ParsedPage, game: CheckedGame | undefined, locate: Locator): Promise<Fault[]> {
  const faults = diagramFaults(parsed, game);
  const ids = new Set(parsed.ids);
  for (const reference of parsed.references)
    faults.push(...(await referenceFaults(reference, ids, locate, isOurs(game))));
  return faults;
}
