import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createServer } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { ROOT } from '../support/processes'
import { expectInView, expectMotion, press, textOf, useSite } from './support/site'

const open = useSite()
const PLAYGROUND = join(ROOT, 'examples/playground')
const SOURCE = readFileSync(join(PLAYGROUND, 'src/schemes/ui.xml'), 'utf8')
const GLOW = '[data-image="glow"]'

/** The file never takes the glow's scale above 1.3, and this edit never below 2. */
const BIG_GLOW = SOURCE.replace('from="1" to="1.3"', 'from="2" to="3"')

const glowScale = (page) =>
  expect.poll(() =>
    page
      .locator(GLOW)
      .last()
      .evaluate(({ style }) => Number(/scale\(([\d.]+)/.exec(style.transform)?.[1])),
  )

test('typing changes the running effect, and a mistake shows at its line while that plays on', async () => {
  const page = await open('schemes.html')
  await glowScale(page).toBeLessThan(1.5)
  await page.fill('#source', BIG_GLOW)
  await glowScale(page).toBeGreaterThanOrEqual(2)

  await page.fill('#source', SOURCE.replace('"fade"', '"fdae"'))
  await textOf(page, '#problems').toMatch(/Line 6: Unknown strategy 'fdae'/)
  expect(await page.locator('.faulty').allTextContents()).toEqual(['6'])
  await expectMotion(page, GLOW)
  await glowScale(page).toBeGreaterThanOrEqual(2)
})

test('an empty editor leaves the last good version playing, and an edit outlasts the page', async () => {
  const page = await open('schemes.html')
  await page.fill('#source', BIG_GLOW)
  await page.fill('#source', '')
  for (const visit of [1, 2]) {
    await textOf(page, '#problems').toMatch(/last good version/)
    await glowScale(page).toBeGreaterThanOrEqual(2)
    expect(await page.inputValue('#source'), `visit ${visit}`).toBe('')
    await page.reload()
  }
  await press(page, 'Undo my edits')
  expect(await page.inputValue('#source')).toBe(SOURCE)
})

test('a mistake is in view in a low window', async () => {
  const page = await open('schemes.html', { viewport: { width: 1366, height: 660 } })
  await page.fill('#source', SOURCE.replace('"fade"', '"fdae"'))
  await page.evaluate(() => scrollTo(0, 0))
  await expectInView(page, '#problems button')
})

test('text from the file is shown as text', async () => {
  const page = await open('schemes.html')
  await page.fill('#source', SOURCE.replace('A skill is ready', '&lt;b&gt;bold&lt;/b&gt;'))
  await textOf(page, '#definitions').toContain('<b>bold</b>')
  await page.fill('#source', SOURCE.replace('"fade"', '"&lt;i&gt;"'))
  await textOf(page, '#problems').toContain("'<i>'")
  expect(await page.locator('#definitions b, #problems i').count()).toBe(0)
})

test('the window closes, and loot reaches the bag', async () => {
  const page = await open('schemes.html', { reducedMotion: 'reduce' })
  await press(page, 'Close the window')
  await expect
    .poll(() => page.locator('#window').evaluate(({ style }) => Number(style.opacity)))
    .toBeLessThan(0.05)
  expect(await page.locator('.single').count()).toBe(0)
  await textOf(page, '#bag').toBe('0')
  await press(page, 'Drop loot')
  await textOf(page, '#bag').toBe('1')
  await expect.poll(() => page.locator('.single').count()).toBe(0)
})

test('an effect that is deleted, or needs a value, is reported on the page', async () => {
  const page = await open('schemes.html', { reducedMotion: 'reduce' })
  await page.fill('#source', SOURCE.replace('by="9;4"', 'by="$force"').replace('id="loot"', 'id="gold"'))
  await press(page, 'Shake the chat')
  await textOf(page, '#problems').toContain('force')
  await press(page, 'Drop loot')
  await textOf(page, '#problems').toContain('loot')
})

test('an edit on disk reloads the scheme, and not the page', async () => {
  const examples = mkdtempSync(join(tmpdir(), 'bitecs-tween-dev-'))
  const root = join(examples, 'playground')
  cpSync(join(ROOT, 'examples/crowd'), join(examples, 'crowd'), { recursive: true })
  cpSync(PLAYGROUND, root, {
    recursive: true,
    filter: (path) => !/playground[\\/](node_modules|dist)$/.test(path),
  })
  symlinkSync(join(PLAYGROUND, 'node_modules'), join(root, 'node_modules'), 'junction')
  const server = await createServer({
    root,
    cacheDir: join(root, '.cache'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, fs: { allow: [examples, ROOT] } },
  })
  onTestFinished(async () => {
    await server.close()
    rmSync(examples, { recursive: true, force: true })
  })
  await server.listen()

  const page = await open(`${server.resolvedUrls.local[0]}schemes.html`)
  await glowScale(page).toBeLessThan(1.5)
  await expect.poll(() => server.ws.clients.size).toBe(1)
  await expect.poll(() => Object.values(server.watcher.getWatched()).flat()).toContain('ui.xml')
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }))
  writeFileSync(join(root, 'src/schemes/ui.xml'), BIG_GLOW)
  await glowScale(page).toBeGreaterThanOrEqual(2)
  await expect.poll(() => page.inputValue('#source')).toBe(BIG_GLOW)
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true)
})
