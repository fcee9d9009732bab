import { gsap } from 'gsap'
import { CustomEase } from 'gsap/CustomEase'
import { MotionPathPlugin } from 'gsap/MotionPathPlugin'
import {
  agreesOnlyAtEnd,
  CSS_EASE,
  colourOf,
  easeFunction,
  type GameScene,
  HIT,
  HITS,
  KNOCK,
  moveGoals,
  ROAD,
  roadOf,
  rotationOf,
  victimOf,
} from '../games'
import { DT } from '../scene'
import type { Engine, Target } from './driver'

// Without a window, a plugin registers only if it says that it needs none.
gsap.registerPlugin(
  Object.assign(MotionPathPlugin, { headless: true }),
  Object.assign(CustomEase, { headless: true }),
)
gsap.ticker.remove(gsap.updateRoot)
let time = 0

function advance(seconds: number): void {
  time += seconds
  gsap.updateRoot(time)
}

const toLinear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
const fromLinear = (value: number) =>
  value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055

function rgbOf(entity: number): Record<'r' | 'g' | 'b', number> {
  const [r, g, b] = [16, 8, 0].map((place) => ((colourOf(entity) >> place) & 255) / 255)
  return { r, g, b }
}

/** The cube roots of the cones' responses, of which OKLab is a linear map. */
function conesOf(entity: number): Record<'l' | 'm' | 's', number> {
  const [r, g, b] = Object.values(rgbOf(entity)).map(toLinear)
  return {
    l: Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b),
    m: Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b),
    s: Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b),
  }
}

function showCones(target: Target): void {
  const l = target.l * target.l * target.l
  const m = target.m * target.m * target.m
  const s = target.s * target.s * target.s
  target.r = Math.min(fromLinear(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s), 1)
  target.g = Math.min(fromLinear(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s), 1)
  target.b = Math.min(fromLinear(-0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s), 1)
}

const PLACE = { x: 0, y: 0, flash: 0, scale: 1 }

/** Each scene's objects have the members that it needs. Those that are compared come first. */
const SHAPES: Partial<Record<GameScene, [compared: Target, more: Target]>> = {
  colours: [{ r: 1, g: 1, b: 1 }, {}],
  oklab: [
    { r: 1, g: 1, b: 1 },
    { l: 1, m: 1, s: 1 },
  ],
  knocks: [
    { ...PLACE, knockX: 0, knockY: 0 },
    { rotation: 0, knocked: 0 },
  ],
  slerp: [{ x: 0, y: 0, z: 0, w: 1 }, { share: 0 }],
}

export const engine: Engine = (scene) => {
  time = gsap.globalTimeline.time()
  const name = scene.name as GameScene
  const { count, x, y, seconds } = scene
  const [compared, more] = SHAPES[name] ?? [PLACE, { rotation: 0, shakeX: 0, shakeY: 0 }]
  const shape = JSON.stringify({ ...compared, ...more })
  const targets: Target[] = Array.from({ length: count + 1 }, () => JSON.parse(shape))
  const css = CustomEase.create('css', CSS_EASE.join())
  const [linear, elastic] = ['none', 'elastic.out'].map((ease) => gsap.parseEase(ease))
  const chasers: Record<'x' | 'y', gsap.QuickToFunc>[] = []

  const move = (i: number, vars: gsap.TweenVars) =>
    gsap.to(targets[i], { duration: seconds[i], ease: linear, lazy: false, ...vars })
  const walk = (i: number, vars: Partial<MotionPath.Vars>) =>
    move(i, { motionPath: { path: ROAD, autoRotate: true, fromCurrent: false, ...vars } })
  // One sample of its length is exact for a straight segment, and the fastest.
  const linesOf = (road: typeof ROAD) => ({
    path: `M${road.map((point) => `${point.x},${point.y}`).join('L')}`,
    resolution: 1,
  })
  const lines = linesOf(ROAD)
  const players: Record<GameScene, (i: number) => unknown> = {
    paths: (i) => walk(i, lines),
    'smooth-paths': (i) => walk(i, {}),
    'own-paths': (i) => walk(i, linesOf(roadOf(i))),
    knocks: (i) => walk(i, lines),
    defence: (i) => walk(i, lines),
    css: (i) => move(i, { x: x[i], y: y[i], ease: css }),
    colours: (i) => move(i, rgbOf(i)),
    oklab: (i) => move(i, { ...conesOf(i), onUpdate: showCones, onUpdateParams: [targets[i]] }),
    springs: (i) => move(i, { x: x[i], y: y[i], duration: 20, ease: elastic }),
    slerp(i) {
      const [target, goal] = [targets[i], rotationOf(i)]
      const angle = Math.acos(goal.w)
      const sine = Math.sin(angle)
      const onUpdate = (): void => {
        const toward = Math.sin(target.share * angle) / sine
        target.x = goal.x * toward
        target.y = goal.y * toward
        target.z = goal.z * toward
        target.w = goal.w * toward + Math.sin((1 - target.share) * angle) / sine
      }
      move(i, { share: 1, onUpdate })
    },
    follow(i) {
      const chase = (key: string) => gsap.quickTo(targets[i], key, { duration: 0.5, ease: 'power3' })
      chasers[i] = { x: chase('x'), y: chase('y') }
    },
    'ease-functions': (i) => move(i, { x: x[i], y: y[i], ease: easeFunction }),
  }
  let hits = 0

  /** GSAP has no additive tweens, so the shake goes into members of its own for the renderer to add. */
  function hit(): void {
    const target = targets[victimOf(hits++, count)]
    gsap.fromTo(target, { flash: 1 }, { flash: 0, duration: HIT.flash, ease: linear, lazy: false })
    gsap.fromTo(target, { scale: 1.3 }, { scale: 1, duration: HIT.punch, ease: elastic, lazy: false })
    gsap.fromTo(
      target,
      { shakeX: 3, shakeY: 3 },
      { shakeX: 0, shakeY: 0, duration: HIT.shake, ease: elastic, lazy: false },
    )
  }

  /** So does a knock. */
  function knock(): void {
    const target = targets[victimOf(hits++, count)]
    target.knocked += KNOCK.way
    const { knocked } = target
    gsap.to(target, { knockX: knocked, knockY: knocked, duration: KNOCK.seconds, ease: linear, lazy: false })
  }

  function chase(): void {
    moveGoals(scene)
    for (let i = 1; i <= count; i++) {
      chasers[i].x(x[i])
      chasers[i].y(y[i])
    }
  }

  return {
    start() {
      for (let i = 1; i <= count; i++) players[name](i)
    },
    tick() {
      if (name === 'defence') for (let i = 0; i < HITS; i++) hit()
      else if (name === 'knocks') for (let i = 0; i < HITS; i++) knock()
      else if (name === 'follow') chase()
      advance(DT)
    },
    valueOf: (i) => Object.keys(compared).reduce((sum, key) => sum + targets[i][key], 0),
    targets,
    stop: () => gsap.globalTimeline.clear(),
    finish: agreesOnlyAtEnd(name) ? () => advance(60) : undefined,
  }
}
