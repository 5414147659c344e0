import { refusal } from '../../text/message.ts';
import { pictureNamed } from './naming.ts';

/** What a `data:` address holds. */
export function embeddedBytes(src: string): Uint8Array {
  const comma = src.indexOf(',');
  try {
    const data = decodeURIComponent(src.slice(comma + 1));
    if (!src.slice(0, comma).endsWith(';base64')) return new TextEncoder().encode(data);
    const text = atob(data);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch {
    throw refusal('files.picture-damaged', { picture: pictureNamed(src) });
  }
}
