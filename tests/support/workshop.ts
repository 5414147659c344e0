/** What the first version of the workshop stored. Every later release must open these, so they are never to be changed. */
export const VERSION_1 = {
  text: '---\ntitle: Zoë’s Duck Race\nrace:\n  length: 12\n---\n\n## Spaces\n\n| Space | Says | Does |\n|---|---|---|\n| 4 | 🦆 Fast current | go to 9 |\n',
  fragment:
    '#1.eJw9xjEKwkAQBdD-n-JD6ikUm2wdPIDp7JZliGLIyu6kEKaw8g5Wdmk8hjfxBB7BQrB48EQEdrRRA_f59Xxf75XdnE7cxaQoMWkAOeo02CFwtYaIAE3D_hyTVsB_o7OPl0pnl7XS4SLyB-eGzs9juXEbqzHNpehkdA6ZltnS8QUTKivn.z',
  draft: { version: 1, id: 'k3v9x0', revision: 7, writer: 'w1', changed: 1798200000000, name: 'ducks' },
  unsaved: [
    'kitpress:unsaved:w2',
    '{"version":1,"id":"p8q2z5","revision":0,"writer":"w2","changed":1798200001000,"name":"snap","text":"# Snap à deux\\n"}',
  ],
};
