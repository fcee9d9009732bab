import { describe, expect, test } from 'vitest'
import { expectMotion, PAGES, press, textOf, useSite } from './support/site'

const HALF_WAY = { x: 25, vertex: [1, 2, 3], playing: 2 }
const POLICY = { 'content-security-policy': "default-src 'self'; img-src 'self' data: blob:" }

function runInWorker(page) {
  return page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const worker = new Worker('./worker.js', { type: 'module' })
        worker.onmessage = ({ data }) => resolve(data)
        worker.onerror = ({ message }) => reject(new Error(message))
      }),
  )
}

describe.each([
  ['with no policy', {}, 'simd'],
  ['under a policy that forbids WebAssembly', POLICY, 'js'],
])('%s', (_, headers, backend) => {
  const open = useSite(headers)

  test(`a page runs on the ${backend} back end`, async () => {
    const page = await open('/fixtures/blank.html')
    expect(await page.evaluate(() => library.runSample())).toEqual({ backend, ...HALF_WAY })
  })

  test(`a Web Worker runs on the ${backend} back end`, async () => {
    expect(await runInWorker(await open('/fixtures/blank.html'))).toEqual({ backend, ...HALF_WAY })
  })

  const MOVING = {
    index: '#waves',
    race: '#swarm',
    eases: '#curves',
    timeline: '#grid',
    schemes: '#hud',
    morphs: '#model',
  }

  test.each(PAGES)(`the playground's %s page moves, and its inspector says ${backend}`, async (name) => {
    const page = await open(`${name}.html`)
    await page.locator(`html[data-backend="${backend}"]`).waitFor()
    if (name === 'game') {
      await press(page, 'Play a move for me')
      await textOf(page, '#score').not.toBe('0')
    } else await expectMotion(page, MOVING[name])
    expect(await page.locator('#code pre').textContent()).toMatch(/(play|queue)(Tween|Effect)/)

    await press(page, 'Inspector')
    await textOf(page, 'summary [data-backend]').toBe(backend)
    await textOf(page, 'table[aria-label="Systems"]').toMatch(/promotion.*interpolation.*completion.*morph/)
    const panel = page.locator('bitecs-tween-inspector')
    expect(await panel.evaluate((host) => getComputedStyle(host).position)).toBe('fixed')
  })
})
