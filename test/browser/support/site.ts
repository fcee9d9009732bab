import type { Browser } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest'
import { launchChromium } from '../../../packages/bench/src/hosts/launch-chromium'
import { serve } from './serve'

export const PAGES = ['index', 'race', 'defence', 'crowd', 'eases', 'timeline', 'schemes', 'morphs', 'game']

/** A software driver's remark on the browser's own reading of a canvas. No page causes or can avoid it. */
export const DRIVER_REMARK = /GL Driver Message \(OpenGL, Performance/

/** Every run gets the same board in the game. */
function seedRandom() {
  let seed = 7
  Math.random = () => {
    seed = (seed * 48271) % 2147483647
    return seed / 2147483647
  }
}

/**
 * Gives `open(address, options)`, for a new tab on the built site or at a whole URL. A test fails if any of its
 * tabs logs anything, throws, or asks another origin for something.
 */
export function useSite(headers = {}) {
  let browser: Browser
  let server: Awaited<ReturnType<typeof serve>>
  const contexts = []
  const complaints = []
  beforeAll(async () => {
    server = await serve(inject('site'), headers)
    browser = await launchChromium()
  })
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close()
    expect(complaints.splice(0)).toEqual([])
  })
  afterAll(async () => {
    await browser?.close()
    server?.close()
  })

  return async function open(address, options = {}) {
    const url = new URL(address, `${server.origin}/playground/`)
    // A quarter of the pixels, which a CPU has to draw.
    const screen = { viewport: { width: 1000, height: 760 }, deviceScaleFactor: 0.5 }
    const context = await browser.newContext({ ...screen, ...options })
    contexts.push(context)
    await context.addInitScript(seedRandom)
    context.setDefaultTimeout(90_000)
    context.on('console', (message) => {
      if (message.type() !== 'debug' && !DRIVER_REMARK.test(message.text())) complaints.push(message.text())
    })
    context.on('weberror', (error) => complaints.push(String(error.error().stack)))
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== url.origin && !request.url().startsWith('data:'))
        complaints.push(`It fetched ${request.url()}`)
    })
    const page = await context.newPage()
    await page.goto(url.href)
    return page
  }
}

export function waitFrames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame)
  }, count)
}

/** What an element shows: a hash of a canvas's pixels, read in the frame that drew them, or else its markup. */
export function looksOf(page, selector) {
  return page.locator(selector).evaluate(async (node) => {
    await new Promise(requestAnimationFrame)
    if (!(node instanceof HTMLCanvasElement)) return node.outerHTML
    const pen = new OffscreenCanvas(node.width, node.height).getContext('2d')
    pen.drawImage(node, 0, 0)
    const pixels = new Int32Array(pen.getImageData(0, 0, node.width, node.height).data.buffer)
    return pixels.every((pixel) => pixel === pixels[0])
      ? 'blank'
      : pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0)
  })
}

/** Waits until it has shown three different pictures, so that the first drawing does not count as motion. */
export async function expectMotion(page, selector) {
  const seen = new Set(['blank'])
  await expect.poll(async () => seen.add(await looksOf(page, selector)).size).toBeGreaterThan(3)
}

/** Waits until it shows one picture for ten frames on end, and gives that. */
export async function whenStill(page, selector) {
  let picture: unknown
  await expect
    .poll(async () => {
      picture = await looksOf(page, selector)
      await waitFrames(page, 10)
      return picture !== 'blank' && picture === (await looksOf(page, selector))
    })
    .toBe(true)
  return picture
}

export const textOf = (page, selector) => expect.poll(() => page.locator(selector).textContent())
export const press = (within, name) => within.getByRole('button', { name, exact: true }).click()

/** Waits until all of an element is within the window, with nothing on top of its middle. */
export function expectInView(page, selector) {
  const isInView = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect()
    const isWithin = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
    return isWithin && node.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
  }
  return expect.poll(() => page.locator(selector).first().evaluate(isInView)).toBe(true)
}

export function dropFile(page, name, bytes) {
  return page.locator('#drop').evaluate(
    (stage, [name, bytes]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name))
      stage.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, [...bytes]],
  )
}

/** Opens the inspector on an entity, and gives the card of its first tween. */
export async function inspect(page, eid) {
  await press(page, 'Inspector')
  await page.getByLabel('Entity', { exact: true }).fill(String(eid))
  return page.locator('bitecs-tween-inspector li').first()
}
