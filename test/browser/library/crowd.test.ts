import { NodeIO } from '@gltf-transform/core'
import { expect, test } from 'vitest'
import { MODELS } from '../../characters/models'
import { inBothBrowsers } from '../support/browsers'

inBothBrowsers('a crowd', (open) => {
  for (const [name, read] of MODELS) {
    test.skipIf(!read)(
      `of ${name}, with a rigid hat, looks as its clones do, in one call for each mesh`,
      async () => {
        const document = await read()
        for (const texture of document.getRoot().listTextures()) texture.dispose()
        const page = await open('crowd')
        const bytes = [...(await new NodeIO().writeBinary(document))]
        const { covered, differing, shadows, beforeFirstTick, calls } = await page.evaluate(
          (file) => compareCrowd(file),
          bytes,
        )
        expect(covered).toBeGreaterThan(0.1)
        expect(shadows).toBeGreaterThan(0.05)
        expect(differing).toBeLessThan(0.002)
        expect([beforeFirstTick, calls]).toEqual([0, 2])
      },
    )
  }
})
