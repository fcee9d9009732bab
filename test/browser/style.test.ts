import { expect, test } from 'vitest'
import { BOXES } from './support/expected'
import { useSite } from './support/site'

const open = useSite()

test("an element's style goes on from what its style sheet shows", async () => {
  const page = await open('/fixtures/blank.html')
  expect(await page.evaluate(() => library.moveElement())).toEqual(BOXES)
})
