/** The picture of a kit on a table, at its largest. */
export const PICTURE = { width: 1200, height: 800 };

export const SMALL_PICTURE = { name: 'picture-240', width: 240 };

/** Each is published as `<name>.webp`. */
export const PICTURE_SIZES = [
  SMALL_PICTURE,
  { name: 'picture-360', width: 360 },
  { name: 'picture-720', width: 720 },
  { name: 'picture', width: PICTURE.width },
];
