/** The pictures of a board, of cards or of pieces, which a page names in its front matter and its tables. */
import { emojiIllustration, type Illustration, pictureIllustration } from '../../components/illustration.ts';
import { type Message, message } from '../../text/message.ts';
import type { Picture, Pictures, PictureUse, RulesPage, TextRun } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import type { Reference } from '../parse/source.ts';

/** The page with these among its pictures, so that they are looked for, loaded and published with the rest. */
export function withPictures<Parsed extends ParsedPage>(parsed: Parsed, runs: readonly TextRun[]): Parsed {
  const { page, references } = parsed;
  const pictured = runs.filter((run): run is TextRun & { picture: PictureUse } => !!run.picture);
  const listed = new Set(references.map(({ target, at }) => `${at.line} ${target}`));
  const unlisted = pictured
    .filter(({ picture, at }) => !listed.has(`${at.line} ${picture.src}`))
    .map(({ picture, at }): Reference => ({ kind: 'image', target: picture.src, at }));
  return {
    ...parsed,
    page: { ...page, declaredPictures: [...(page.declaredPictures ?? []), ...pictured] },
    references: [...references, ...unlisted],
  };
}

/** The picture that a run shows, if it shows one that could be had. */
export function loadedPicture(run: Pick<TextRun, 'picture'> | null, pictures?: Pictures): Picture | undefined {
  const found = run?.picture && pictures?.get(run.picture.src);
  return found && !('code' in found) ? found : undefined;
}

/** A warning for each that could not be had. The typesetter tells of those in the rules. */
export function lostPictures({ declaredPictures = [] }: RulesPage, pictures: Pictures): Message[] {
  return declaredPictures.flatMap(({ picture, at }) => {
    const reason = pictures.get(picture.src);
    return reason && 'code' in reason ? message('files.picture-left-out', { line: at.line, reason }) : [];
  });
}

/** A run that is an emoji or a picture, ready to be drawn. Nothing, if its picture could not be had. */
export function illustrationFor(run: TextRun | null, pictures?: Pictures): Illustration | undefined {
  const picture = loadedPicture(run, pictures);
  if (run && picture) return pictureIllustration(picture, run.text);
  return run && !run.picture ? emojiIllustration(run.text) : undefined;
}
