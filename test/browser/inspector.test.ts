import { expect, test } from 'vitest'
import { press, textOf, useSite } from './support/site'

const open = useSite()

/** A page with a mounted panel, whose world moves only when a test says so. Entity 1 has a queue of two. */
async function openPanel() {
  const page = await open('/fixtures/blank.html')
  await page.evaluate(() => {
    const { addEntity, createWorld, mountInspector, queueTween, to } = library
    const world = createWorld()
    const Position = { x: new Float32Array(100_010) }
    const eid = addEntity(world)
    for (const x of [100, 200]) queueTween(world, eid, to(Position, { x }, { duration: 2 }))
    Object.assign(window, { world, Position, inspector: mountInspector(world, { components: { Position } }) })
    inspector.update(0.5)
  })
  return page
}

test('it shows running and waiting tweens, and pauses, scrubs and cancels them', async () => {
  const page = await openPanel()
  const first = page.locator('li').first()
  const xAfter = (dt) =>
    page.evaluate((dt) => {
      inspector.update(dt)
      return Position.x[1]
    }, dt)
  await expect.poll(() => first.textContent()).toMatch(/playing0\.50 \/ 2\.00 s · 25%.*Position\.x25\.000/)
  expect(await page.locator('li b').allTextContents()).toEqual(['playing', 'waiting'])
  await textOf(page, 'table[aria-label="Clocks"]').toBe('default0.50 s×1')

  await press(first, 'Pause')
  expect(await xAfter(1)).toBe(25)
  await press(first, 'Resume')
  expect(await xAfter(0.5)).toBe(50)
  await first.getByLabel('Scrub').fill('1.5')
  expect(await xAfter(1)).toBe(75)
  await press(first, 'Cancel')
  expect(await xAfter(1)).toBe(137.5)
  await textOf(page, '[data-count="total"]').toBe('1')
})

test('with 100,000 tweens it stays small, and any entity can be chosen', async () => {
  const page = await openPanel()
  await page.evaluate(() => {
    const { addEntity, playTween, queueTween, to, wait } = library
    const move = to(Position, { x: 1 }, { duration: 9 })
    for (let i = 0; i < 99_000; i++) playTween(world, addEntity(world), move)
    for (let i = 0; i < 998; i++) queueTween(world, 0, wait(1))
  })
  await textOf(page, '[data-count="total"]').toBe('100,000')
  await press(page, 'Previous entity with tweens')
  expect(await page.locator('li').count()).toBe(20)
  await press(page, 'Previous entity with tweens')
  expect(await page.getByRole('spinbutton').inputValue()).toBe('99001')
  await page.getByRole('spinbutton').fill('500000')
  await page.getByText('Entity 500000 has no tweens.').waitFor()
})

test('once unmounted it leaves nothing, and times nothing', async () => {
  const page = await openPanel()
  const after = await page.evaluate(() => {
    let readings = 0
    inspector.unmount()
    performance.now = () => ++readings
    inspector.update(0.5)
    return { readings, x: Position.x[1], panels: document.querySelectorAll('bitecs-tween-inspector').length }
  })
  expect(after).toEqual({ readings: 0, x: 50, panels: 0 })
})

test('a deleted world is reported in the panel, and bad options at the call', async () => {
  const page = await openPanel()
  const mount = (options) => page.evaluate((options) => library.mountInspector(world, options), options)
  await expect(mount({ parent: '#panel' })).rejects.toThrow("parent must be an element, but is '#panel'")
  await expect(mount({ eid: 1.5 })).rejects.toThrow('eid must be an entity id')
  await page.evaluate(() => library.deleteWorld(world))
  await textOf(page, '[role="alert"]').toMatch(/not deleted/)
})

test('it refuses what is no entity, and its arrows stay put', async () => {
  const page = await openPanel()
  const next = page.getByLabel('Next entity with tweens')
  await textOf(page, 'table[aria-label="Systems"]').toMatch(/promotion/)
  const before = await next.boundingBox()
  await page.getByLabel('Entity', { exact: true }).fill('-5')
  expect(await page.getByRole('status').textContent()).toMatch(/whole number/)
  expect(await page.getByRole('button', { name: 'Cancel' }).count()).toBe(0)
  expect(await next.boundingBox()).toEqual(before)
  await next.click()
  expect(await page.getByRole('button', { name: 'Cancel' }).count()).toBe(2)
  expect(await next.boundingBox()).toEqual(before)
})
