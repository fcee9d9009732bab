// Every code sample in the docs and the TSDoc is compiled, as strict TypeScript, and those in the docs are run.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { NodeIO } from '@gltf-transform/core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { makeWalker } from '../../examples/crowd/walker'
import { readApi } from '../../scripts/api/read-api.mjs'
import { REFERENCE } from '../../scripts/api/reference.mjs'
import { ROOT, run } from '../support/processes'
import { compile } from './samples/compile'
import { complete } from './samples/complete'
import { blocksOf, PAGES, PRINTS } from './samples/pages'

const FOLDER = `${ROOT}test/package/generated/`
const GAME = `${ROOT}test/package/samples/game/`
const GAME_FILES = readdirSync(GAME).map((name) => FOLDER + name)

/** A sample with any of these needs a browser or a bundler, and is only compiled. */
const NEEDS_BROWSER = /\b(fetch\(|renderer\.|mountInspector\(|GLTFLoader\()|\?scheme'/
const DECLARES_FILES = /^declare module '\*/m
const EXTENDS_WORLD = /declare module 'bitecs-tween'/

const entries = readApi(ROOT)
// The reference has only signatures, and the examples of the TSDoc.
const inDocs = PAGES.filter((page) => page !== REFERENCE).flatMap((page) =>
  blocksOf(page, /^(js|ts|javascript|typescript)$/),
)
const inTsdoc = entries.flatMap(({ name, exported }) =>
  exported.flatMap((item) => item.examples.map((code) => ({ title: `${item.name} of ${name}`, code }))),
)
const samples = [...inDocs, ...inTsdoc].map((sample, i) => ({ ...sample, file: `${FOLDER}sample-${i}` }))
const runnable = samples.slice(0, inDocs.length).filter(({ code }) => !NEEDS_BROWSER.test(code))

let errors = new Map()
let results = {}

async function writeSamples() {
  rmSync(FOLDER, { recursive: true, force: true })
  mkdirSync(FOLDER)
  cpSync(GAME, FOLDER, { recursive: true })
  writeFileSync(`${FOLDER}ui.xml`, blocksOf('docs/live-reload.md', /^xml$/)[0].code)
  await new NodeIO().write(`${FOLDER}walker.glb`, makeWalker())
  const names = {}
  for (const { title, code, file } of samples) {
    const addOn = /\/(three|gltf)\b/.exec(title.replace('crowds', 'three'))?.[1]
    const game = addOn ? `${addOn}-game` : 'game'
    names[game] ??= Object.keys((await import(`${GAME}${game}.ts`)).makeGame())
    const isWhole = PRINTS.test(code) || DECLARES_FILES.test(code)
    writeFileSync(`${file}.ts`, isWhole ? code : complete(code, entries, game, names[game]))
  }
}

beforeAll(async () => {
  await writeSamples()
  const filesOf = (extendWorld) =>
    samples.filter(({ code }) => EXTENDS_WORLD.test(code) === extendWorld).map(({ file }) => `${file}.ts`)
  const most = compile([...GAME_FILES, ...filesOf(false)])
  // These would change the world's type for all the others.
  errors = new Map([...most.errors, ...compile(filesOf(true), most.program).errors])
  run(process.execPath, ['run.js', ...runnable.map(({ file }) => `${file}.js`)], FOLDER)
  results = JSON.parse(readFileSync(`${FOLDER}results.json`, 'utf8'))
}, 180_000)

afterAll(() => rmSync(FOLDER, { recursive: true, force: true }))

test("the samples' game compiles", () => {
  expect(GAME_FILES.flatMap((file) => errors.get(file))).toEqual([])
})

test.each(samples.map(({ title, file }) => [title, file]))('%s compiles', (_, file) => {
  const advice = 'The names that samples take for granted are in test/package/samples/game'
  expect(errors.get(`${file}.ts`), advice).toEqual([])
})

test.each(runnable.map((sample) => [sample.title, sample]))('%s runs', (_, { code, file }) => {
  const { error, printed } = results[`${file}.js`]
  expect(error).toBeUndefined()
  if (PRINTS.test(code)) expect(printed).toEqual([PRINTS.exec(code)[1]])
})
