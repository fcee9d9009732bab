import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readApi } from '../../scripts/api/read-api.mjs'
import { REFERENCE, renderReference } from '../../scripts/api/reference.mjs'
import { REPORT, renderReport } from '../../scripts/api/report.mjs'
import { ROOT } from '../support/processes'

const entries = readApi(ROOT)
const read = (path) => readFileSync(ROOT + path, 'utf8').replaceAll('\r\n', '\n')
const namesOf = (itemsOf) =>
  entries.flatMap((entry) => itemsOf(entry).map((item) => `${item.name} of ${entry.name}`))

test('the public API is as its report says', () => {
  const advice = `The public API has changed. If that is meant, run \`npm run api\` and commit ${REPORT}`
  expect(renderReport(entries), advice).toBe(read(REPORT))
})

test('the API reference is up to date', () => {
  expect(renderReference(entries), `Run \`npm run api\` and commit ${REFERENCE}`).toBe(read(REFERENCE))
})

test('no public type has an any', () => {
  expect(namesOf(({ exported, hidden }) => [...exported, ...hidden].filter((item) => item.hasAny))).toEqual(
    [],
  )
})

test('every export has TSDoc with an example', () => {
  const isDocumented = ({ summary, examples }) => summary && examples.some(Boolean)
  expect(namesOf(({ exported }) => exported.filter((item) => !isDocumented(item)))).toEqual([])
})

test.each(entries)('$name exports at run time what it declares, and no more', async ({ name, exported }) => {
  const declared = exported.filter((item) => !item.isType).map((item) => item.name)
  expect(Object.keys(await import(name)).sort()).toEqual(declared.sort())
})
