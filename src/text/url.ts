/** A whole address, if it is one. Safari 16 has neither `URL.parse` nor `URL.canParse`. */
export function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
