/** The addresses that a rules page gives for its pictures and links. */
import { percentDecoded } from '../text/url.ts';

/** For a message. An embedded picture's address is the picture itself. */
export function nameOf(src: string): string {
  return /^data:/i.test(src) ? 'data:' : src;
}

export function isDiagram(src: string): boolean {
  return /^diagram:/i.test(src);
}

export function isRemote(address: string): boolean {
  return /^(?!data:|diagram:)([a-z][\w+.-]+:|\/\/)/i.test(address);
}

/** What follows the # of an address. */
export function anchorOf(address: string): string {
  return percentDecoded(address.slice(address.indexOf('#') + 1));
}
