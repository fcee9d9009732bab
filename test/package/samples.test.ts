import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ROOT, run } from '../support/processes'

const pages = ['README.md', ...readdirSync(`${ROOT}docs`).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
)
const read = (page) => readFileSync(ROOT + page, 'utf8')

// A sample that is a whole program says in a comment what it prints.
const programs = pages.flatMap((page) =>
  [...read(page).matchAll(/```js\n(import .*?)```/gs)]
    .map(([, source]) => [page, source, /^console\.log\(.*\) \/\/ (.*)$/m.exec(source)?.[1]])
    .filter(([, , printed]) => printed),
)

test.each(programs)('the program in %s prints what it says', (_, source, printed) => {
  expect(run(process.execPath, ['--input-type=module', '--eval', source], `${ROOT}test`)).toBe(`${printed}\n`)
})

test.each(pages)('the links of %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, path, anchor]) => {
      const text = readFileSync(path ? new URL(path, `file://${ROOT}${page}`) : ROOT + page, 'utf8')
      const headings = [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      )
      return anchor && !headings.includes(anchor)
    },
  )
  expect(broken.map(([link]) => link)).toEqual([])
})
