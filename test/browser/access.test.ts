import { expect, test } from 'vitest'
import { expectMotion, looksOf, PAGES, press, useSite, waitFrames, whenStill } from './support/site'

const open = useSite()
const STAGES = {
  index: '#waves',
  race: '#swarm',
  defence: '#field',
  crowd: '#crowd',
  eases: '#curves',
  timeline: '#scene',
  schemes: '#hud',
  morphs: '#model',
  game: '#board',
}

test.each(PAGES)('%s fits a phone, and with reduced motion stands still until asked', async (name) => {
  const page = await open(`${name}.html`, { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' })
  await page.locator('html[data-backend]').waitFor()
  expect(await page.locator('#autoplay').getAttribute('aria-pressed')).toBe('false')
  const picture = await whenStill(page, STAGES[name])
  await waitFrames(page, 60)
  expect(await looksOf(page, STAGES[name])).toBe(picture)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360)

  await press(page, name === 'game' ? 'Bomb' : 'Autoplay')
  if (name === 'game') await expect.poll(() => looksOf(page, '#board')).not.toBe(picture)
  else await expectMotion(page, STAGES[name])
})

test('the keyboard alone gets from the first page to another', async () => {
  const page = await open('index.html')
  for (let stop = 0; stop < 7; stop++) await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await page.waitForURL(/timeline\.html/)
  expect(await page.locator('[aria-current="page"]').textContent()).toBe('Timeline')
})
