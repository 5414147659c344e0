/** A colour as a user writes it. */
import NAMED from 'color-name';
import { colourOf } from './palette.ts';
import type { Colour } from './shapes.ts';

/** A CSS name such as "dark green", or 3 or 6 hexadecimal digits, with or without their #. */
export function colourNamed(typed: string): Colour | undefined {
  const name = typed.toLowerCase().replace(/[\s-]/g, '');
  if (Object.hasOwn(NAMED, name)) return colourOf(NAMED[name as keyof typeof NAMED]);
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(name)?.[1];
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` : undefined;
}
