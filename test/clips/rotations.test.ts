import { addEntity } from 'bitecs'
import {
  cancelTween,
  clip,
  createClip,
  fadeOutClip,
  playTween,
  restoreTweens,
  seekTween,
  setClipWeight,
  snapshotTweens,
} from 'bitecs-tween'
import { Quaternion } from 'three'
import { describe, expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

const RADIANS = Math.PI / 180
const yaw = (degrees) => [0, Math.sin((degrees * RADIANS) / 2), 0, Math.cos((degrees * RADIANS) / 2)]
const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number))

/** Accessors are written one by one, where columns are written a chunk at a time. */
const throughAccessors = (columns) =>
  Object.fromEntries(
    Object.entries(columns).map(([key, column]) => [
      key,
      { get: (_, eid) => column[eid], set: (_, eid, value) => Object.assign(column, { [eid]: value }) },
    ]),
  )

onBothBackends('blending rotations', (makeGame) => {
  describe.each(['columns', 'accessors'])('in %s', (kind) => {
    function newGame() {
      const game = makeGame()
      const columns = rotations()
      const component = kind === 'columns' ? columns : throughAccessors(columns)
      const keys = (...poses) =>
        createClip({
          channels: [
            {
              component,
              fields: [...'xyzw'],
              quaternion: true,
              times: poses.map((_, i) => i),
              values: poses.flatMap((pose) => (Array.isArray(pose) ? pose : yaw(pose))),
            },
          ],
        })
      const shown = (eid = game.eid) => new Quaternion(...[...'xyzw'].map((key) => columns[key][eid]))
      return {
        ...game,
        columns,
        keys,
        shown,
        hold: (pose, options = {}) => game.play(clip(keys(pose), { mode: 'hold', ...options })),
        off: (degrees, eid = game.eid) => shown(eid).angleTo(new Quaternion(...yaw(degrees))) / RADIANS,
        /** The largest turn, in degrees, of one of some ticks. */
        fastest(ticks, before = undefined) {
          let most = 0
          for (let i = 1; i <= ticks; i++) {
            const last = shown()
            before?.(i / ticks)
            game.tick(1 / 60)
            most = Math.max(most, shown().angleTo(last) / RADIANS)
          }
          return most
        },
      }
    }

    test.each([
      [[0, 100, -100], [0.4, 0.3, 0.3], 0],
      [[0, 100, -100], [4, 3, 3], 0],
      [[0, 120, -120], [0.4, 0.3, 0.3], 0],
      [[180, 280, 80], [0.4, 0.3, 0.3], 180],
      [[0, 100, -100], [0, 0.5, 0.5], 180],
      [[0, 100, -100], [0, 0.3, 0.3], 0],
    ])('yaws of %j at %j give %d in any order', (yaws, weights, expected) => {
      for (const order of ORDERS) {
        for (const ticks of [0, 2]) {
          const { hold, tick, off } = newGame()
          for (const i of order) {
            hold(yaws[i], { weight: weights[i] })
            tick(0.1, ticks)
          }
          tick(0.1, 2)
          expect(off(expected)).toBeLessThan(1e-4)
        }
      }
    })

    test('poses that have no one mean give the same in any order, and with either sign', () => {
      const results = ORDERS.map((order) => {
        const { hold, tick, shown } = newGame()
        for (const i of order) hold(yaw(i * 120).map((value) => (i === order[0] ? -value : value)))
        tick(0.1, 2)
        return shown()
      })
      for (const result of results) expect(result.angleTo(results[0])).toBeLessThan(1e-6)
    })

    test('priorities and the rest value take part', () => {
      const { hold, tick, off } = newGame()
      hold(100, { weight: 0.3, priority: 1 })
      hold(-100, { weight: 3 / 7 })
      tick(0.1, 2)
      expect(off(0)).toBeLessThan(1e-4)
    })

    test.each([
      [[0, 1, 0], [0.4, 0.3, 0.3], 0],
      [[0.4, 0.6, 0], [0.4, 0, 0.6], -60.66],
      [[0, 0.5, 0.5], [1, 0, 0], 0],
      [[1, 0, 0], [0, 0.5, 0.5], 0],
    ])('weights slide from %j to %j without a jump', (from, to, expected) => {
      for (const order of ORDERS) {
        const { world, hold, tick, fastest, off } = newGame()
        const handles = order.map((i) => hold([0, 100, -100][i], { weight: from[i] }))
        tick(0.1, 2)
        for (const [place, i] of order.entries()) setClipWeight(world, handles[place], to[i], 1)
        expect(fastest(70)).toBeLessThan(5)
        expect(off(expected)).toBeLessThan(0.1)
      }
    })

    test('two close poses that fade in together meet between them', () => {
      const { hold, fastest, off } = newGame()
      for (const pose of [170, -170]) hold(pose, { weight: 0.5, fadeIn: 1 })
      expect(fastest(70)).toBeLessThan(5)
      expect(off(180)).toBeLessThan(1e-4)
    })

    test('an interrupted cross-fade is smooth, and the same in long ticks', () => {
      const [short, long] = [newGame(), newGame()]
      for (const { hold } of [short, long]) hold(-100)
      for (const pose of [100, 0]) {
        for (const { hold } of [short, long]) hold(pose, { crossFade: 1 })
        expect(short.fastest(30)).toBeLessThan(5)
        long.tick(0.5)
        expect(long.shown().angleTo(short.shown())).toBeLessThan(1e-6)
      }
      expect(short.fastest(40)).toBeLessThan(5)
      expect(short.off(0)).toBeLessThan(1e-4)
    })

    test('so it is between clips that move, and when those that fade out end first', () => {
      for (const [mode, last] of [
        ['pingPong', [-20, 20]],
        ['once', [-20, -30]],
      ]) {
        const { play, keys, fastest } = newGame()
        play(clip(keys(-110, -90), { mode, duration: 0.8 }))
        play(clip(keys(80, 110), { mode, duration: 0.9, crossFade: 1 }))
        expect(fastest(30)).toBeLessThan(5)
        play(clip(keys(...last), { mode: 'pingPong', duration: 0.2, crossFade: 1 }))
        expect(fastest(70)).toBeLessThan(12)
      }
    })

    test('cross-fades between any poses, interrupted at any time, are smooth', () => {
      let seed = 1
      const random = () => {
        seed = (seed * 48271) % 2147483647
        return seed / 2147483647
      }
      const { hold, fastest } = newGame()
      for (let i = 0; i < 150; i++) {
        hold(
          Array.from({ length: 4 }, () => random() - 0.5),
          { crossFade: 1 },
        )
        expect(fastest(10 + Math.floor(random() * 60))).toBeLessThan(7)
      }
    })

    test('a pose that fades out leaves no jump, and one that is cancelled leaves the shortest arc', () => {
      for (const fades of [true, false]) {
        const { world, hold, tick, fastest, off } = newGame()
        const [middle] = [0, 100, -100].map((pose) => hold(pose))
        tick(0.1, 2)
        if (fades) fadeOutClip(world, middle, 1)
        else cancelTween(world, middle)
        expect(fastest(70)).toBeCloseTo(fades ? 0 : 180, 3)
        expect(off(fades ? 0 : 180)).toBeLessThan(1e-4)
      }
    })

    test('at steady weights, moving poses are the same played, in one tick and sought', () => {
      const [short, long, sought] = [0, 1, 2].map(() => {
        const game = newGame()
        const handles = [170, -130, 40].map((step, i) =>
          game.play(clip(game.keys(0, step, step * 2, step * 3), { mode: 'loop', weight: 1 + i })),
        )
        return { ...game, handles }
      })
      for (let i = 1; i < 9; i++) {
        short.tick(0.01, 70)
        long.tick(0.7)
        seekTween(sought.world, sought.handles, i * 0.7)
        for (const other of [long, sought]) expect(other.shown().angleTo(short.shown())).toBeLessThan(1e-6)
      }
    })

    test('each entity remembers its own way round, and a snapshot keeps that', () => {
      const { world, eid, keys, tick, off } = newGame()
      const other = addEntity(world)
      const actions = [0, 100, -100].map((pose) => clip(keys(pose), { mode: 'hold' }))
      const [[slid], [cancelled]] = [eid, other].map((each) => actions.map((a) => playTween(world, each, a)))
      cancelTween(world, cancelled)
      setClipWeight(world, slid, 0, 0.5)
      tick(0.25, 4)
      expect([off(0), off(180, other)]).toEqual([expect.closeTo(0, 3), expect.closeTo(0, 3)])
      const snapshot = snapshotTweens(world)
      playTween(world, eid, clip(keys(180), { duration: 0.1 }))
      tick(0.25, 2)
      expect(off(180)).toBeLessThan(1e-4)
      restoreTweens(world, snapshot)
      tick(0.25, 2)
      expect(off(0)).toBeLessThan(1e-4)
    })
  })
})
