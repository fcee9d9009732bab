import { expect, test } from 'vitest'
import { expectMotion, looksOf, press, textOf, useSite, whenStill } from './support/site'

const open = useSite()
const countOf = async (page, id) => Number.parseInt((await page.textContent(id)).replaceAll(',', ''), 10)

test('thousands walk, towers earn gold and can be built, and the share of animation shows', async () => {
  const page = await open('defence.html')
  await expect.poll(() => countOf(page, '#figures')).toBeGreaterThan(2000)
  await expect.poll(() => countOf(page, '#gold')).toBeGreaterThan(250)
  await textOf(page, '#share').toMatch(/^\d+\.\d%$/)
  const { width, height } = await page.locator('#field').boundingBox()
  for (const [y, message] of [
    [0.15, 'That is on the road.'],
    [0.27, 'Built.'],
    [0.27, 'There is a tower there.'],
  ]) {
    await page.click('#field', { position: { x: width / 2, y: height * y } })
    await textOf(page, '#status').toBe(message)
  }
})

test('a save goes on in mid stride after a reload, and a damaged one is reported', async () => {
  const page = await open('defence.html', { reducedMotion: 'reduce' })
  const start = await whenStill(page, '#field')
  await press(page, 'Pause')
  await expect.poll(() => countOf(page, '#gold')).toBeGreaterThan(250)
  await press(page, 'Pause')
  await press(page, 'Save')
  await textOf(page, '#status').toMatch(/^Saved/)
  const counts = async () => (await page.textContent('#figures')).split(' · ').slice(0, 2)
  const [saved, gold] = [await counts(), await countOf(page, '#gold')]

  await page.reload()
  await textOf(page, '#status').toBe('Going on from your save.')
  await expect.poll(counts).toEqual(saved)
  await expect.poll(() => countOf(page, '#gold')).toBe(gold)
  expect(await looksOf(page, '#field')).not.toBe(start)
  await press(page, 'Pause')
  await expectMotion(page, '#field')
  await expect.poll(() => countOf(page, '#gold')).toBeGreaterThan(gold)

  await page.evaluate(() =>
    localStorage.setItem(localStorage.key(0), localStorage.getItem(localStorage.key(0)).slice(0, -400)),
  )
  await page.reload()
  await textOf(page, '#status').toMatch(/could not be loaded.*cut short/)
  await textOf(page, '#gold').toBe('250')
})
