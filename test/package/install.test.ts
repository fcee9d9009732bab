import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { buildSync } from 'esbuild'
import ts from 'typescript'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { ROOT, run } from '../support/processes'
import { blocksOf, PRINTS } from './samples/pages'

const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const README_SAMPLE = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1]
const VITE = pathToFileURL(createRequire(import.meta.url).resolve('vite')).href
const OPTIONAL_PEERS = Object.keys(MANIFEST.peerDependenciesMeta)
const ENTRIES = Object.keys(MANIFEST.exports).filter((path) => path !== './package.json')
const SPECIFIERS = ENTRIES.map((path) => MANIFEST.name + path.slice(1))
const INSTALLING = 600_000

/** What each program of ./consumers prints. The core's is the README's first sample. */
const WITHOUT_PEERS = {
  core: '100 20\n',
  scheme: '2\n',
  'scheme-node': 'true\n20\n',
  'scheme-vite': 'show\n',
  inspector: 'simd Position.x 2\n',
}
const WITH_PEERS = { gltf: '2\n', three: '2\n' }

const scratch = mkdtempSync(join(tmpdir(), 'bitecs-tween-'))
afterAll(() => rmSync(scratch, { recursive: true, force: true }), INSTALLING)

const pinned = (peer) => `${peer}@${MANIFEST.devDependencies[peer]}`

/** Makes a project outside the checkout, with the consumers, the package and some of its peers. */
function install(name, specifier, peers = []) {
  const project = join(scratch, name)
  cpSync(join(ROOT, 'test/package/consumers'), project, { recursive: true })
  writeFileSync(join(project, 'package.json'), '{ "private": true }')
  writeFileSync(join(project, 'core.mjs'), README_SAMPLE)
  run(
    'npm',
    ['install', '--no-audit', '--no-fund', '--prefer-offline', pinned('bitecs'), ...peers, specifier],
    project,
  )
  return project
}

const node = (project, ...args) => run(process.execPath, args, project)

/** Runs a consumer as it is, and again with `require` in place of `import`. */
function expectOutput(project, name, output) {
  const source = readFileSync(join(project, `${name}.mjs`), 'utf8')
  const required = source.replace(/^import (\{.*?\}) from ('.*?')/gms, 'const $1 = require($2)')
  writeFileSync(join(project, `${name}.cjs`), required)
  for (const file of [`${name}.mjs`, `${name}.cjs`]) expect(node(project, file, VITE), file).toBe(output)
}

/** What TypeScript finds wrong with a file that imports every entry point, and with the package's declarations. */
function typeErrors(project, moduleResolution, module, extension) {
  const file = join(project, `every-entry.${extension}`)
  writeFileSync(file, SPECIFIERS.map((name, i) => `export * as entry${i} from '${name}'`).join('\n'))
  const settings = { module, moduleResolution, target: 'es2022', strict: true, types: [] }
  const program = ts.createProgram([file], ts.convertCompilerOptionsFromJson(settings, project).options)
  const isOurs = ({ fileName }) => /every-entry|node_modules\/bitecs-tween\//.test(fileName)
  const errors = program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap((each) => program.getSemanticDiagnostics(each))
  return [...program.getOptionsDiagnostics(), ...errors].map(({ messageText }) =>
    ts.flattenDiagnosticMessageText(messageText, '\n'),
  )
}

/** Runs an installed command, whether or not it fails. */
const npx = (cwd, ...args) => spawnSync('npx', ['--no', '--', ...args], { cwd, encoding: 'utf8' })

function expectCommand(project) {
  const check = (file) => npx(project, 'bitecs-tween', 'check', file)
  expect(check('ui.xml')).toMatchObject({ status: 0, stdout: expect.stringMatching(/show +1 s/) })
  const { status, stdout, stderr } = check('package.json')
  expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(/package.json:1:1: /)])
}

describe('the tarball', () => {
  let packed = { filename: '', size: 0, files: [] }
  let tarball = ''
  beforeAll(() => {
    packed = JSON.parse(run('npm', ['pack', '--json', '--pack-destination', scratch]))[0]
    tarball = join(scratch, packed.filename)
  }, INSTALLING)

  test('has the build, the docs and the licence, and nothing else', () => {
    const paths = packed.files.map(({ path }) => path)
    const others = paths.filter((path) => !/^(dist\/.*\.(js|d\.ts)|docs\/.*\.(md|jpg|svg))$/.test(path))
    expect(others.sort()).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'bin/bitecs-tween.js',
      'package.json',
    ])
    expect(packed.size).toBeLessThan(700_000)
  })

  function lint(...command) {
    const { status, stdout, stderr } = npx(join(ROOT, 'test'), ...command, tarball)
    expect(status, stdout + stderr).toBe(0)
    return stdout
  }

  test('passes publint', { timeout: 300_000 }, () => {
    expect(lint('publint', 'run', '--strict')).toMatch(/All good/)
  })

  test('passes attw, for each entry point', { timeout: 300_000 }, () => {
    const report = lint('attw', '--profile', 'esm-only', '--format', 'ascii', '--no-color', '--no-emoji')
    const passes = report.matchAll(/"(.*)"\s+node16 \(from ESM\): OK \(ESM\)\s+bundler: OK/g)
    expect(
      Array.from(passes, ([, name]) => name),
      report,
    ).toEqual(SPECIFIERS)
  })

  test('has a consumer here for each entry point', () => {
    const names = ENTRIES.map((path) => path.slice(2).replace('/', '-') || 'core')
    expect(names.sort()).toEqual(Object.keys({ ...WITHOUT_PEERS, ...WITH_PEERS }).sort())
  })

  describe('without the optional peers', () => {
    let project = ''
    beforeAll(() => {
      project = install('bare', tarball)
    }, INSTALLING)

    test('does not bring them', () => {
      const isInstalled = (name) => existsSync(join(project, 'node_modules', name))
      expect(['bitecs', ...OPTIONAL_PEERS].filter(isInstalled)).toEqual(['bitecs'])
    })

    test.each(Object.entries(WITHOUT_PEERS))('%s works', (name, output) =>
      expectOutput(project, name, output),
    )

    test('the command works', () => expectCommand(project))

    test('a game that imports it moves what a part that requires it plays', () => {
      expect(node(project, 'both-ways.mjs')).toBe('2\n')
    })

    test('a bundler gives import and require the same copy', () => {
      buildSync({
        absWorkingDir: project,
        entryPoints: ['both-ways.mjs'],
        bundle: true,
        outfile: 'bundled.cjs',
      })
      expect(node(project, 'bundled.cjs')).toBe('2\n')
    })
  })

  describe('with the newest peers', () => {
    let project = ''
    beforeAll(() => {
      project = install('newest-peers', tarball, [...OPTIONAL_PEERS, '@types/three'].map(pinned))
    }, INSTALLING)

    test.each(Object.entries(WITH_PEERS))('%s works', (name, output) => expectOutput(project, name, output))

    test('Node gives import and require the very same module', () => {
      const same = JSON.parse(node(project, 'same-module.cjs', ...SPECIFIERS))
      expect(same).toEqual(SPECIFIERS)
    })

    test.each([
      ['node16', 'node16', 'mts'],
      ['nodenext', 'nodenext', 'mts'],
      ['nodenext', 'nodenext', 'cts'],
      ['bundler', 'esnext', 'ts'],
    ])('every entry point has types under %s, with module %s, in a .%s file', (...settings) => {
      expect(typeErrors(project, ...settings)).toEqual([])
    })

    test('node16, which cannot require an ES module, is told that each entry point is one', () => {
      expect(typeErrors(project, 'node16', 'node16', 'cts')).toEqual(
        SPECIFIERS.map(() => expect.stringContaining('the referenced file is an ECMAScript module')),
      )
    })
  })

  test('the recipes compile strictly and run, beside bitecs and pixi.js alone', {
    timeout: INSTALLING,
  }, () => {
    const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'test/package.json'), 'utf8'))
    const project = install('recipes', tarball, [`pixi.js@${dependencies['pixi.js']}`])
    const recipes = blocksOf('docs/recipes.md', /^ts$/).map(({ code }, i) => ({ code, name: `recipe-${i}` }))
    expect(recipes).toHaveLength(11)
    const files = recipes.map(({ name }) => join(project, `${name}.mts`))
    for (const [i, file] of files.entries()) writeFileSync(file, recipes[i].code)
    // Pixi's own declarations do not pass.
    const settings = { module: 'nodenext', target: 'es2022', strict: true, skipLibCheck: true, types: [] }
    const program = ts.createProgram(files, ts.convertCompilerOptionsFromJson(settings, project).options)
    expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([])
    program.emit()
    writeFileSync(join(project, 'navigator.cjs'), "globalThis.navigator ??= { userAgent: '' }")
    for (const { code, name } of recipes)
      expect(node(project, '--require', './navigator.cjs', `${name}.mjs`), code).toBe(
        `${PRINTS.exec(code)[1]}\n`,
      )
  })

  test('gltf and three work with the oldest peers', { timeout: INSTALLING }, () => {
    const oldest = (peer) => `${peer}@${MANIFEST.peerDependencies[peer].replace(/^\D+/, '')}`
    const project = install('oldest-peers', tarball, OPTIONAL_PEERS.map(oldest))
    for (const [name, output] of Object.entries(WITH_PEERS)) expectOutput(project, name, output)
  })
})

test('installs from a git URL', { timeout: INSTALLING }, () => {
  const repository = join(scratch, 'repository')
  const filter = (path) => !/(^|[\\/])(node_modules|dist|generated|\.git)$/.test(path.slice(ROOT.length))
  cpSync(ROOT, repository, { recursive: true, filter })
  const git = (...args) => run('git', ['-c', 'user.name=test', '-c', 'user.email=', ...args], repository)
  git('init')
  git('add', '.')
  git('commit', '--no-gpg-sign', '--message', 'The working tree')

  const project = install('from-git', `git+${pathToFileURL(repository)}`)
  expect(existsSync(join(project, 'node_modules/bitecs-tween/dist/index.d.ts'))).toBe(true)
  for (const name of ['core', 'inspector']) expectOutput(project, name, WITHOUT_PEERS[name])
  expectCommand(project)
})
