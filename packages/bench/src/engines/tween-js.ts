import { Easing, Group, Tween } from '@tweenjs/tween.js'
import { DT, STEPS, splitEase } from '../scene'
import { type Engine, goalOf, makeTargets, sumOf } from './driver'

const swing = (t: number, period: number): number => 2 ** (-10 * t) * Math.cos((2 * Math.PI * t) / period)

/** Its own have a period of 0.4. These have the other engines', for the same work. */
const ELASTIC = {
  In: (t: number) => (t === 0 ? 0 : swing(1 - t, 0.3)),
  Out: (t: number) => (t === 1 ? 1 : 1 - swing(t, 0.3)),
  InOut: (t: number) =>
    t === 0 || t === 1 ? t : t < 0.5 ? swing(1 - 2 * t, 0.45) / 2 : 1 - swing(2 * t - 1, 0.45) / 2,
}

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
  elastic: ELASTIC,
  bounce: Easing.Bounce,
}

export const engine: Engine = (scene) => {
  const targets = makeTargets(scene)
  const eases = scene.eases.map(splitEase).map(([family, form]) => FAMILIES[family][form])
  const reversed = eases.map((ease) => (t: number) => 1 - ease(1 - t))
  const group = new Group()
  let time = 0

  function play(i: number): void {
    const tween = new Tween(targets[i])
      .to(goalOf(scene, i), scene.seconds[i] * 1000)
      .easing(eases[scene.ease[i]])
    if (scene.hasCallbacks) {
      tween.onComplete(() => {
        group.remove(tween)
        if (scene.complete(i)) play(i)
      })
    }
    group.add(tween.start(time))
  }

  /** It has no timeline, so a yoyo is a ring of chained tweens: five out, and five back with their eases reversed. */
  function playSteps(i: number): void {
    const out = STEPS.map(({ x, y, seconds }, step) =>
      new Tween(targets[i]).to({ x, y }, seconds * 1000).easing(eases[step]),
    )
    const back = STEPS.map(({ seconds }, step) => {
      const { x, y } = STEPS[step - 1] ?? { x: 0, y: 0 }
      return new Tween(targets[i]).to({ x, y }, seconds * 1000).easing(reversed[step])
    })
    const ring = [...out, ...back.reverse()]
    for (const [place, tween] of ring.entries()) {
      const next = ring[(place + 1) % ring.length]
      // Only the tween that is running is in the group, which would otherwise visit all ten.
      tween.chain(next).onComplete(() => {
        group.remove(tween)
        group.add(next)
      })
    }
    group.add(ring[0].start(time + scene.delayOf(i) * 1000))
  }

  return {
    start() {
      for (let i = 1; i <= scene.count; i++) (scene.name === 'sequences' ? playSteps : play)(i)
    },
    play,
    tick() {
      time += DT * 1000
      group.update(time)
    },
    valueOf: (i) => sumOf(scene, targets[i], i),
    targets,
  }
}
