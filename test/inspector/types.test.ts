import { expect, test } from 'vitest'
import { refusedLines } from '../support/refused-lines'

const PRELUDE = `
  import { createWorld } from 'bitecs'
  import { promotionSystem } from 'bitecs-tween'
  import { createInspector, mountInspector } from 'bitecs-tween/inspector'
  const world = createWorld()
  const inspector = createInspector(world, { components: { Position: { x: [0] } } })`

const GOOD = [
  'inspector.read(1, { atMost: 5 }).tweens[0].fields[0].current.toFixed()',
  "inspector.timed('promotion', promotionSystem)(world, 1)",
  'mountInspector(world, { parent: document.body, eid: 1 }).unmount()',
]

const BAD = [
  'inspector.read(1, 5)',
  'inspector.update(world, 1)',
  "inspector.timed('promotion', promotionSystem)(world)",
  'inspector.unmount()',
  'createInspector(world, { eid: 1 })',
  'createInspector(world, { components: [{ x: [0] }] })',
  "mountInspector(world, { parent: '#panel' })",
]

test('the declarations of the inspector accept good programs and refuse mistakes', () => {
  expect(refusedLines(PRELUDE, [...GOOD, ...BAD])).toEqual(BAD)
})
