import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BACKENDS } from '../support/game'
import { ROOT, run } from '../support/processes'
import { hashReplay } from './replay-hash'

const PROJECT = join(ROOT, 'test/rollback/bun')

/** Bun's own command works only after its install script, which we do not run. The program is in this platform's package. */
function findBun() {
  const link = join(PROJECT, 'node_modules/bun')
  if (!existsSync(link)) throw new Error('Bun is not installed. Run `node scripts/build.mjs --bun`.')
  const folder = realpathSync(link)
  const { optionalDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const command = process.platform === 'win32' ? 'bin/bun.exe' : 'bin/bun'
  const program = Object.keys(optionalDependencies)
    .map((name) => join(folder, '..', name, command))
    .find(existsSync)
  if (!program) throw new Error(`No build of Bun is installed for ${process.platform} ${process.arch}.`)
  return program
}

test.each(BACKENDS)(
  'JavaScriptCore gives the replay hash that V8 does (%s)',
  { timeout: 300_000 },
  (backend) => {
    const { wording, replay } = JSON.parse(run(findBun(), ['--no-install', 'replay.ts', backend], PROJECT))
    // Bun claims a version of V8 too, so the engine is told by its messages.
    expect(wording, 'the engine must be JavaScriptCore').toMatch(/^null is not an object \(evaluating /)
    expect(replay).toEqual({ backend, hash: hashReplay(backend).hash })
  },
)
