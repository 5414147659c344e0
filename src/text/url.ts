/** A whole address, if it is one. Safari 16 has neither `URL.parse` nor `URL.canParse`. */
export function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** Without its %20 and the like. A % that begins no such code, as in "100%.png", leaves the text as it was typed. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
