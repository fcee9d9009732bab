import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { ROOT, run } from '../support/processes'

const scratch = mkdtempSync(join(tmpdir(), 'bitecs-tween-'))
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

const README_SAMPLE = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1]

/** Installs the package into a new project, and runs the README's first sample there both ways. */
function installAndRun(name, specifier) {
  const project = join(scratch, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "private": true }')
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', 'bitecs@0.4.0', specifier], project)
  writeFileSync(join(project, 'main.mjs'), README_SAMPLE)
  writeFileSync(
    join(project, 'main.cjs'),
    README_SAMPLE.replace(/import (.*) from (.*)/g, 'const $1 = require($2)'),
  )
  expect(existsSync(join(project, 'node_modules/bitecs-tween/dist/index.d.ts'))).toBe(true)
  writeFileSync(
    join(project, 'ui.xml'),
    '<strategys id="blink"><strategy id="times" param="30" /></strategys>',
  )
  expect(run('npx', ['--no', 'bitecs-tween', 'check', 'ui.xml'], project)).toMatch(/blink.*1 s/)
  // Neither needs an optional peer, and none is installed.
  const check =
    "for (const name of ['scheme', 'inspector']) { require('bitecs-tween/' + name); import('bitecs-tween/' + name) }"
  run(process.execPath, ['--eval', check], project)
  return ['main.mjs', 'main.cjs'].map((file) => run(process.execPath, [file], project))
}

test('installs from its tarball', { timeout: 300_000 }, () => {
  const [{ filename }] = JSON.parse(run('npm', ['pack', '--json', '--pack-destination', scratch]))
  expect(installAndRun('from-tarball', join(scratch, filename))).toEqual(['100 20\n', '100 20\n'])
})

test('installs from a git URL', { timeout: 600_000 }, () => {
  const repository = join(scratch, 'repository')
  const filter = (path) => !/(^|[\\/])(node_modules|dist|generated|\.git)$/.test(path.slice(ROOT.length))
  cpSync(ROOT, repository, { recursive: true, filter })
  const git = (...args) => run('git', ['-c', 'user.name=test', '-c', 'user.email=', ...args], repository)
  git('init')
  git('add', '.')
  git('commit', '--no-gpg-sign', '--message', 'The working tree')
  expect(installAndRun('from-git', `git+${pathToFileURL(repository)}`)).toEqual(['100 20\n', '100 20\n'])
})
