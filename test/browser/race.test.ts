import { expect, test } from 'vitest'
import { expectMotion, press, textOf, useSite, whenStill } from './support/site'

const open = useSite()

test('each rival moves the swarm, and gives a ratio', async () => {
  const page = await open('race.html')
  await page.selectOption('#count', '1000')
  await press(page, "Draw the rival's swarm")
  for (const rival of ['anime.js', 'tween.js', 'GSAP', 'anime.js']) {
    await page.selectOption('#rival', rival)
    await textOf(page, '#status').toBe(`1,000 entities, moved by ${rival}`)
    await expectMotion(page, '#swarm')
    await textOf(page, '#ratio').toMatch(/^\d+\.\d×$/)
    await textOf(page, '.legend').toMatch(/update[\d.]+ ms.*update[\d.]+ ms.*Drawing[\d.]+ ms/s)
  }
})

test('a frame is one instanced call', async () => {
  const page = await open('race.html')
  await textOf(page, '#status').toMatch(/^10,000/)
  const calls = await page.evaluate(async () => {
    const gl = document.querySelector('#swarm').getContext('webgl2')
    const instances = []
    await new Promise(requestAnimationFrame)
    gl.drawArraysInstanced = (...args) => instances.push(args[2] * args[3])
    await new Promise(requestAnimationFrame)
    return instances
  })
  expect(calls).toEqual([10_000])
})

test('it warns before a count that would freeze a rival', async () => {
  const page = await open('race.html')
  await press(page, 'Pause')
  await whenStill(page, '#swarm')
  await page.selectOption('#count', '1000000')
  await textOf(page, 'dialog[open]').toMatch(/GSAP.*1,000,000/)
  await page.keyboard.press('Escape')
  await expect.poll(() => page.inputValue('#count')).toBe('10000')

  await page.selectOption('#count', '100000')
  await press(page, 'Run without a rival')
  await textOf(page, '#status').toBe('100,000 entities, moved by bitecs-tween')
  expect(await page.inputValue('#rival')).toBe('')
})

test.each(['paths', 'springs', 'hits'])('%s races GSAP alone', async (workload) => {
  const page = await open('race.html')
  await page.selectOption('#count', '1000')
  await page.selectOption('#rival', 'tween.js')
  await page.selectOption('#workload', workload)
  await textOf(page, '#status').toBe('1,000 entities, moved by bitecs-tween')
  await expectMotion(page, '#swarm')
  await press(page, "Draw the rival's swarm")
  await textOf(page, '#status').toBe('1,000 entities, moved by GSAP')
  await expectMotion(page, '#swarm')
  await textOf(page, '#ratio').toMatch(/^\d+\.\d×$/)
})

test('a rival that fails to load leaves no old figures', async () => {
  const page = await open('race.html')
  await textOf(page, '#ratio').toMatch(/×$/)
  await page.route(/tween-js.*\.js$/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: "throw new Error('Broken.')" }),
  )
  await page.selectOption('#rival', 'tween.js')
  await textOf(page, '#status').toMatch(/^It could not start/)
  expect(await page.locator('#ratio, .legend dd').allTextContents()).toEqual(['–', '–', '–', '–'])
})

test('tween.js moves the swarm along the same curves, elasticOut among them', async () => {
  const page = await open('race.html')
  await press(page, 'Pause')
  await page.selectOption('#count', '1000')
  await page.selectOption('#rival', 'tween.js')
  /** The columns that the next frame gives the GPU. */
  const positionsBy = async (engine) => {
    await textOf(page, '#status').toBe(`1,000 entities, moved by ${engine}`)
    await textOf(page, '#rival-name').toBe('tween.js update')
    return page.evaluate(async () => {
      const gl = document.querySelector('#swarm').getContext('webgl2')
      const columns = []
      gl.texImage2D = (...args) => columns.push([...args[8]])
      while (columns.length < 2) await new Promise(requestAnimationFrame)
      return columns.slice(0, 2).flat()
    })
  }
  const ours = await positionsBy('bitecs-tween')
  await press(page, "Draw the rival's swarm")
  const theirs = await positionsBy('tween.js')
  expect(new Set(ours).size).toBeGreaterThan(1900)
  expect(Math.max(...ours.map((value, i) => Math.abs(value - theirs[i])))).toBeLessThan(0.002)
})
