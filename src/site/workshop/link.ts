/** A game in a link's fragment: "#1." and its text, deflated and in base64url. docs/workshop.md promises the format. */
import { TEXT_LENGTH } from '../../rulebook/parse/source.ts';
import { Refusal, refusal } from '../../text/message.ts';

const VERSION = '1';
/** A longer link is not offered, since mail and browsers cut it off. */
const LONGEST_FRAGMENT = 32_000;
/** Deflate grows at most a thousandfold, so no slice unpacks to much more than a page. */
const SLICE = 1000;
/** A character of JavaScript takes up to three in UTF-8. */
const MOST_BYTES = 3 * TEXT_LENGTH;

export function isGameFragment(fragment: string): boolean {
  return /^#\d/.test(fragment);
}

/** Nothing, if the text is too long for a link. */
export async function fragmentOf(text: string): Promise<string | undefined> {
  if (text.length > TEXT_LENGTH) return undefined;
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = `#${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.z`;
  return fragment.length <= LONGEST_FRAGMENT ? fragment : undefined;
}

async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset >= bytes.length) stream.close();
      else stream.enqueue(bytes.subarray(offset, offset + SLICE));
      offset += SLICE;
    },
  });
  const reader = slices
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream('utf-8', { fatal: true }))
    .getReader();
  let text = '';
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    text += next.value;
    if (text.length <= TEXT_LENGTH) continue;
    await reader.cancel();
    throw refusal('workshop.link.too-large');
  }
  return text;
}

/** Throws a Refusal for a link that is cut off, too large or of a later version. */
export async function textOfFragment(fragment: string): Promise<string> {
  if (fragment.length > MOST_BYTES) throw refusal('workshop.link.too-large');
  // Mail may wrap a link, and a sentence may put a full stop or a bracket after it.
  const [, version, packed] = /^#(\d+)\.(?:([\w-]+)\.z)?/.exec(fragment.replace(/\s|%(20|0A|0D)/gi, '')) ?? [];
  if (version && version !== VERSION) throw refusal('workshop.link.newer');
  if (!packed) throw refusal('workshop.link.cut-off');
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    return await inflated(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch (error) {
    throw error instanceof Refusal ? error : refusal('workshop.link.cut-off');
  }
}
