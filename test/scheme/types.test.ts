import { expect, test } from 'vitest'
import { refusedLines } from '../support/refused-lines'

const PRELUDE = `
  import { createWorld, removeEntity } from 'bitecs'
  import { by, to, wait } from 'bitecs-tween'
  import * as S from 'bitecs-tween/scheme'
  import { watchSchemes } from 'bitecs-tween/scheme/node'
  import { schemes } from 'bitecs-tween/scheme/vite'
  import { defineConfig } from 'vite'
  declare module 'bitecs-tween' { interface TweenWorld { shown: boolean[] } }
  const world = createWorld({ shown: [true] })
  const Position = { x: new Float32Array(1), y: new Float32Array(1) }
  const library = S.createSchemeLibrary({ fields: { x: [Position, 'x'] } })`

const GOOD = [
  'S.createSchemeLibrary({ spawn: (game, { image, clip }, data: string) => game.shown.length + (image ?? data).length + +clip })',
  "S.createSchemeLibrary({ strategies: { hop: (step) => by(Position, { y: step.value('by') }, { duration: step.tick, ease: step.ease() }) } })",
  'S.createSchemeLibrary({ paths: { 7: (step, duration) => to(Position, step.end, { duration }) } })',
  'S.createSchemeLibrary({ hidden: (game, eid) => !game.shown[eid] })',
  'S.createSchemeLibrary({ hidden: {} })',
  'S.createSchemeLibrary({ hidden: Position })',
  "S.loadScheme(library, new Uint8Array(0), { file: 'ui.xml' })",
  "S.playEffect(world, 1, library, 'open', { onComplete: removeEntity })",
  "S.playAnimation(world, library, 5, { to: { x: 1, y: 2 }, data: 'loot', onComplete: (_w, _e, data) => data.length })",
  'const linesOf = (error: unknown) => error instanceof S.SchemeError && error.problems[0].line',
  "watchSchemes(library, 'ui.xml', { onError: (error) => error.problems[0].line }).close()",
  'defineConfig({ plugins: [schemes()] })',
]

const BAD = [
  'S.playAnimation(world, library, 5, { to: { x: 1 } })',
  'S.playAnimation(world, 1, library, 5)',
  "S.playEffect(world, 1, {}, 'open')",
  "S.playEffect(world, library, 'open')",
  "S.playEffect(world, 1, library, 'open', { onFinish() {} })",
  'S.createSchemeLibrary({ fields: { x: Position.x } })',
  'S.createSchemeLibrary({ hidden: true })',
  'S.createSchemeLibrary({ spawn() {} })',
  "S.createSchemeLibrary({ eases: { soft: 'quadout' } })",
  'S.createSchemeLibrary({ strategies: { hop() {} } })',
  "S.createSchemeLibrary({ strategies: { hop: (step) => wait(step.number('n', 'whole')) } })",
  'S.createSchemeLibrary({ strategies: { hop: () => ({ lasting: wait }) } })',
  "S.loadScheme(library, fetch('ui.xml'))",
  "S.loadScheme(library, '', 'ui.xml')",
  "S.loadSchemes(library, ['ui.xml'])",
  "watchSchemes(library, 'ui.xml', { onChange() {} })",
]

test('the declarations of the three scheme entry points accept good programs and refuse mistakes', () => {
  expect(refusedLines(PRELUDE, [...GOOD, ...BAD])).toEqual(BAD)
})
