/** Firefox and WebKit, through the W3C WebDriver protocol: Playwright drives only its own builds of those two. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { tool } from './tools.ts';

export const OTHER_BROWSERS = {
  Firefox: {
    driver: 'geckodriver',
    launcher: [],
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: {
    driver: 'WebKitWebDriver',
    // WebKitGTK cannot run without a display.
    launcher: ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1400x1100x24'],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A browser that lasts as long as the test. Elements are found by XPath, and waited for. */
export async function drive(name, skip) {
  const { driver, launcher, capabilities } = OTHER_BROWSERS[name];
  tool(skip, driver, ['--help']);
  const port = await freePort();
  const [program, ...args] = [...launcher, driver, `--port=${port}`];
  const child = spawn(program, args, { detached: true, stdio: 'ignore' });
  onTestFinished(() => void process.kill(-child.pid));

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${name}: ${value.error}: ${value.message} (${JSON.stringify(body)})`);
    return value;
  }

  await expect.poll(() => send('status')).toBeTruthy();
  const { sessionId } = await send('session', { capabilities: { alwaysMatch: capabilities } });
  const command = (path, body) => send(`session/${sessionId}/${path}`, body);
  onTestFinished(() => send(`session/${sessionId}`, undefined, 'DELETE'));
  await command('timeouts', { implicit: 60_000, script: 60_000 });
  await command('window/rect', { width: 1280, height: 1000 });

  const find = (value) => command('element', { using: 'xpath', value });
  /** A page shows its form before its scripts arrive, and keeps it inert until then. No driver waits for that. */
  async function on(xpath, action, body) {
    const [id] = Object.values(await find(`(${xpath})[not(ancestor::*[@inert])]`));
    return command(`element/${id}/${action}`, body);
  }
  const click = (xpath) => on(xpath, 'click', {});
  const evaluate = (work, ...args) => command('execute/sync', { script: `return (${work})(...arguments)`, args });
  const address = () => evaluate(() => location.href);
  return {
    find,
    click,
    evaluate,
    goto: (url) => command('url', { url }),
    /** Clicks a link and waits for its page. WebKit's driver does not wait, and a search begun on the old page fails. */
    follow: async (xpath) => {
      const before = await address();
      await click(xpath);
      await expect.poll(address).not.toBe(before);
    },
    /** End, then Backspace until the field is empty, then the text. */
    fill: (xpath, text) => on(xpath, 'value', { text: `\uE010${'\uE003'.repeat(9)}${text}` }),
    drag: (origin, x, y) => {
      const steps = [
        { type: 'pointerMove', origin, x: -x, y: -y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', origin, x, y, duration: 200 },
        { type: 'pointerUp', button: 0 },
      ];
      return command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions: steps }] });
    },
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),
  };
}
