import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import type { Browser } from 'playwright-core'
import type { Job, Sample } from '../job'
import type { Host } from './host'
import { launchChromium } from './launch-chromium'

/** With these the timer's step is 5 µs, in place of 100. */
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}

/** Milliseconds for a new browser to finish starting, which would otherwise compete with a short job. */
const SETTLING = 500

/** The page's scripts by address. They are split, so that a page holds only the engine that it measures. */
function bundlePage(): Map<string, string> {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('page.js', import.meta.url))],
    outdir: '.',
    bundle: true,
    splitting: true,
    // Only the scenes with characters read files, and those do not run here.
    external: ['node:*'],
    format: 'esm',
    write: false,
  })
  return new Map(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]))
}

async function servePage(): Promise<Server> {
  const scripts = bundlePage()
  const server = createServer(({ url = '' }, response) => {
    const script = scripts.get(url)
    response.writeHead(200, { 'content-type': script ? 'text/javascript' : 'text/html', ...ISOLATION })
    response.end(script ?? '<!doctype html>')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

async function inFreshBrowser<Output>(use: (browser: Browser) => Promise<Output>): Promise<Output> {
  const browser = await launchChromium()
  return use(browser).finally(() => browser.close())
}

export async function openChromium(): Promise<Host> {
  const chromiumVersion = await inFreshBrowser(async (browser) => browser.version())
  const server = await servePage()
  const { port } = server.address() as AddressInfo

  async function run(browser: Browser, job: Job): Promise<Sample> {
    const page = await browser.newPage()
    await page.goto(`http://127.0.0.1:${port}/`)
    await page.waitForTimeout(SETTLING)
    return page.evaluate(`import('/page.js').then((page) => page.runInPage(${JSON.stringify(job)}))`)
  }

  return {
    chromiumVersion,
    run: (job) => inFreshBrowser((browser) => run(browser, job)),
    close: () => server.close(),
  }
}
