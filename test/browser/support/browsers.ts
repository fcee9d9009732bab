// The library's tests run in two browsers. Puppeteer drives both, as Playwright cannot drive a stock Firefox.
import puppeteer, { type Browser } from 'puppeteer-core'
import { afterAll, afterEach, beforeAll, describe, expect, inject } from 'vitest'
import { findOnPath } from '../../../packages/bench/src/hosts/find-on-path'
import { CHROMIUM_FLAGS, requireChromium } from '../../../packages/bench/src/hosts/launch-chromium'
import { serve } from './serve'
import { DRIVER_REMARK } from './site'

/** Firefox's own note that a policy has refused WebAssembly, which a page can only find out by trying. */
const POLICY_REMARK = /^Content-Security-Policy: .* blocked WebAssembly/

const LIMITS = { timeout: 120_000, protocolTimeout: 280_000 }

function launchChromium() {
  // Chromium does not start as root with its sandbox.
  const args = process.getuid?.() === 0 ? [...CHROMIUM_FLAGS, '--no-sandbox'] : [...CHROMIUM_FLAGS]
  return puppeteer.launch({ ...LIMITS, executablePath: requireChromium(), args })
}

/** Firefox calls its makers as it starts. With the test's server for a proxy, that gets no further. */
function launchFirefox({ hostname, port }) {
  const executablePath = process.env.FIREFOX_PATH || findOnPath(['firefox-esr', 'firefox'])
  if (!executablePath) throw new Error('Install Firefox, or set FIREFOX_PATH to it.')
  const proxy = {
    type: 1,
    failover_direct: false,
    allow_bypass: false,
    http: hostname,
    ssl: hostname,
    http_port: +port,
    ssl_port: +port,
  }
  const preferences = Object.entries(proxy).map(([name, value]) => [`network.proxy.${name}`, value])
  const extraPrefsFirefox = { ...Object.fromEntries(preferences), 'webgl.force-enabled': true }
  return puppeteer.launch({ ...LIMITS, browser: 'firefox', executablePath, extraPrefsFirefox })
}

/**
 * A suite that runs in each browser. `body` gets `open(fixture)`, for a new tab. A test fails if any of its tabs logs
 * anything, throws, or asks another origin for something.
 */
export function inBothBrowsers(title, body, headers = {}) {
  describe.each([
    ['Chromium', launchChromium],
    ['Firefox', launchFirefox],
  ])(`${title} (%s)`, (_, launch) => {
    let browser: Browser
    let server: Awaited<ReturnType<typeof serve>>
    const pages = []
    const complaints = []
    beforeAll(async () => {
      server = await serve(inject('site'), headers)
      browser = await launch(new URL(server.origin))
    })
    afterEach(async () => {
      for (const page of pages.splice(0)) await page.close()
      expect(complaints.splice(0)).toEqual([])
    })
    afterAll(async () => {
      await browser?.close()
      server?.close()
    })

    body(async (fixture = 'blank') => {
      const page = await browser.newPage()
      pages.push(page)
      page.setDefaultTimeout(90_000)
      page.on('console', (message) => DRIVER_REMARK.test(message.text()) || complaints.push(message.text()))
      page.on('pageerror', (error) => POLICY_REMARK.test(error.message) || complaints.push(String(error)))
      page.on('request', (request) => {
        if (new URL(request.url()).origin !== server.origin && !request.url().startsWith('data:'))
          complaints.push(`It fetched ${request.url()}`)
      })
      await page.goto(`${server.origin}/fixtures/${fixture}.html`)
      return page
    })
  })
}
