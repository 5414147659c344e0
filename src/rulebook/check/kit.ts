/** That every row of a kit can be printed whole: its pictures can be had, and its words fit. */

import type { KitColumn } from '../../components/formats.ts';
import { COMPONENTS } from '../../components/index.ts';
import { message } from '../../text/message.ts';
import { type Fault, fault } from '../fault.ts';
import { inCell, kitFault } from '../kit/faults.ts';
import { type Feeding, fedItem } from '../kit/feed.ts';
import { type KitItem, type KitRow, picturesOfItem } from '../kit/items.ts';
import { PLAIN_ACCENT } from '../page.ts';

function placed(found: Fault, item: KitItem, row: KitRow | undefined, use: KitColumn | number): Fault {
  const index = item.columns.findIndex((each) => each.use === use);
  return row ? inCell(found, item, row, index) : found;
}

/** A piece without its picture may be blank, so this is an error of the kit, where in the rules it would only be told. */
function pictureFaults(item: KitItem, { pictures }: Feeding): Fault[] {
  return picturesOfItem(item).flatMap(({ run, row, use }) => {
    const reason = pictures?.get(run.picture?.src ?? '');
    if (!reason || !('code' in reason)) return [];
    return placed(fault('kit-value', run.at, reason, message('faults.kit.or-an-emoji')), item, row, use);
  });
}

function overflowFaults(item: KitItem, feeding: Feeding): Fault[] {
  const faults = new Map<string, Fault>();
  COMPONENTS[item.kind].check(fedItem(item, PLAIN_ACCENT, feeding), (index, use) => {
    const own = item.rows[index ?? -1];
    // A back that the whole deck shares is the item's, and no row's.
    const row = use === 'back' && !own?.back ? undefined : own;
    const at = (typeof use === 'number' ? item.headings[use] : item.back?.text)?.[0]?.at ?? item.at;
    const key = row ? 'overflow' : use === 'back' ? 'back-overflow' : 'heading-overflow';
    const heading = item.columns.find((each) => each.use === use)?.heading ?? '';
    const found = kitFault(key, at, { kind: item.kind, heading }, 'kit-overflow');
    faults.set(`${row?.line} ${use}`, placed(found, item, row, use));
  });
  return [...faults.values()];
}

/** `isRead` is whether every key and cell could be read. Until then, what fits is not known. */
export function itemFaults(items: readonly KitItem[], feeding: Feeding, isRead: boolean): Fault[] {
  return items.flatMap((item) => [...pictureFaults(item, feeding), ...(isRead ? overflowFaults(item, feeding) : [])]);
}
