import { type Kit, makeKit } from '../../src/kit/kit.ts';
import { requireOrder } from '../../src/node/orders.ts';

/** The board that every contestant prints. */
export async function sampleBoard(length: number): Promise<Kit> {
  const { order } = await requireOrder(
    'axe-man',
    ['board'],
    Object.entries({ length: String(length), paper: 'a4' }),
    {},
  );
  return makeKit(order);
}
