import { expect, test } from 'vitest'
import { inBothBrowsers } from '../support/browsers'

inBothBrowsers("an element's style", (open) => {
  test('goes on from what its style sheet shows', async () => {
    const page = await open()
    // Its left edge, width, height and percentage of opacity, at three moments.
    expect(await page.evaluate(() => library.moveElement())).toEqual([
      [60, 60, 20, 40],
      [0, 80, 60, 0],
      [10, 60, 80, 0],
    ])
  })
})
