// Runs the checks on the package that is installed in $INSTALLED, against the program $VOIDHELM.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import * as vite from 'vite';
import { home, root } from '../tools/clang.mjs';
import { checks } from './checks.mjs';

const { INSTALLED: site, VOIDHELM: program } = process.env;
const entry = 'node_modules/voidhelm/dist/index.js';
const folder = join(site, 'scenarios');
const duration = 40;
const output = (file, ...options) => execFileSync(file, options, { cwd: site, encoding: 'utf8' });

fs.cpSync(join(root, 'scenarios'), folder, { recursive: true });
fs.mkdirSync(join(folder, 'nested'), { recursive: true });
fs.writeFileSync(join(folder, 'nested/outer.yaml'), 'include: [../duel.yaml]\n');
fs.copyFileSync(join(home, 'test/checks.mjs'), join(site, 'checks.mjs'));
fs.writeFileSync(join(site, 'index.html'), '<!doctype html><title>Voidhelm</title>');

function nativeRun(file) {
  const text = output(program, 'run', join(folder, file), '--json', '--duration', `${duration}`);
  const { hash, outcome } = JSON.parse(text);
  return { file, hash, outcome };
}

function nativeMistake(text) {
  fs.writeFileSync(join(site, 'wrong.yaml'), text);
  const { stderr } = spawnSync(program, ['run', 'wrong.yaml'], { cwd: site, encoding: 'utf8' });
  return { text, message: stderr.trimEnd() };
}

const native = {
  duration,
  runs: fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .map(nativeRun),
  mistakes: [
    'ships: [1, 2\nname: x',
    'factions:\n\tblue: {}',
    'name: é\nshps: []',
    'name: *lost',
    'tick_rate: -1.5e3',
    `name: ${'['.repeat(100)}`,
  ].map(nativeMistake),
};

describe('in Node', () => {
  for (const [name, check] of Object.entries(checks))
    test(name, async () => {
      const vh = await import(pathToFileURL(join(site, entry)));
      await vh.init();
      await check(vh, { ...native, folder });
    });

  test('the examples run', () => {
    const { hash } = JSON.parse(output(program, 'run', 'scenarios/duel.yaml', '--json'));
    assert.match(output('node', 'battle.mjs', 'scenarios/duel.yaml'), new RegExp(`${hash}\n$`));
    assert.match(output('node', 'own-physics.mjs'), /^goto_pos: arrived/);
  });

  test("the convoy's mission is met, and its replay opens", () => {
    const said = output('node', 'convoy.mjs', 'convoy.jsonl');
    assert.equal(said, 'Raiders to starboard!\nmet, with ace pilots\nMarigold is at x = 0\n');
    output(program, 'view', 'convoy.jsonl', '--html', 'convoy.html');
  });

  test('the package has the version of the library', async () => {
    const vh = await import(pathToFileURL(join(site, entry)));
    await vh.init();
    assert.equal(JSON.parse(fs.readFileSync(join(home, 'package.json'))).version, vh.version());
  });
});

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((each) => join(each, name)),
  );
  const found = process.env.CHROMIUM || candidates.find((path) => fs.existsSync(path));
  return found ?? assert.fail('Chromium is not on PATH: install it, or name it in $CHROMIUM');
}

function serveSite(request, response) {
  const path = join(site, new URL(request.url, 'http://127.0.0.1').pathname);
  const type = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript' };
  fs.readFile(path, (error, bytes) => {
    const headers = { 'content-type': type[extname(path)] ?? 'application/octet-stream' };
    response.writeHead(error ? 404 : 200, headers).end(bytes);
  });
}

describe('in Chromium', () => {
  const server = createServer(serveSite);
  let browser, page;

  before(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic', '--disable-sync'],
    });
    page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  });

  after(async () => {
    await browser?.close();
    server.close();
  });

  const runInPage = async ([entry, name, native]) => {
    const vh = await import(`/${entry}`);
    await vh.init();
    const { checks } = await import('/checks.mjs');
    await checks[name](vh, { ...native, folder: `${location.origin}/scenarios` });
  };
  for (const name of Object.keys(checks))
    test(name, () => page.evaluate(runInPage, [entry, name, native]));

  describe('under Vite, with no configuration', () => {
    const project = join(site, 'vite');
    const address = { host: '127.0.0.1', port: 0 };
    const options = { root: project, logLevel: 'error', server: address, preview: address };
    fs.cpSync(join(home, 'test/vite'), project, { recursive: true });
    fs.cpSync(folder, join(project, 'public'), { recursive: true });

    async function playsInPageAndWorker(viteServer) {
      const { hash } = JSON.parse(output(program, 'run', 'scenarios/duel.yaml', '--json'));
      const missing = 'cannot fetch /absent.yaml: the server sent a web page in its place';
      try {
        await page.goto(viteServer.resolvedUrls.local[0]);
        const results = await page.evaluate(() => globalThis.results);
        assert.deepEqual(results, [{ hash, missing }, { hash, missing }]);
      } finally {
        await viteServer.close();
      }
    }

    test('the dev server', async () => {
      await playsInPageAndWorker(await (await vite.createServer(options)).listen());
    });

    // The dev server has set NODE_ENV for this process, so the build needs one of its own.
    test('the production build, which keeps the module in a file apart', async () => {
      const command = [join(home, 'node_modules/vite/bin/vite.js'), 'build', '--logLevel=error'];
      execFileSync('node', command, { cwd: project, env: { ...process.env, NODE_ENV: undefined } });
      const assets = fs.readdirSync(join(project, 'dist/assets'));
      assert.equal(assets.filter((name) => name.endsWith('.wasm')).length, 1);
      await playsInPageAndWorker(await vite.preview(options));
    });
  });
});
