import { expect, test } from 'vitest'
import { expectInView, press, textOf, useSite } from './support/site'

const open = useSite()

test('Autoplay stays off on the next page', async () => {
  const page = await open('eases.html')
  await press(page, 'Autoplay')
  await page.getByRole('link', { name: 'Timeline' }).click()
  await page.locator('#grid-panel .transport').waitFor()
  expect(await page.locator('#autoplay').getAttribute('aria-pressed')).toBe('false')
})

test.each([
  [1280, 800],
  [390, 844],
])('at %i×%i the inspector covers nothing', async (width, height) => {
  const page = await open('race.html', { viewport: { width, height }, reducedMotion: 'reduce' })
  await page.locator('html[data-backend]').waitFor()
  await press(page, 'Inspector')
  for (const selector of ['#pause', '#ratio', '#draw-time']) {
    await page.locator(selector).evaluate((node) => node.scrollIntoView({ block: 'center' }))
    await expectInView(page, selector)
  }
  const [content, dock] = await Promise.all(['#page', '#dock'].map((id) => page.locator(id).boundingBox()))
  expect(dock.x >= content.x + content.width - 1 || dock.y >= content.y + content.height - 1).toBe(true)
})

test.each([
  ['eases', 1],
  ['schemes', 2],
  ['timeline', 60],
])('on the page %s, Autoplay leaves a paused tween of entity %i as it is', async (name, eid) => {
  const page = await open(`${name}.html`)
  await press(page, 'Inspector')
  await page.getByLabel('Entity', { exact: true }).fill(String(eid))
  // The tween may be short, so the page presses the button as soon as it is there.
  const paused = await page.locator('bitecs-tween-inspector').evaluate(async ({ shadowRoot }) => {
    const card = () => shadowRoot.querySelector('li')
    while (card()?.dataset.state !== 'paused') {
      await new Promise(requestAnimationFrame)
      card()?.querySelector('button').click()
    }
    return card().querySelector('div').textContent
  })
  await page.waitForTimeout(5000)
  await textOf(page, 'bitecs-tween-inspector li div >> nth=0').toBe(paused)
})
