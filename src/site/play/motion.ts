/** The pace of play. For a reader who asks for less motion, everything happens at once. */

function isStill(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export async function pause(milliseconds: number): Promise<void> {
  if (!isStill()) await new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Shows how an element came to look as it already does, so nothing depends on the animation's running. */
export function animate(target: Element, frames: Keyframe[], duration: number, delay = 0): void {
  if (!isStill()) target.animate(frames, { duration, delay, fill: 'backwards' });
}
