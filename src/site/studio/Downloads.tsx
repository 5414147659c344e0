/** The sheet count, the buttons that make files, and the notices about both. */

import type { ComponentChildren } from 'preact';
import { useEffect, useId, useMemo, useRef } from 'preact/hooks';
import { partsOf } from '../../kit/order.ts';
import { worded } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { listed } from '../../text/wording.ts';
import type { OptionForm } from '../form/form.ts';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { createDownloader, type DownloadSetup } from './downloader.ts';
import { Notice, SetbackNotice } from './Notice.tsx';
import { labelOf } from './PrintChoices.tsx';
import type { PageOrder } from './settings.ts';
import type { KitWatch } from './watch.ts';
import './Downloads.css';

function contentsOf({ game, parts, print }: PageOrder, say: Say): string {
  if (!game) return 'The rules';
  const all = partsOf(game, print);
  const labels = all.filter(({ id }) => parts.includes(id)).map(({ label }) => say.unmoved(label).toLowerCase());
  const whole = print.kit === 'one-sheet' ? 'The one-sheet kit' : 'The whole kit';
  return labels.length === all.length ? whole : `Only the ${listed(labels, 'and')}`;
}

interface DownloadsProps extends Omit<DownloadSetup, 'check'> {
  form: OptionForm;
  kit: KitWatch;
  /** Stands for the count until there is one. */
  firstCount?: ComponentChildren;
}

/** The kit's sheet count, or what holds it back. */
function Total({ form, kit, unsettled, firstCount }: DownloadsProps) {
  const [problem] = form.problems.value;
  const say = useSay();
  const made = kit.made.value;
  const contents = unsettled.value ?? (made && contentsOf(made.order, say));
  return (
    <p
      class={problem ? 'total held' : 'total'}
      role="status"
      aria-label="Sheet count"
      aria-busy={!problem && (kit.busy.value || !!unsettled.value)}
    >
      <strong id="count">{problem ? 'Not ready to print' : made?.count || firstCount || 'Counting sheets…'}</strong>{' '}
      <span class="hint">
        {problem ? problem.key && `Check “${labelOf(form, problem.key)}”` : (contents ?? 'The whole kit')}
      </span>
    </p>
  );
}

/** A problem is repeated here unless it stands beside the field that the user is at. */
function Warnings({ form, kit }: DownloadsProps) {
  const [problem] = form.problems.value;
  const repeated = problem && (!problem.key || problem.key !== form.at.value) ? [problem.words] : [];
  const lines = problem ? repeated : (kit.made.value?.warnings ?? []).map((each) => worded(each, form.naming));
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

export function Downloads(props: DownloadsProps) {
  const { form, kit, order, part } = props;
  const downloader = useMemo(() => createDownloader({ ...props, check: form.check }), []);
  const main = useRef<HTMLButtonElement>(null);
  const svgHelp = useId();
  const [working, outcome] = [downloader.working.value, downloader.outcome.value];

  // Once the first count has come, the line is free to fetch what a PDF needs.
  const counted = !!kit.made.value;
  useEffect(() => {
    if (!counted) return;
    downloader.warm();
    // With no network, the service worker sends a ready-made kit's link here.
    if (location.hash !== '#save') return;
    history.replaceState(history.state, '', location.search);
    downloader.savePdf();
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

  const button = { type: 'button', class: 'button', 'aria-disabled': form.problems.value.length > 0 } as const;
  const partLabel = useSay().unmoved(
    partsOf(order.value?.game, order.value?.print).find(({ id }) => id === part.value)?.label ?? 'part in view',
  );
  return (
    <>
      <section class="downloads" aria-label="Download">
        <div class="notices">
          <div role="status">
            {working && (
              <p class="notice working">
                {working.words} <progress aria-label="Progress" value={working.done} key={working.done === undefined} />
                {passing('Cancel', downloader.cancel)}
              </p>
            )}
            {outcome && (
              <Notice key={outcome} tone={outcome.tone}>
                {outcome.words}{' '}
                {outcome.pdfAddress && (
                  <a href={outcome.pdfAddress} target="_blank" rel="noopener">
                    Open the PDF
                  </a>
                )}
                {outcome.retry && passing('Try again', outcome.retry)}
              </Notice>
            )}
          </div>
          <SetbackNotice what="The sheets could not be counted." setback={kit.setback.value} />
          <Warnings {...props} />
        </div>
        <Total {...props} />
        <button
          {...button}
          ref={main}
          aria-busy={!!working}
          id="download-pdf"
          class="button primary"
          onClick={downloader.savePdf}
        >
          <Icon name="download" />
          Download PDF
        </button>
      </section>
      <div class="other-downloads">
        <button {...button} onClick={downloader.printPdf}>
          Print
        </button>
        <button {...button} aria-describedby={svgHelp} onClick={downloader.saveSvg}>
          Download SVG
        </button>
        <p id={svgHelp} class="hint">
          The SVG holds the {partLabel.toLowerCase()}, at true size.
        </p>
      </div>
    </>
  );
}
