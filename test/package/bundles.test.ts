import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'
import { ROOT } from '../support/processes'

/** Each feature, and a text that only its code has. */
const FEATURES = {
  clip: 'finds no target',
  createClip: 'one time or more',
  spring: 'never rests',
  shake: 'frequency',
  color: 'CSS hex',
  path: 'a bezier path',
  slerp: "slerp's goal",
  snapshotTweens: 'snapshot or restored',
  addMorph: 'a mesh from createMorphMesh',
  timeline: 'earlier label',
}

function featuresIn(names) {
  const stdin = { contents: `export { ${names} } from 'bitecs-tween'`, resolveDir: `${ROOT}test` }
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['bitecs'],
    write: false,
  }).outputFiles
  return Object.keys(FEATURES).filter((name) => text.includes(FEATURES[name]))
}

test('a game ships only the features that it imports', () => {
  expect(
    featuresIn('to, by, from, sequence, repeat, playTween, queueTween, cancelTween, seekTween, updateTweens'),
  ).toEqual([])
  for (const name of Object.keys(FEATURES)) expect(featuresIn(`${name}, updateTweens`)).toEqual([name])
})
