import { expect, test } from 'vitest'
import {
  expectInView,
  expectMotion,
  inspect,
  looksOf,
  press,
  textOf,
  useSite,
  waitFrames,
  whenStill,
} from './support/site'

const open = useSite()
const CALM = { reducedMotion: 'reduce' }

test('the spring follows the pointer and the keys, and its sliders change it', async () => {
  const page = await open('eases.html', { ...CALM, deviceScaleFactor: 1 })
  await page.getByLabel('damping').fill('40')
  await textOf(page, '#character').toMatch(/does not overshoot/)
  const before = await whenStill(page, '#spring')
  await page.locator('#spring').hover({ position: { x: 60, y: 60 } })
  const hasBallAt = (x, y) =>
    page.locator('#spring').evaluate(
      (canvas, [x, y]) => {
        const pen = new OffscreenCanvas(1, 1).getContext('2d')
        pen.drawImage(canvas, -x, -y)
        return pen.getImageData(0, 0, 1, 1).data.join() === '111,240,192,255'
      },
      [x, y],
    )
  await expect.poll(() => hasBallAt(48, 60)).toBe(true)
  expect(await looksOf(page, '#spring')).not.toBe(before)
  await page.locator('#spring').press('ArrowRight')
  await expect.poll(() => hasBallAt(48, 60)).toBe(false)
})

test.each(['grid', 'scene'])(
  'the %s scrubs to the same picture from either side, and reverses',
  async (name) => {
    const page = await open('timeline.html', CALM)
    const panel = page.locator(`#${name}-panel`)
    const scrubTo = async (seconds) => {
      await panel.getByLabel('Time').fill(seconds)
      await textOf(panel, '.reading').toMatch(new RegExp(`^${seconds}.00`))
      return looksOf(page, `#${name}`)
    }
    const start = await scrubTo('0')
    const forwards = await scrubTo('1')
    expect(await scrubTo('3')).not.toBe(forwards)
    expect(await scrubTo('1')).toBe(forwards)

    await panel.getByLabel('Speed').selectOption('4')
    await press(panel, 'Reverse')
    await textOf(panel, '.reading').toMatch(/^0\.00/)
    expect(await whenStill(page, `#${name}`)).toBe(start)
  },
)

test("the menu moves while the game's clock is paused", async () => {
  const page = await open('timeline.html')
  await expectMotion(page, '#grid')
  const frames = await page.evaluate(async () => {
    const seen = []
    document.querySelector('#open-menu').click()
    for (let frame = 0; frame < 6; frame++) {
      await new Promise(requestAnimationFrame)
      seen.push([
        document.querySelector('#menu').style.transform,
        document.querySelector('#grid-panel input').value,
      ])
    }
    return seen
  })
  expect(new Set(frames.map(([menu]) => menu)).size).toBeGreaterThan(2)
  expect(new Set(frames.map(([, time]) => time)).size).toBe(1)
  await waitFrames(page, 1)
  await page.keyboard.press('Escape')
  await expectMotion(page, '#grid')
})

test.each([
  [1, 'scene', 'Play'],
  [4, 'grid', 'Play'],
  [4, 'grid', 'Start again'],
])('once entity %i is cancelled, the %s goes on by %s', async (eid, name, button) => {
  const page = await open('timeline.html', CALM)
  await press(await inspect(page, eid), 'Cancel')
  await press(page, 'Inspector')
  const panel = page.locator(`#${name}-panel`)
  if (button !== 'Play') await page.click('#open-menu')
  await press(button === 'Play' ? panel : page, button)
  await expectMotion(page, `#${name}`)
  await textOf(panel, '.reading').not.toMatch(/^0\.00/)
})

test('"Start again" plays both reels from the start, after a scrub too, and its menu is in view on a low screen', async () => {
  const page = await open('timeline.html', { viewport: { width: 844, height: 390 } })
  await page.locator('#grid-panel').getByLabel('Time').fill('3')
  await page.click('#open-menu')
  await expectInView(page, '#menu')
  const readings = await page.evaluate(async () => {
    document.querySelector('#restart').click()
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
    return [...document.querySelectorAll('.transport')].map((each) => [
      each.querySelector('button').textContent,
      each.querySelector('input').value < 0.5,
    ])
  })
  expect(readings).toEqual([
    ['Pause', true],
    ['Pause', true],
  ])
})

test('the ball of a loose spring stays in view', async () => {
  const page = await open('eases.html', CALM)
  for (const [name, value] of Object.entries({ stiffness: '15', damping: '2', mass: '5' }))
    await page.getByLabel(name).fill(value)
  await page.locator('#spring').hover({ position: { x: 12, y: 12 } })
  const framesWithout = await page.locator('#spring').evaluate(async (canvas) => {
    let count = 0
    for (const end = performance.now() + 3000; performance.now() < end; ) {
      await new Promise(requestAnimationFrame)
      const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
      pen.drawImage(canvas, 0, 0)
      const { data } = pen.getImageData(0, 0, canvas.width, canvas.height)
      if (!new Uint32Array(data.buffer).includes(0xffc0f06f)) count++
    }
    return count
  })
  expect(framesWithout).toBe(0)
})
