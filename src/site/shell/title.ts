/** What a browser's tab says of a page. */
export function tabTitle(title: string): string {
  return `${title} · Kitpress`;
}

export function retitle(title: string): void {
  document.title = tabTitle(title);
}
