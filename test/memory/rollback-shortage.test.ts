import { expect, test } from 'vitest'
import { run } from '../support/processes'

test.each([
  ['one allocation fails', 'simd', '1'],
  ['the rest of its allocations fail', 'js', 'Infinity'],
])(
  'a call among morphs, clips and snapshots can be left out or made again, when %s, on %s',
  (_, backend, failures) => {
    const { trials, faults } = JSON.parse(
      run(process.execPath, ['test/memory/rollback-shortage.mjs', backend, failures]),
    )
    expect(faults).toEqual([])
    for (const name of ['createMorphMesh', 'addMorph', 'playTween', 'snapshotTweens', 'restoreTweens'])
      expect(trials[name], name).toBeGreaterThan(3)
    expect(trials.morphSystem).toBeUndefined()
  },
)
