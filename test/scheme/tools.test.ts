import { spawnSync } from 'node:child_process'
import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import { watchSchemes } from 'bitecs-tween/scheme/node'
import { buildSync } from 'esbuild'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ROOT } from '../support/processes'
import { effect, group, makeFolder, makeStage, serial, single } from './stage'

const lasting = (seconds, id = 'a') => effect(id, `wait duration="${seconds}"`)
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 })

describe('the watcher', () => {
  function watch(sources) {
    const folder = makeFolder()
    const paths = sources.map((_, i) => join(folder, `${i}.xml`))
    for (const [i, path] of paths.entries()) writeFileSync(path, sources[i])
    const stage = makeStage()
    const reloads = []
    const errors = []
    const watcher = watchSchemes(stage.library, paths, {
      onReload: () => reloads.push(stage.ids().sort().join()),
      onError: (error) => errors.push(error.message),
    })
    onTestFinished(() => watcher.close())
    return { ...stage, paths, reloads, errors, watcher }
  }

  /** The watcher's timer, moved by hand, so that no test depends on the machine's speed. */
  function holdTime() {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => vi.useRealTimers())
    return (milliseconds) => vi.advanceTimersByTime(milliseconds)
  }

  test('loads at once, and again after each save, in place or by rename', async () => {
    const { paths, duration, errors } = watch([lasting(1)])
    expect(duration('a')).toBe(1)
    for (const seconds of [2, 3, 4, 5]) {
      await sleep(10)
      writeFileSync(seconds % 2 ? paths[0] : `${paths[0]}~`, lasting(seconds))
      if (seconds % 2 === 0) renameSync(`${paths[0]}~`, paths[0])
      await until(() => expect(duration('a')).toBe(seconds))
    }
    expect(errors).toEqual([])
  })

  test.each([0, 20, lasting(20).length])(
    'waits for the rest of a save that stops after %s characters',
    (cut) => {
      const pass = holdTime()
      const { paths, reloads, errors, duration } = watch([lasting(1) + lasting(1, 'b')])
      const text = lasting(20) + lasting(20, 'b')
      rmSync(paths[0])
      pass(200)
      writeFileSync(paths[0], text.slice(0, cut))
      pass(400)
      appendFileSync(paths[0], text.slice(cut))
      pass(100)
      expect(duration('b')).toBe(20)
      pass(5000)
      expect([reloads, errors]).toEqual([['a,b'], []])
    },
  )

  test('reports a bad save once, and takes it in with the save that mends it', () => {
    const pass = holdTime()
    const { paths, reloads, errors, duration } = watch([lasting(1), lasting(1, 'b')])
    writeFileSync(paths[1], lasting(1, 'b') + lasting(7))
    pass(5000)
    expect([errors, duration('a')]).toEqual([[expect.stringContaining('Duplicate id')], 1])
    writeFileSync(paths[0], '')
    pass(5000)
    expect([reloads, duration('a')]).toEqual([['a,b'], 7])
  })

  test('takes in a deleted effect, reports a deleted file, and stops when it is closed', () => {
    const pass = holdTime()
    const { paths, reloads, errors, watcher } = watch([lasting(1) + lasting(1, 'b')])
    writeFileSync(paths[0], lasting(1))
    pass(1000)
    rmSync(paths[0])
    pass(1000)
    watcher.close()
    writeFileSync(paths[0], lasting(1, 'c'))
    pass(1000)
    expect([reloads, errors]).toEqual([['a'], [expect.stringContaining('cannot be read')]])
  })

  test('takes in a file that comes back, however long it was missing', () => {
    const pass = holdTime()
    const { paths, errors, duration } = watch([lasting(1)])
    for (const [missing, reported] of [
      [300, 0],
      [5000, 1],
    ]) {
      rmSync(dirname(paths[0]), { recursive: true })
      pass(missing)
      mkdirSync(dirname(paths[0]))
      writeFileSync(paths[0], lasting(missing))
      pass(100)
      expect([duration('a'), errors.length]).toEqual([missing, reported])
    }
  })

  test('throws if the first load fails', () => {
    expect(() => watch(['<'])).toThrow('0.xml:1:1: Malformed XML')
  })
})

describe('bitecs-tween check', () => {
  const BIN = join(ROOT, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).bin['bitecs-tween'])

  function check(files, ...args) {
    const cwd = makeFolder()
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
    const { status, stdout, stderr } = spawnSync(BIN, args, { cwd, encoding: 'utf8' })
    return { status, lines: (stdout + stderr).trimEnd().split('\n') }
  }

  test('lists the ids with their durations', () => {
    const a =
      lasting(0.25) +
      effect('loop', 'jmp_frame') +
      serial('once', 'frame 10', 'jmp_frame') +
      lasting('$t', 'open')
    const b = `<animation id="20">${single('', 'use effect="a"', 'tween field="glow" to="1" duration="2"')}</animation>`
    expect(check({ 'a.xml': a, 'b.xml': b }, 'check', 'b.xml', 'a.xml')).toEqual({
      status: 0,
      lines: [
        'effect    a     0.25 s',
        'effect    loop  endless',
        'effect    once  0.32 s with 32 frames',
        'effect    open  known when it plays',
        'animation 20    2 s',
        'The game must bind: frame, glow',
        'No problems.',
      ],
    })
  })

  test('lets fields pass that must be members of one component, in any letter case', () => {
    const xml = serial(
      'a',
      'arc field="x;y" to="1;2" lift="0;-3" duration="1" face="angle"',
      'path field="X;Y" points="1;2;3;4" duration="1"',
      'color field="red;green;blue" to="#ff8800" duration="1"',
      'slerp field="q0;q1;q2;q3" to="0;0;0;1" duration="1"',
    )
    expect(check({ 'a.xml': xml }, 'check', 'a.xml').lines).toEqual([
      'effect    a  4 s',
      'The game must bind: angle, blue, green, q0, q1, q2, q3, red, x, y',
      'No problems.',
    ])
  })

  test('says that a file is empty', () => {
    expect(check({ 'a.xml': '' }, 'check', 'a.xml').lines).toEqual(['a.xml defines nothing.', 'No problems.'])
  })

  test('prints each problem, and fails', () => {
    const { status, lines } = check(
      { 'a.xml': `${lasting(1)}\n${group('id="b"', 'fdae')}` },
      'check',
      'a.xml',
      'gone.xml',
    )
    expect([status, ...lines]).toEqual([
      1,
      'effect    a  1 s',
      expect.stringMatching(/^gone\.xml:1:1: The file cannot be read/),
      "a.xml:2:29: Unknown strategy 'fdae'. Did you mean 'fade'?",
      '2 problems.',
    ])
  })

  test('prints the first hundred of many problems', () => {
    const { status, lines } = check({ 'a.xml': '<a/>\n'.repeat(500) }, 'check', 'a.xml')
    expect([status, lines.length, lines.at(-1)]).toEqual([
      1,
      101,
      'There are more problems than these first 100.',
    ])
  })

  test("checks against the game's library", () => {
    const entry = (path) => JSON.stringify(pathToFileURL(join(ROOT, 'dist', path)))
    const game = `import { wait } from ${entry('index.js')}
      import { createSchemeLibrary } from ${entry('scheme/index.js')}
      export default createSchemeLibrary({ fields: { glow: [[]] }, strategies: { nap: () => wait(3) } })`
    const xml = effect('a', 'nap') + effect('b', 'tween field="glwo" to="1" duration="1"')
    const { status, lines } = check(
      { 'game.mjs': game, 'a.xml': xml },
      'check',
      '--library',
      'game.mjs',
      'a.xml',
    )
    expect([status, ...lines]).toEqual([
      1,
      'effect    a  3 s',
      expect.stringContaining("Did you mean 'glow'?"),
      '1 problem.',
    ])
  })

  test.each([[[]], [['check']], [['chek', 'a.xml']], [['check', '--fix', 'a.xml']]])(
    'shows its usage for %j',
    (args) => {
      const { status, lines } = check({}, ...args)
      expect([status, lines[2]]).toEqual([2, expect.stringContaining('Usage')])
    },
  )
})

test("the main entry point adds less than 30 kB to a game's bundle", () => {
  const entryPoints = [join(ROOT, 'dist/scheme/index.js')]
  const options = { entryPoints, bundle: true, minify: true, format: 'esm', write: false }
  const [{ contents }] = buildSync({ ...options, external: ['bitecs', 'bitecs-tween'] }).outputFiles
  expect(gzipSync(contents).length).toBeLessThan(30_000)
})

test('the main entry point runs as a browser bundle, with nothing of Node', () => {
  const stdin = { contents: "export * from 'bitecs-tween/scheme'", resolveDir: join(ROOT, 'test') }
  const options = { stdin, bundle: true, platform: 'browser', globalName: 'scheme', write: false }
  const page = { TextDecoder }
  runInNewContext(buildSync(options).outputFiles[0].text, page)
  const { createSchemeLibrary, listDefinitions, loadScheme } = page.scheme
  const library = createSchemeLibrary()
  loadScheme(library, new TextEncoder().encode(lasting(2)).buffer)
  expect(listDefinitions(library)[0].duration).toBe(2)
  expect(() => loadScheme(library, '\n<a b>')).toThrow('<scheme>:2:4: Malformed XML')
})
