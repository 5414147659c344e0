const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk takes no file so large',
  EBUSY: 'another program has it open',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go round in a circle',
};

/** Why a file could not be read or written, in plain words. */
export function causeOf(error: unknown, whenMissing: string): string {
  const { code = 'unknown' } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? whenMissing : (CAUSES[code] ?? `the system refused (${code})`);
}

/** A path in a message: whole, unlike other typed text, but with no control character. */
export function shownPath(path: string): string {
  return `"${path.replace(/\p{Cc}/gu, '\uFFFD')}"`;
}
