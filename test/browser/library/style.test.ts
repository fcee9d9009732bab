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

  test.each([
    ['transform: scaleX(-1)', { scaleX: -1, scaleY: 1, rotation: 0 }],
    ['transform: scaleY(-2)', { scaleX: 1, scaleY: -2, rotation: 0 }],
    ['transform: rotate(30deg) scaleX(-2)', { scaleX: -2, scaleY: 1, rotation: 30 }],
    ['display: none; transform: translate(-50px, 8px) scale(2)', { x: -50, y: 8, scaleX: 2 }],
    ['border-radius: 50%', { borderRadius: 100 }],
  ])('reads %s', async (rule, numbers) => {
    const page = await open()
    const read = await page.evaluate((given) => library.readStyle(...given), [rule, Object.keys(numbers)])
    expect(read).toEqual(Object.values(numbers))
  })
})
