import { expect, test } from 'vitest'
import { inBothBrowsers } from '../support/browsers'

const ENTITY = 'input[type="number"]'
const [PREVIOUS, NEXT] = ['Previous', 'Next'].map((way) => `[aria-label="${way} entity with tweens"]`)

/** The visible parts of a page's panel, by CSS selectors. */
function panelOf(page) {
  const deep = (selector) => `bitecs-tween-inspector >>> ${selector}`
  const texts = (selector) =>
    page.$$eval(deep(selector), (nodes) =>
      nodes.filter((node) => node.checkVisibility()).map((node) => node.textContent),
    )
  return {
    texts,
    text: (selector) => expect.poll(async () => (await texts(selector))[0]),
    click: (selector) => page.locator(deep(selector)).click(),
    press: (name) => page.locator(deep(`li button::-p-text(${name})`)).click(),
    fill: (selector, value) => page.locator(deep(selector)).fill(value),
    value: (selector) => page.$eval(deep(selector), (input) => input.value),
    box: (selector) => page.$eval(deep(selector), (node) => node.getBoundingClientRect().toJSON()),
  }
}

inBothBrowsers("the inspector's panel", (open) => {
  /** A page with a mounted panel, whose world moves only when a test says so. Entity 1 has a queue of two. */
  async function openPanel() {
    const page = await open()
    await page.evaluate(() => {
      const { addEntity, createWorld, mountInspector, queueTween, to } = library
      const world = createWorld()
      const Position = { x: new Float32Array(100_010) }
      const eid = addEntity(world)
      for (const x of [100, 200]) queueTween(world, eid, to(Position, { x }, { duration: 2 }))
      Object.assign(window, {
        world,
        Position,
        inspector: mountInspector(world, { components: { Position } }),
      })
      inspector.update(0.5)
    })
    return { page, ...panelOf(page) }
  }

  test('shows running and waiting tweens, and pauses, scrubs and cancels them', async () => {
    const { page, text, texts, press, fill } = await openPanel()
    const xAfter = (dt) =>
      page.evaluate((dt) => {
        inspector.update(dt)
        return Position.x[1]
      }, dt)
    await text('li').toMatch(/playing0\.50 \/ 2\.00 s · 25%.*Position\.x25\.000/)
    expect(await texts('li b')).toEqual(['playing', 'waiting'])
    await text('table[aria-label="Clocks"]').toBe('default0.50 s×1')

    await press('Pause')
    expect(await xAfter(1)).toBe(25)
    await press('Resume')
    expect(await xAfter(0.5)).toBe(50)
    await fill('li [aria-label="Scrub"]', '1.5')
    expect(await xAfter(1)).toBe(75)
    await press('Cancel')
    expect(await xAfter(1)).toBe(137.5)
    await text('[data-count="total"]').toBe('1')
  })

  test('stays small with 100,000 tweens, and any entity can be chosen', async () => {
    const { page, text, texts, click, fill, value } = await openPanel()
    await page.evaluate(() => {
      const { addEntity, playTween, queueTween, to, wait } = library
      const move = to(Position, { x: 1 }, { duration: 9 })
      for (let i = 0; i < 99_000; i++) playTween(world, addEntity(world), move)
      for (let i = 0; i < 998; i++) queueTween(world, 0, wait(1))
    })
    await text('[data-count="total"]').toBe('100,000')
    await click(PREVIOUS)
    expect(await texts('li')).toHaveLength(20)
    await click(PREVIOUS)
    expect(await value(ENTITY)).toBe('99001')
    await fill(ENTITY, '500000')
    await expect.poll(() => texts('p')).toContain('Entity 500000 has no tweens.')
  })

  test('leaves nothing once unmounted, and times nothing', async () => {
    const { page } = await openPanel()
    const after = await page.evaluate(() => {
      let readings = 0
      inspector.unmount()
      performance.now = () => ++readings
      inspector.update(0.5)
      return {
        readings,
        x: Position.x[1],
        panels: document.querySelectorAll('bitecs-tween-inspector').length,
      }
    })
    expect(after).toEqual({ readings: 0, x: 50, panels: 0 })
  })

  test('reports a deleted world, and bad options at the call', async () => {
    const { page, text } = await openPanel()
    const mount = (options) => page.evaluate((options) => library.mountInspector(world, options), options)
    await expect(mount({ parent: '#panel' })).rejects.toThrow("parent must be an element, but is '#panel'")
    await expect(mount({ eid: 1.5 })).rejects.toThrow('eid must be an entity id')
    await page.evaluate(() => library.deleteWorld(world))
    await text('[role="alert"]').toMatch(/not deleted/)
  })

  test('refuses what is no entity, and its arrows stay put', async () => {
    const { text, texts, click, fill, box } = await openPanel()
    const countCancels = async () => (await texts('button')).filter((name) => name === 'Cancel').length
    await text('table[aria-label="Systems"]').toMatch(/promotion/)
    const before = await box(NEXT)
    await fill(ENTITY, '-5')
    expect((await texts('[role="status"]'))[0]).toMatch(/whole number/)
    expect(await countCancels()).toBe(0)
    expect(await box(NEXT)).toEqual(before)
    await click(NEXT)
    expect(await countCancels()).toBe(2)
    expect(await box(NEXT)).toEqual(before)
  })
})
