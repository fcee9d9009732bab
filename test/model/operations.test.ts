import fc from 'fast-check'
import { test } from 'vitest'
import { onBothBackends } from '../support/game'
import { RUNS } from './trees'
import { makeTrial, operation } from './trial'

const operations = fc.array(operation, { maxLength: 60, size: 'max' })

onBothBackends('random operations', (newGame) => {
  test('give the values, callbacks and states of the model', () => {
    fc.assert(
      fc.property(operations, (list) => makeTrial(newGame().world)(list)),
      RUNS,
    )
  })
})
