import { type AnimationAction, AnimationMixer, Object3D } from 'three'
import { type Character, FADE_SECONDS, forEachFade, speedOf, WEIGHTS } from '../characters'
import { DT } from '../scene'
import type { Engine } from './driver'
import { copiesOf, updateMatrices, valueOfCopy } from './skinned'

/** One mixer for all the characters, as in the scenes of clips. */
export function characters(model: Character): Engine {
  return ({ name, count }) => {
    const mixer = new AnimationMixer(new Object3D())
    const copies = copiesOf(model, count)
    const actions: AnimationAction[][] = []
    const fades = name === 'crowd-fades'
    let ticks = 0
    const fade = (i: number, from: number): void => {
      const next = actions[i][(from + 1) % WEIGHTS.length]
      next.reset().play().crossFadeFrom(actions[i][from], FADE_SECONDS, false)
    }
    return {
      start() {
        for (let i = 1; i <= count; i++) {
          actions[i] = model.animations.map((clip) =>
            mixer.clipAction(clip, copies[i].object).setEffectiveTimeScale(speedOf(i)),
          )
          if (fades) actions[i][0].play()
          else for (const [k, action] of actions[i].entries()) action.setEffectiveWeight(WEIGHTS[k]).play()
        }
      },
      tick() {
        if (fades) forEachFade(ticks++, count, fade)
        mixer.update(DT)
        for (let i = 1; name !== 'foxes' && i <= count; i++) updateMatrices(copies[i])
      },
      finish() {
        for (let i = 1; !fades && i <= count; i++)
          for (const [k, action] of actions[i].entries()) action.setEffectiveWeight(+(k === 1))
        mixer.update(2 * FADE_SECONDS)
      },
      valueOf: (i) => valueOfCopy(copies[i]),
    }
  }
}
