import { expect, test } from 'vitest'
import { useSite } from './support/site'

const open = useSite()

test("an element's style goes on from what its style sheet shows", async () => {
  const page = await open('/fixtures/blank.html')
  await page.addStyleTag({
    content:
      'div { position: fixed; left: 0; top: 0; width: 40px; height: 20px; opacity: 0.8; transform: translateX(10px) }',
  })
  const seen = await page.evaluate(() => {
    const { createWorld, playTween, styleOf, to, updateTweens } = library
    const element = document.body.appendChild(document.createElement('div'))
    const world = createWorld()
    const play = (values) => playTween(world, 0, to(styleOf(element), values, { duration: 1 }))
    const after = (dt) => {
      updateTweens(world, dt)
      const { x, width, height } = element.getBoundingClientRect()
      return [x, width, height, getComputedStyle(element).opacity * 100].map(Math.round)
    }
    play({ x: 110, width: 80, opacity: 0 })
    const half = after(0.5)
    play({ x: 0, scaleY: 3 })
    const takenOver = after(1)
    play({ rotation: 90 })
    return [half, takenOver, after(1)]
  })
  expect(seen).toEqual([
    [60, 60, 20, 40],
    [0, 80, 60, 0],
    [10, 60, 80, 0],
  ])
})
