import { isCharacterScene } from './characters'
import type { EngineName } from './engines'
import { isGameScene } from './games'
import { Scene, type SceneName } from './scene'

/** Each engine defines these in its own way. */
const UNCOMPARED = /expo|elastic|backInOut/

/** GSAP follows a CustomEase by straight lines, which miss the curve by up to this in the sum of x and y. */
const CUSTOM_EASE_ERROR = 0.5

/**
 * Throws unless an engine ended where the reference did. One that did not move would look very fast.
 * Under churn a few may differ: rounding can put an end that falls on a tick on either side of it.
 */
export function checkAgreement(
  name: SceneName,
  engine: EngineName,
  values: number[],
  reference: number[],
): void {
  const scene = new Scene(name, values.length)
  // The scattered scene has integer columns, some of which stop at 0.
  const [tolerance, lowest] =
    name === 'scattered' ? [0.51, 0] : [name === 'css' ? CUSTOM_EASE_ERROR : 0.01, -Infinity]
  const gap = (i: number) => Math.abs(Math.max(values[i], lowest) - Math.max(reference[i], lowest))
  const compared = [...values.keys()].filter((i) => {
    const ease = scene.eases[scene.ease[i + 1]]
    if (
      name === 'clips' ||
      name === 'blends' ||
      name === 'mixed' ||
      isGameScene(name) ||
      isCharacterScene(name)
    )
      return true
    return engine === 'floor' ? ease === 'linear' : !UNCOMPARED.test(ease)
  })
  const astray = compared.filter((i) => !(gap(i) <= tolerance))
  if (name !== 'waiting' && values.every((value) => value === 0))
    throw new Error(`${engine} moved nothing in ${name}.`)
  if (astray.length <= (name === 'churn' ? compared.length / 50 : 0)) return
  const [i] = astray
  throw new Error(
    `${engine} disagrees on ${astray.length} of ${compared.length} final values in ${name}: ` +
      `entity ${i + 1} (${scene.eases[scene.ease[i + 1]]}) has ${values[i]} against ${reference[i]}.`,
  )
}
