import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT, run } from '../support/processes'
import { makeFolder } from './stage'

const GAME = `
import { createWorld, removeEntity } from 'bitecs'
import { by, to } from 'bitecs-tween'
import { createSchemeLibrary, loadScheme, playAnimation, playEffect } from 'bitecs-tween/scheme'
import { watchSchemes } from 'bitecs-tween/scheme/node'
import { schemes } from 'bitecs-tween/scheme/vite'
import { defineConfig } from 'vite'

const world = createWorld({ shown: [true] })
const Position = { x: new Float32Array(1), y: new Float32Array(1) }
const library = createSchemeLibrary({
  fields: { x: [Position, 'x'] },
  spawn: (game: typeof world, { image, clip }, data: string) => game.shown.length + (image ?? data).length + Number(clip),
  hidden: (_world, eid) => eid > 1,
  strategies: { hop: (step) => by(Position, { y: step.value('by') }, { duration: step.tick, ease: step.ease() }) },
  paths: { 7: (step, duration) => to(Position, step.end, { duration }) },
})
createSchemeLibrary({ hidden: {} })
createSchemeLibrary({ hidden: Position })
loadScheme(library, new Uint8Array(0), { file: 'ui.xml' })
playEffect(world, 1, library, 'open', { onComplete: removeEntity })
playAnimation(world, library, 5, { to: { x: 1, y: 2 }, data: 'loot', onComplete: (_world, _eid, data) => data.length })
// @ts-expect-error
playAnimation(world, library, 5, { to: { x: 1 } })
// @ts-expect-error
playEffect(world, 1, {}, 'open')
watchSchemes(library, 'ui.xml', { onError: (error) => error.problems[0].line }).close()
defineConfig({ plugins: [schemes()] })
`

test('a game that uses all three entry points compiles', () => {
  const path = join(makeFolder(join(ROOT, 'test')), 'game.ts')
  writeFileSync(path, GAME)
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2022'.split(' ')
  expect(run(process.execPath, ['node_modules/typescript/bin/tsc', ...flags, path])).toBe('')
})
