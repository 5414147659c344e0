/** One button for a ready-made kit, on the reader's paper. Without script, each paper has a button. */
import type { VNode } from 'preact';
import { paperLabel } from '../../print/paper.ts';
import type { SitePage } from '../content/pages.ts';
import type { ReadyKit } from '../content/ready-made.ts';
import { rulesLink } from '../links.ts';
import { useSay } from '../use-say.ts';
import { Icon } from './Icon.tsx';
import './PrintButton.css';

interface Props {
  entry: SitePage;
  /** One for each paper. */
  kits: readonly ReadyKit[];
}

/** paper.ts keeps every one of these in step. */
export function PaperChoice({ kits }: Pick<Props, 'kits'>): VNode {
  return (
    <select class="paper-choice needs-script" aria-label={useSay()('site.print.paper')} autocomplete="off">
      {kits.map(({ order: { print } }) => (
        <option value={print.paper}>{paperLabel(print.paper)}</option>
      ))}
    </select>
  );
}

export function PrintButton({ entry, kits, children }: Props & { children?: VNode }): VNode {
  const say = useSay();
  return (
    <div class="print-button screen-only" lang={say.language}>
      {kits.map(({ order: { print }, path }) => {
        const words = { paper: paperLabel(print.paper), title: entry.web.front.title };
        return (
          <a
            class="button primary"
            href={rulesLink(say, entry.id) + path}
            download
            data-for-paper={print.paper}
            aria-label={say('site.print.named', words)}
          >
            <Icon name="printer" />
            <span class="needs-script">{say('site.print')}</span>
            <span class="without-script">{say('site.print.on', words)}</span>
          </a>
        );
      })}
      {children}
    </div>
  );
}
