import { Easing, Group, Tween } from '@tweenjs/tween.js'
import { DT, splitEase } from '../scene'
import { type Engine, goalOf, makeTargets, sumOf } from './driver'

const FAMILIES: Record<string, Record<string, (t: number) => number>> = {
  linear: { '': Easing.Linear.None },
  quad: Easing.Quadratic,
  cubic: Easing.Cubic,
  quart: Easing.Quartic,
  quint: Easing.Quintic,
  sine: Easing.Sinusoidal,
  expo: Easing.Exponential,
  circ: Easing.Circular,
  back: Easing.Back,
  elastic: Easing.Elastic,
  bounce: Easing.Bounce,
}

export const engine: Engine = (scene) => {
  const targets = makeTargets(scene)
  const eases = scene.eases.map(splitEase).map(([family, form]) => FAMILIES[family][form])
  const group = new Group()
  let time = 0

  function play(i: number): void {
    const tween = new Tween(targets[i])
      .to(goalOf(scene, i), scene.seconds[i] * 1000)
      .easing(eases[scene.ease[i]])
    if (scene.name === 'churn') {
      tween.onComplete(() => {
        group.remove(tween)
        scene.nextLeg(i)
        play(i)
      })
    }
    group.add(tween.start(time))
  }

  return {
    start() {
      for (let i = 1; i <= scene.count; i++) play(i)
    },
    tick() {
      time += DT * 1000
      group.update(time)
    },
    valueOf: (i) => sumOf(scene, targets[i], i),
  }
}
