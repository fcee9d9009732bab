import { describe, expect, test } from 'vitest'
import { POLICIES } from './support/policy'
import { expectMotion, PAGES, press, textOf, useSite } from './support/site'

describe.each(POLICIES)('%s', (_, headers, backend) => {
  const open = useSite(headers)

  const MOVING = {
    index: '#waves',
    race: '#swarm',
    defence: '#field',
    crowd: '#crowd',
    eases: '#curves',
    timeline: '#grid',
    schemes: '#hud',
    morphs: '#model',
  }

  test.each(PAGES)(`the playground's %s page moves, and its inspector says ${backend}`, async (name) => {
    const page = await open(`${name}.html`)
    await page.locator(`html[data-backend="${backend}"]`).waitFor()
    if (name === 'game') {
      await press(page, 'Play a move for me')
      await textOf(page, '#score').not.toBe('0')
    } else await expectMotion(page, MOVING[name])
    expect(await page.locator('#code pre').textContent()).toMatch(/(play|queue)(Tween|Effect)/)

    await press(page, 'Inspector')
    await textOf(page, 'summary [data-backend]').toBe(backend)
    await textOf(page, 'table[aria-label="Systems"]').toMatch(/promotion.*interpolation.*completion.*morph/)
    const panel = page.locator('bitecs-tween-inspector')
    expect(
      await panel.evaluate((host) => getComputedStyle(host).colorScheme + getComputedStyle(host).display),
    ).toBe('darkblock')
  })
})
