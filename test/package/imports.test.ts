import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../support/processes'

/** Each import between a package's files, types included, as [from, to]. */
function importsOf(name) {
  const source = join(ROOT, 'packages', name, 'src')
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'))
  return files.flatMap((file) =>
    [...readFileSync(join(source, file), 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']*)'/g)].map(
      ([, path]) => [file, `${join(dirname(file), path)}.ts`],
    ),
  )
}

/** The groups whose members all reach each other. */
function circlesOf(edges) {
  const next = new Map()
  for (const [from, to] of edges) if (from !== to) next.set(from, [...(next.get(from) ?? []), to])
  const reach = new Map([...next].map(([from, first]) => [from, new Set(first)]))
  for (const reached of reach.values())
    for (const node of reached) for (const to of next.get(node) ?? []) reached.add(to)
  const groups = [...reach].map(([from, reached]) =>
    [...reached].filter((to) => reach.get(to)?.has(from)).sort(),
  )
  return [...new Map(groups.map((group) => [group.join(), group])).values()].filter(
    (group) => group.length > 0,
  )
}

const folderOf = (file) => (dirname(file) === '.' ? file : dirname(file))

test('a circle is found, without what only leads into it or out of it', () => {
  expect(circlesOf(['ab', 'bc', 'cd', 'db', 'de', 'ee'].map((edge) => [...edge]))).toEqual([['b', 'c', 'd']])
})

test("each folder of the core imports only from below it in the docs' picture", () => {
  const [, picture] = /```text\n([^`]*)```/.exec(readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8'))
  const layers = picture.split('\n').map((line) => line.trim().split(/ {2,}/)[0].split(' · '))
  const depthOf = (file) => layers.findIndex((folders) => folders.includes(folderOf(file)))
  const crossings = importsOf('core').filter(
    ([from, to]) => from !== 'index.ts' && folderOf(from) !== folderOf(to),
  )
  expect(crossings.length).toBeGreaterThan(0)
  expect(crossings.filter(([from, to]) => !(depthOf(from) >= 0 && depthOf(to) > depthOf(from)))).toEqual([])
})

describe.each(['core', 'kernel', 'gltf', 'three', 'scheme', 'inspector'])('the imports of %s', (name) => {
  const imports = importsOf(name)

  test('make no circle between folders', () => {
    expect(imports.length).toBeGreaterThan(0)
    expect(circlesOf(imports.map((edge) => edge.map(folderOf)))).toEqual([])
  })

  test('make no circle of more than four files', () => {
    expect(circlesOf(imports).filter((files) => files.length > 4)).toEqual([])
  })
})
