/** Hands a finished file to the browser. */
import { element } from '../play/elements.ts';

/** Long enough for a phone to ask where the file should go. */
const KEEP_MS = 10 * 60_000;
const FRAME_PATIENCE_MS = 10_000;

let frame: HTMLIFrameElement | undefined;

export function addressFor(file: Blob): string {
  const address = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(address), KEEP_MS);
  return address;
}

export function save(address: string, name: string): void {
  element('a', { href: address, download: name }).click();
}

/** Opens the print dialogue on a PDF, and says whether it could. Phones cannot print a PDF from a frame. */
export function printFrom(address: string): Promise<boolean> {
  if (!navigator.pdfViewerEnabled || matchMedia('(pointer: coarse)').matches) return Promise.resolve(false);
  frame?.remove();
  const own = element('iframe', { className: 'visually-hidden', src: address, title: 'The PDF', tabIndex: -1 });
  own.ariaHidden = 'true';
  frame = own;
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), FRAME_PATIENCE_MS);
    own.addEventListener('load', () => {
      clearTimeout(timer);
      try {
        own.contentWindow?.print();
        resolve(true);
      } catch {
        resolve(false);
      }
    });
    document.body.append(own);
  });
}
