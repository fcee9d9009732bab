import { NodeIO } from '@gltf-transform/core'
import { expect, test } from 'vitest'
import { makeWalker } from '../../examples/crowd/walker'
import { dropFile, expectMotion, press, textOf, useSite } from './support/site'

const open = useSite()

test('a crowd is one call, is timed beside the mixer, gestures, and can be a dropped model', async () => {
  const page = await open('crowd.html', { viewport: { width: 420, height: 900 } })
  await page.selectOption('#count', '100')
  await textOf(page, '#calls').toBe('100 characters in 1 draw call')
  await page.getByLabel('Speed').fill('1')
  await textOf(page, '#ratio').toMatch(/^\d+\.\d×$/)
  expect(await page.inputValue('#mask')).toBe('shoulderR')
  await press(page, 'Inspector')
  await textOf(page, '[data-count="total"]').toBe('100')
  await press(page, 'Gesture')
  await textOf(page, '[data-count="total"]').toBe('200')

  const document = makeWalker()
  await dropFile(page, 'mine.glb', await new NodeIO().writeBinary(document))
  await textOf(page, '#status').toBe('Showing mine.glb.')
  for (const animation of document.getRoot().listAnimations()) animation.dispose()
  await dropFile(page, 'still.glb', await new NodeIO().writeBinary(document))
  await textOf(page, '#status').toBe('still.glb could not be shown. It has no clips.')
  await expectMotion(page, '#crowd')
})
