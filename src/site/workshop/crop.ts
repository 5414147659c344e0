/** A frame of some shape over a picture, and the part of the picture that it holds. */

/** In shares of the picture's width and height, as it is shown. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const WHOLE: Crop = { x: 0, y: 0, width: 1, height: 1 };

export const MOST_ZOOM = 5;

export interface Framing {
  /** The frame's width over its height. */
  aspect: number;
  /** At 1, the frame holds as much of the picture as its shape allows. */
  zoom: number;
  /** Its middle, in shares of the picture's width and height. */
  x: number;
  y: number;
}

/** `pictureAspect` is the picture's width over its height. The crop never leaves the picture. */
export function cropOf({ aspect, zoom, x, y }: Framing, pictureAspect: number): Crop {
  const width = Math.min(1, aspect / pictureAspect) / zoom;
  const height = Math.min(1, pictureAspect / aspect) / zoom;
  const within = (middle: number, size: number): number => Math.min(Math.max(middle - size / 2, 0), 1 - size);
  return { x: within(x, width), y: within(y, height), width, height };
}

/** Moves the picture under the frame, by shares of the frame's own width and height. */
export function dragged(framing: Framing, pictureAspect: number, across: number, down: number): Framing {
  const { x, y, width, height } = cropOf(framing, pictureAspect);
  return { ...framing, x: x + width * (0.5 - across), y: y + height * (0.5 - down) };
}
