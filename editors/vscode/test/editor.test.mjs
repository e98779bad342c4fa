// Installs the .vsix in code-server, and uses it through Chromium. SCREENSHOT names a file for the manual's picture.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';

const LOCK = 'common/src/main/java/shop/common/RedisLock.java';
const SETNX = 'redis.opsForValue().setIfAbsent(key, owner)';
const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'workbench.enableExperiments': false,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  'editor.quickSuggestions': { other: false },
  'editor.autoClosingBrackets': 'never',
  'files.autoSave': 'off',
};

function installed(variable) {
  assert.ok(process.env[variable], `Set ${variable}, or run this test through .ci/run`);
  return process.env[variable];
}

/** Starts an editor that has the extension, on a machine whose JAVA_HOME is Java 8, and gives its address. */
async function startEditor(folder, cleanUp) {
  const bin = path.join(installed('CODE_SERVER_HOME'), 'bin');
  const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const env = {
    PATH: bin + path.delimiter + process.env.PATH,
    HOME: folder,
    JAVA_HOME: installed('JAVA_8_HOME'),
    EXTENSIONS_GALLERY: '{}',
  };
  const common = ['--user-data-dir', path.join(folder, 'data'), '--disable-telemetry', '--disable-update-check'];
  fs.mkdirSync(path.join(folder, 'data/User'), { recursive: true });
  fs.writeFileSync(path.join(folder, 'data/User/settings.json'), JSON.stringify(SETTINGS));
  const program = path.join(bin, 'code-server');
  execFileSync(program, [...common, '--install-extension', path.resolve(`target/redlint-${version}.vsix`)], { env });

  const options = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-workspace-trust', '--disable-proxy'];
  const server = spawn(program, [...common, ...options], { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  cleanUp.push(async () => {
    process.kill(-server.pid, 'SIGKILL');
    await ended;
  });
  return new Promise((resolve, reject) => {
    ended.then(() => reject(new Error('code-server ended')));
    server.stdout.on('data', (text) => /http:\/\/127\.0\.0\.1:\d+/.exec(text)?.forEach(resolve));
  });
}

/** The editor drops input while it lays a view out, so this repeats the input until its effect shows. */
async function repeat(input, effect) {
  for (let attemptsLeft = 10; ; attemptsLeft--) {
    await input();
    try {
      return await effect.first().waitFor({ timeout: 5_000 });
    } catch (timeout) {
      if (attemptsLeft === 1) {
        throw timeout;
      }
    }
  }
}

test('a finding appears while typing, and its quick fix applies', { timeout: 300_000 }, async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'redlint-'));
  const cleanUp = [() => fs.rmSync(folder, { recursive: true, maxRetries: 5 })];
  t.after(async () => {
    for (const step of cleanUp.reverse()) {
      await step();
    }
  });
  const shop = path.join(folder, 'shop');
  fs.cpSync('../../test-fixtures/samples/shop', shop, { recursive: true });
  const file = path.join(shop, LOCK);
  const original = fs.readFileSync(file, 'utf8').replace(/ *\/\/ expect: .*/g, '');
  const lines = original.split('\n');
  const index = lines.findIndex((line) => line.includes(SETNX));
  fs.writeFileSync(file, original.replace(SETNX, ''));

  const address = await startEditor(folder, cleanUp);
  const executablePath = process.env.PATH.split(path.delimiter)
    .map((each) => path.join(each, 'chromium'))
    .find(fs.existsSync);
  const browser = await chromium.launch({ executablePath, args: QUIET });
  cleanUp.push(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 680 } });
  page.setDefaultTimeout(60_000);
  await page.route((url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1', (route) => route.abort());
  cleanUp.push(() => page.screenshot({ path: 'target/last-screen.png' }));
  const payload = JSON.stringify([['openFile', `vscode-remote://${new URL(address).host}${file}`]]);
  await page.goto(`${address}/?${new URLSearchParams({ folder: shop, payload })}`);

  const editor = page.locator('.editor-instance .view-lines');
  const problems = page.locator('.markers-panel');
  const finding = problems.getByText(/^setnx-then-expire$/).first();
  await editor.getByText('RedisLock').first().waitFor();
  await page.locator('#status\\.problems').click();
  // The project's other defects show that the server is up.
  await problems.getByText('ProductService.java').first().waitFor();
  await repeat(() => page.getByPlaceholder(/^Filter/).fill('setnx-then'), problems.getByText('No results found'));

  await editor.click();
  await page.keyboard.press('Control+g');
  await page.locator('.quick-input-widget input').waitFor();
  await page.keyboard.type(`${index + 1}:${lines[index].indexOf(SETNX) + 1}\n`);
  await page.keyboard.type(SETNX);
  await finding.waitFor();
  assert.ok(!fs.readFileSync(file, 'utf8').includes(SETNX), 'the file is not saved');

  await page.keyboard.press('ArrowLeft');
  await repeat(() => page.keyboard.press('Control+.'), page.locator('.action-widget').getByText('Suppress'));
  if (process.env.SCREENSHOT) {
    await page.screenshot({ path: process.env.SCREENSHOT });
  }
  await page.keyboard.press('Enter');
  await editor.locator('.view-line', { hasText: /setIfAbsent\(key,\sowner,\sDuration/ }).waitFor();
  await finding.waitFor({ state: 'detached' });
});
