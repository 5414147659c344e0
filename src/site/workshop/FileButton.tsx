/** The two ways of giving the workshop files. */
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import './FileButton.css';

type OnFiles = (files: File[]) => void;

/** An ordinary file input, which lies unseen over its label. */
export function FileButton({
  accept,
  several = true,
  folder,
  onFiles,
  children,
}: {
  accept?: string;
  several?: boolean;
  /** Whether it takes all the files of a folder. */
  folder?: boolean;
  onFiles: OnFiles;
  children: ComponentChildren;
}) {
  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again, once it has been mended.
    input.value = '';
    if (files.length > 0) onFiles(files);
  }

  return (
    <label class="button file-button">
      {children}
      <input
        type="file"
        multiple={several}
        accept={accept}
        onChange={chosen}
        {...(folder && { webkitdirectory: true })}
      />
    </label>
  );
}

/** Takes files that are dropped anywhere on the page, which a browser would otherwise leave to show them. */
export function useDroppedFiles(onFiles: OnFiles): void {
  useEffect(() => {
    const stop = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle('dropping', event.type === 'dragover');
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
}
