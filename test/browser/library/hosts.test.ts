import { expect, test } from 'vitest'
import { PINNED_HASH } from '../../rollback/replay-scene'
import { inBothBrowsers } from '../support/browsers'
import { POLICIES } from '../support/policy'

const HALF_WAY = { x: 25, vertex: [1, 2, 3], playing: 2 }

for (const [title, headers, backend] of POLICIES) {
  const suite = (open) => {
    test(`a page runs on the ${backend} back end`, async () => {
      const page = await open()
      expect(await page.evaluate(() => library.runSample())).toEqual({ backend, ...HALF_WAY })
    })

    test(`a Web Worker runs on the ${backend} back end`, async () => {
      const page = await open()
      expect(await page.evaluate(() => library.runInWorker())).toEqual({ backend, ...HALF_WAY })
    })

    test('the replay gives the pinned bits', async () => {
      const page = await open()
      expect(await page.evaluate((wanted) => library.hashReplay(wanted), backend)).toEqual({
        backend,
        hash: PINNED_HASH,
      })
    })
  }
  inBothBrowsers(title, suite, headers)
}
