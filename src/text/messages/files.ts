/** Messages on files that cannot be read or written. `cause` is the system's code, such as ENOENT. */
import type { Catalogue } from '../message.ts';
import { shownPath } from '../wording.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  EEXIST: 'it is there already',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  ENODEV: 'it is not a plain file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk takes no file so large',
  EBUSY: 'another program has it open',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go round in a circle',
};

type Failure = { file: string; cause: string };

function because(cause: string, whenMissing: string): string {
  return cause === 'ENOENT' ? whenMissing : (CAUSES[cause] ?? `the system refused (${cause})`);
}

const inputName = (file: string): string => (file === '-' ? 'Standard input' : shownPath(file));

export const FILES = {
  'file-unreadable': ({ file, cause }: Failure) =>
    `${inputName(file)} cannot be read, because ${because(cause, 'there is no such file')}; check the path.`,
  'folder-unreadable': ({ file, cause }: Failure) =>
    `${shownPath(file)} cannot be read, because ${because(cause, 'there is no such folder')}.`,
  'file-too-large': ({ file, bytes }: { file: string; bytes: number }) =>
    `${inputName(file)} is over the limit of ${Math.round(bytes / 1e6)} MB; check that it is the right file, or shorten it.`,
  'file-unwritable': ({ file, cause }: Failure) =>
    `${shownPath(file)} cannot be written, because ${because(cause, 'its folder does not exist')}; name another file with -o.`,
  'file-uncreatable': ({ file, cause }: Failure) =>
    `${shownPath(file)} is not written, because ${because(cause, 'its folder does not exist')}; name another file.`,
  'stdout-unwritable': ({ cause }: { cause: string }) =>
    `The output cannot be written, because ${because(cause, 'its file has gone')}; send it somewhere else.`,
  'output-is-input': ({ file, target }: { file: string; target: string }) =>
    `Writing ${shownPath(file)} would replace ${shownPath(target)}, which this job is made from; name another file with -o.`,
} satisfies Catalogue;
