// Playwright cannot drive Firefox ESR, so a page runs the library's checks and reports them.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, inject, onTestFinished, test } from 'vitest'
import { PINNED_HASH } from '../rollback/replay-scene'
import { BOXES, HALF_WAY, POLICY } from './support/expected'
import { serve } from './support/serve'

/** Firefox calls its makers as it starts. With the test's server for a proxy, that gets no further. */
function preferencesFor(origin) {
  const { hostname, port } = new URL(origin)
  const proxies = ['http', 'ssl'].flatMap((kind) => [
    [kind, hostname],
    [`${kind}_port`, Number(port)],
  ])
  return [['type', 1], ['failover_direct', false], ['allow_bypass', false], ...proxies]
    .map(([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`)
    .join('\n')
}

async function reportOfFirefox(headers) {
  let onReport: (report: unknown) => void
  const report = new Promise((resolve) => {
    onReport = resolve
  })
  const server = await serve(inject('site'), headers, onReport)
  const profile = mkdtempSync(join(tmpdir(), 'bitecs-tween-firefox-'))
  writeFileSync(join(profile, 'user.js'), preferencesFor(server.origin))
  const flags = ['--headless', '--no-remote', '--profile', profile, `${server.origin}/fixtures/report.html`]
  const firefox = spawn(process.env.FIREFOX_PATH || 'firefox-esr', flags, {
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
  })
  const end = once(firefox, 'close').then(
    () => ({ error: 'Firefox ended without a report.' }),
    ({ message }) => ({ error: `${message}. Install firefox-esr, or set FIREFOX_PATH.` }),
  )
  onTestFinished(async () => {
    firefox.kill()
    await end
    server.close()
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 })
  })
  return Promise.race([report, end])
}

test.each([
  ['simd', {}],
  ['js', POLICY],
])('Firefox gives the same values and the same bits, on the %s back end', async (backend, headers) => {
  expect(await reportOfFirefox(headers)).toEqual({
    agent: expect.stringContaining('Firefox'),
    sample: { backend, ...HALF_WAY },
    worker: { backend, ...HALF_WAY },
    replay: { backend, hash: PINNED_HASH },
    boxes: BOXES,
    card: expect.stringMatching(/^paused0\.50 \/ 2\.00 s.*Position\.x25\.000/),
  })
})
