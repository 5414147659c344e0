/** A browser shows what it can of a JPEG that is cut short, so we read it through to see that it is whole. */

import { refusal } from '../../text/message.ts';
import { pictureNamed } from './naming.ts';

const [START_OF_SCAN, END] = [0xda, 0xd9];

/** Follows the markers to the one that ends the picture. A JPEG has no checksum, so no more can be told. */
export function checkJpeg(bytes: Uint8Array, src: string): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [sized, scanned] = [false, false];
  for (let at = 2; at >= 0; at = bytes.indexOf(0xff, at)) {
    const marker = view.getUint8(at + 1);
    if (marker === END && sized && scanned) return;
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      if (marker > 0xc2 || view.getUint8(at + 4) !== 8)
        throw refusal('files.picture-odd-jpeg', { picture: pictureNamed(src) });
      sized = view.getUint16(at + 5) * view.getUint16(at + 7) > 0 && [1, 3, 4].includes(view.getUint8(at + 9));
    }
    scanned ||= marker === START_OF_SCAN;
    // Padding, a stuffed zero and a restart have no length.
    const isBare = marker === 0xff || marker === 0 || (marker >= 0xd0 && marker <= 0xd7);
    at += isBare ? 1 : 2 + view.getUint16(at + 2);
    if (!scanned && bytes[at] !== 0xff) break;
  }
  throw refusal('files.picture-damaged', { picture: pictureNamed(src) });
}
