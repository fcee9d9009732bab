import { appendFileSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { loadSchemes } from 'bitecs-tween/scheme'
import { schemes } from 'bitecs-tween/scheme/vite'
import { build, createServer, createServerModuleRunner } from 'vite'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { effect, makeFolder, makeStage } from './stage'

const lasting = (seconds, id = 'a') => effect(id, `wait duration="${seconds}"`)
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 })
const MAIN = "import a from './a.xml?scheme'\nimport b from './b.xml?scheme'\nexport default [a, b]\n"

function makeProject(a = lasting(1)) {
  const root = realpathSync(makeFolder())
  const write = (name, text) => writeFileSync(join(root, name), text)
  write('a.xml', a)
  write('b.xml', effect('b', 'use effect="a"'))
  write('main.js', MAIN)
  return { root, write, config: { root, configFile: false, logLevel: 'silent', plugins: [schemes()] } }
}

/** A development server, with Vite's module runner in the place of a page. */
async function serve() {
  const project = makeProject()
  const server = await createServer({ ...project.config, server: { middlewareMode: true, ws: false } })
  const { ssr } = server.environments
  const sent = vi.spyOn(ssr.hot, 'send')
  const runner = createServerModuleRunner(ssr, { hmr: { logger: false } })
  onTestFinished(() => runner.close().then(() => server.close()))
  const stage = makeStage()
  loadSchemes(stage.library, (await runner.import('/main.js')).default)
  await until(() =>
    expect(server.watcher.getWatched()[project.root]).toEqual(expect.arrayContaining(['a.xml', 'b.xml'])),
  )
  const payloads = (type) =>
    sent.mock.calls.map(([payload]) => payload).filter((payload) => payload.type === type)
  return { ...project, ...stage, server, payloads }
}

test('a save reaches the library, with no reload of the page', async () => {
  const { root, write, duration, payloads } = await serve()
  write('a.xml', Buffer.from(`\uFEFF${lasting(2)}`, 'utf16le'))
  await until(() => expect(duration('b')).toBe(2))
  write('a.xml~', lasting(3))
  renameSync(join(root, 'a.xml~'), join(root, 'a.xml'))
  await until(() => expect(duration('b')).toBe(3))
  write('a.xml', '')
  await sleep(100)
  appendFileSync(join(root, 'a.xml'), lasting(4))
  await until(() => expect(duration('b')).toBe(4))
  expect(payloads('full-reload')).toEqual([])
})

test("the game's problems go to the overlay, and a refused file is taken in with the save that mends it", async () => {
  const { write, duration, payloads, ids } = await serve()
  write('a.xml', lasting(5, 'renamed'))
  await until(() =>
    expect(payloads('error')[0].err.message).toBe("b.xml:1:38: Unknown effect 'a'. Did you mean 'b'?"),
  )
  expect(ids()).toEqual(['a', 'b'])
  write('b.xml', effect('b', 'use effect="renamed"'))
  await until(() => expect(duration('b')).toBe(5))
  expect(payloads('full-reload')).toEqual([])
})

test("a file that cannot be read fails as Vite's own errors do, and recovers", async () => {
  const { write, duration, server, payloads } = await serve()
  write('a.xml', '<strategys id="a">')
  await until(() => expect(payloads('update')).not.toEqual([]))
  await expect(server.transformRequest('/a.xml?scheme')).rejects.toThrow('a.xml:1:1: Malformed XML')
  expect(duration('a')).toBe(1)
  write('a.xml', lasting(6))
  await until(() => expect(duration('b')).toBe(6))
  expect(payloads('full-reload')).toEqual([])
})

test('a page gets a module that accepts its own updates, and the overlay for a bad save', async () => {
  const { config, write } = makeProject()
  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0 } })
  onTestFinished(() => server.close())
  await server.listen()
  const sent = vi.spyOn(server.environments.client.hot, 'send')
  const types = () => sent.mock.calls.map(([payload]) => payload.type)
  const get = (path) => fetch(new URL(path, server.resolvedUrls.local[0]))
  const [path] = /\/a\.xml[^'"]*/.exec(await (await get('/main.js')).text())
  expect(await (await get(path)).text()).toContain(JSON.stringify(lasting(1)))
  await until(() => expect(server.watcher.getWatched()[config.root]).toContain('a.xml'))

  write('a.xml', '<strategys id="a" tpye="serial"/>')
  await until(() => expect(types()).toContain('update'))
  expect((await get(path)).status).toBe(500)
  expect(sent.mock.calls.at(-1)[0].err.message).toBe(
    "a.xml:1:19: Unknown attribute 'tpye'. Did you mean 'type'?",
  )
  expect(types()).not.toContain('full-reload')
})

describe.each(['game/ui.xml', 'game/art/ui.xml', 'shared/ui.xml'])('%s', (name) => {
  async function serveFile() {
    const folder = realpathSync(makeFolder())
    const [root, path] = [join(folder, 'game'), join(folder, name)]
    const save = (seconds) => {
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, lasting(seconds))
    }
    save(1)
    mkdirSync(root, { recursive: true })
    writeFileSync(join(root, 'main.js'), `export { default } from '../${name}?scheme'`)
    const config = { root, configFile: false, logLevel: 'silent', plugins: [schemes()] }
    const server = await createServer({ ...config, server: { middlewareMode: true, ws: false } })
    const { ssr } = server.environments
    const sent = vi.spyOn(ssr.hot, 'send')
    const runner = createServerModuleRunner(ssr, { hmr: { logger: false } })
    onTestFinished(() => runner.close().then(() => server.close()))
    const { library, duration } = makeStage()
    loadSchemes(library, [(await runner.import('/main.js')).default])
    await until(() => expect(server.watcher.getWatched()[dirname(path)]).toContain('ui.xml'))
    const remove = () =>
      new Promise((resolve) => {
        server.watcher.once('unlink', resolve)
        rmSync(dirname(path) === root ? path : dirname(path), { recursive: true })
      })
    return { save, remove, duration, types: () => sent.mock.calls.map(([payload]) => payload.type) }
  }

  test.each([
    ['for a moment', () => sleep(200)],
    ['until Vite has told the page', (types) => until(() => expect(types()).toContain('update'))],
  ])('may be missing %s, and its saves are hot updates still', async (_, wait) => {
    const { save, remove, duration, types } = await serveFile()
    await remove()
    await wait(types)
    expect(duration('a')).toBe(1)
    for (const seconds of [2, 3]) {
      save(seconds)
      await until(() => expect(duration('a')).toBe(seconds))
      await sleep(200)
    }
    expect(types()).not.toContain('full-reload')
  })
})

test('a build holds the text alone, and fails on a file that cannot be read', async () => {
  const bundle = ({ config }) =>
    build({ ...config, build: { write: false, lib: { entry: 'main.js', formats: ['es'] } } })
  const [{ output }] = await bundle(makeProject())
  const { default: files } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`)
  expect(files[0]).toEqual({ file: 'a.xml', source: lasting(1) })
  await expect(bundle(makeProject('<'))).rejects.toThrow('a.xml:1:1: Malformed XML')
})
