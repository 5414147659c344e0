import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

/** A new folder for a build. It is inside the project, or Astro would stage every build in the one `.astro` folder. */
export function buildFolder() {
  mkdirSync('node_modules/.cache', { recursive: true });
  return mkdtempSync(resolve('node_modules/.cache/site-'));
}

/** Starts Astro as a user would, free of the test runner's settings and of any address set in the shell, and in English unless told otherwise. */
export function astro(args: string[], settings: Record<string, string>, project = '.') {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST.*|NODE_ENV|MODE|DEV|PROD|SSR|TEST|BASE_URL|SITE_URL|BASE_PATH|CONTENT_DIR)$/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), NO_COLOR: '1', SITE_LANGUAGES: 'en', ...settings };
  const child = spawn(process.execPath, ['node_modules/astro/astro.js', ...args], { env, cwd: project });
  const run = { child, output: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      run.output += chunk;
    });
  }
  return run;
}

export async function buildSite(folder: string, settings: Record<string, string> = {}, project = '.') {
  const run = astro(['build', '--outDir', folder], settings, project);
  const [status] = await once(run.child, 'close');
  return { status, output: run.output };
}

/** Serves a built site on loopback as a plain static host would. Set `folder` to publish another release. */
export async function serve(folder: string, base = '/') {
  const server = createServer((request, response) => {
    const notFound = () => {
      const page = join(host.folder, '404.html');
      response.writeHead(404, { 'content-type': 'text/html' }).end(existsSync(page) ? readFileSync(page) : '');
    };

    host.asked.push(request.url ?? '');
    if (host.stalled?.test(request.url ?? '')) return;
    if (host.broken?.test(request.url ?? ''))
      return response.writeHead(host.brokenStatus, { 'content-type': 'text/html' }).end('<h1>Sorry</h1>');
    if (!request.url?.startsWith(base) || host.missing?.test(request.url)) return notFound();
    request.url = request.url.slice(base.length - 1);
    sirv(host.folder, { dev: true })(request, response, notFound);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    folder,
    /** Set it to have some files answered with 404. */
    missing: undefined as RegExp | undefined,
    /** Set it to have some files never answered. */
    stalled: undefined as RegExp | undefined,
    /** Set it to have some files answered with the host's own page, and with `brokenStatus`. */
    broken: undefined as RegExp | undefined,
    brokenStatus: 503,
    asked: [] as string[],
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
