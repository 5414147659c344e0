/** The sheet count, the buttons that make files, and the notices about both. */

import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useMemo, useRef } from 'preact/hooks';
import { partsOf } from '../../kit/order.ts';
import { listOf } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { Fold } from '../form/Fields.tsx';
import type { OptionForm } from '../form/form.ts';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { createDownloader, type DownloadOutcome, type DownloadSetup } from './downloader.ts';
import { Notice, SetbackNotice } from './Notice.tsx';
import { labelOf } from './PrintChoices.tsx';
import type { PageOrder } from './settings.ts';
import type { KitWatch, PreviewChoice } from './watch.ts';
import './Downloads.css';

function partsInWords({ game, parts, print }: PageOrder, say: Say): string {
  if (!game) return say('studio.contents.rules');
  const all = partsOf(game, print);
  const labels = all.filter(({ id }) => parts.includes(id)).map(({ label }) => label);
  if (labels.length < all.length) return say('studio.contents.some', { parts: listOf(labels, 'and') });
  return say(print.kit === 'one-sheet' ? 'studio.contents.one-sheet' : 'studio.contents.whole');
}

/** The ink is remembered from the last game that was printed, so any but colour is named. */
function contentsOf(order: PageOrder, say: Say): string {
  const contents = partsInWords(order, say);
  const { ink } = order.print;
  return ink === 'colour' ? contents : say('studio.contents.inked', { contents, ink });
}

interface DownloadsProps extends Omit<DownloadSetup, 'check' | 'retrying'> {
  form: OptionForm;
  kit: KitWatch;
  shown: PreviewChoice;
  /** Stands for the count until there is one. */
  firstCount?: ComponentChildren;
}

/** The kit's sheet count, or what holds it back. */
function Total({ form, kit, unsettled, firstCount }: DownloadsProps) {
  const say = useSay();
  const [problem] = form.problems.value;
  const made = kit.made.value;
  const contents = unsettled.value ?? (made ? contentsOf(made.order, say) : say('studio.contents.whole'));
  return (
    <p
      class={problem ? 'total held' : 'total'}
      role="status"
      aria-label={say('studio.count.name')}
      aria-busy={!problem && (kit.busy.value || !!unsettled.value)}
    >
      <strong id="count">
        {problem ? say('studio.count.held') : made?.count || firstCount || say('studio.count.counting')}
      </strong>{' '}
      <span class="hint">
        {problem ? problem.key && say('studio.count.check', { label: labelOf(form, problem.key) }) : contents}
      </span>
    </p>
  );
}

/** A problem is repeated here unless it stands beside the field that the user is at. */
function Warnings({ form, kit }: DownloadsProps) {
  const [problem] = form.problems.value;
  const repeated = problem && (!problem.key || problem.key !== form.at.value) ? [problem.words] : [];
  const lines = problem ? repeated : (kit.made.value?.warnings ?? []).map((warning) => form.say(warning));
  return (
    <div id="warnings" role="status">
      {lines.map((words) => (
        <Notice key={words} tone={problem ? 'bad' : 'warn'}>
          {words}
        </Notice>
      ))}
    </div>
  );
}

/** A second way to the file. An app's built-in browser may save nothing, and does not say so. */
function IfNoFile({ handed, pdfAddress }: DownloadOutcome) {
  const say = useSay();
  const open = (words: ComponentChildren) => (
    <a href={pdfAddress} target="_blank" rel="noopener">
      {words}
    </a>
  );
  if (!pdfAddress) return <>{handed && say('studio.download.if-no-file')}</>;
  return <>{say.parts(handed ? 'studio.download.if-no-pdf' : 'studio.download.open', { open })}</>;
}

export function Downloads(props: DownloadsProps) {
  const { form, kit, shown, order, part } = props;
  const say = useSay();
  const retrying = useComputed(() => !!kit.refusal.value && kit.busy.value && form.mistyped.value.length === 0);
  const downloader = useMemo(() => createDownloader({ ...props, retrying, check: form.check }, say), []);
  const main = useRef<HTMLButtonElement>(null);
  const svgHelp = useId();
  const [working, outcome] = [downloader.working.value, downloader.outcome.value];

  // Once the first count and preview have come, the line is free to fetch what a PDF needs.
  const counted = !!kit.made.value;
  const isLineFree = counted && shown.painted.value;
  useEffect(() => {
    if (isLineFree) downloader.warm();
  }, [isLineFree]);

  useEffect(() => {
    if (!counted) return;
    // With no network, the service worker sends a ready-made kit's link here.
    const name = /^#save=([\w-]+\.pdf)$/.exec(location.hash)?.[1];
    if (!name) return;
    history.replaceState(history.state, '', location.search);
    downloader.savePdf(name);
  }, [counted]);

  // The browser's own printing would print this page, and not the kit.
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'p' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
      event.preventDefault();
      downloader.printPdf();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  /** A button that goes when it is pressed, and so hands the focus on. */
  const passing = (label: string, run: () => void) => (
    <button
      type="button"
      class="button"
      onClick={() => {
        main.current?.focus();
        run();
      }}
    >
      {label}
    </button>
  );

  const button = {
    type: 'button',
    class: 'button',
    'aria-disabled': form.problems.value.length > 0 && !retrying.value,
  } as const;
  const inView = partsOf(order.value?.game, order.value?.print).find(({ id }) => id === part.value);
  return (
    <>
      <section class="downloads" aria-label={say('studio.download.name')}>
        <div class="notices">
          <div role="status">
            {working && (
              <p class="notice working">
                {working.words}{' '}
                <progress
                  aria-label={say('studio.download.progress')}
                  value={working.done}
                  key={working.done === undefined}
                />
                {passing(say('studio.download.cancel'), downloader.cancel)}
              </p>
            )}
            {outcome && (
              <Notice key={outcome} tone={outcome.tone}>
                {outcome.words} <IfNoFile {...outcome} />
                {outcome.retry && passing(say('site.try-again'), outcome.retry)}
              </Notice>
            )}
          </div>
          <SetbackNotice what={say('studio.count.failed')} setback={kit.setback.value} />
          <Warnings {...props} />
        </div>
        <Total {...props} />
        <button
          {...button}
          ref={main}
          aria-busy={!!working}
          id="download-pdf"
          class="button primary"
          onClick={() => downloader.savePdf()}
        >
          <Icon name="download" />
          {say('studio.download.pdf')}
        </button>
      </section>
      <div class="other-downloads">
        <button {...button} onClick={downloader.printPdf}>
          {say('studio.download.print')}
        </button>
        <Fold title={say('studio.download.other')}>
          <button {...button} aria-describedby={svgHelp} onClick={downloader.saveSvg}>
            {say('studio.download.svg')}
          </button>
          <p id={svgHelp} class="hint">
            {inView ? say('studio.download.svg-holds', { part: inView.label }) : say('studio.download.svg-holds-view')}
          </p>
        </Fold>
      </div>
    </>
  );
}
