import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ROOT } from '../support/processes'
import { PAGES } from './samples/pages'

function anchorsOf(file) {
  return [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
}

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const prose = readFileSync(ROOT + page, 'utf8').replace(/```.*?```/gs, '')
  const links = prose.matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)
  const broken = [...links].filter(([, path, anchor]) => {
    const anchors = anchorsOf(new URL(path, `file://${ROOT}${page}`))
    return anchor && !anchors.includes(anchor)
  })
  expect(broken.map(([link]) => link)).toEqual([])
})
