import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT, run } from '../support/processes'
import { makeFolder, makeStage } from './stage'

const blocksOf = (page, language) =>
  [...readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2])

test('the example plays its scheme, and leaves no entity behind', () => {
  const output = run(process.execPath, ['--import', 'tsx', 'examples/scheme.ts'])
  expect(output).toMatch(
    /sound: creak.*frame 60: coin at 120.0, -80.0.*frame 84: glint at 240.0, 0.0, alpha 1.00.*Entities left: 0/s,
  )
})

test("the reference's schemes load", () => {
  expect(blocksOf('schemes.md', 'xml').flatMap((xml) => makeStage(xml).ids())).toEqual(['close', 'hit'])
})

test("the walk's file checks as the page says", () => {
  const folder = makeFolder()
  writeFileSync(join(folder, 'ui.xml'), blocksOf('live-reload.md', 'xml')[0])
  const output = run(process.execPath, [join(ROOT, 'dist/scheme/cli.js'), 'check', 'ui.xml'], folder)
  expect(`$ npx bitecs-tween check ui.xml\n${output}`).toBe(blocksOf('live-reload.md', '')[0])
})
