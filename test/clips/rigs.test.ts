import { addEntity, removeComponent, removeEntity } from 'bitecs'
import {
  addMorph,
  addRig,
  cancelTweens,
  clip,
  createClip,
  createMorphMesh,
  getRigNode,
  isTweening,
  MorphWeights,
  playTween,
  role,
  seekTween,
  spawn,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const rising = { times: [0, 1], values: [0, 100] }
const wave = createClip({
  name: 'wave',
  channels: [
    { target: 'arm', component: 'translation', fields: 'x', ...rising },
    { target: 0, component: 'translation', fields: 'y', ...rising },
  ],
})

onBothBackends('rigs', (makeGame) => {
  function newGame() {
    const game = makeGame()
    const rig = (root, names = ['head', 'arm']) => {
      const nodes = names.map(() => addEntity(game.world))
      addRig(game.world, root, { nodes, names, components: { translation: game.Position } })
      return nodes
    }
    return { ...game, rig }
  }

  test('channels find nodes by name and index, on each rig', () => {
    const { world, eid, rig, play, tick, x, y } = newGame()
    const other = addEntity(world)
    const [[head, arm], [otherArm]] = [rig(eid), rig(other, ['arm', 'arm'])]
    play(clip(wave))
    playTween(world, 0, role('twin', clip(wave)), { roles: { twin: other }, speed: 0.5 })
    tick(0.25, 2)
    expect([x(arm), y(head), x(otherArm), y(otherArm), x()]).toEqual([50, 50, 25, 25, 0])
    expect([getRigNode(world, eid, 'arm'), getRigNode(world, eid, 0), getRigNode(world, eid, 'leg')]).toEqual(
      [arm, head, 0],
    )
  })

  test('a channel without a target refuses the clip, or is told of', () => {
    const { world, eid, rig, play, queue, tick, y, log } = newGame()
    expect(() => play(clip(wave))).toThrow(/has no rig/)
    const [head] = rig(eid, ['head', 'arms'])
    expect(() => queue(clip(wave))).toThrow(
      /channels\[0\] of the clip 'wave' finds no target. Unknown node 'arm'. Did you mean 'arms'/,
    )
    expect(isTweening(world, eid)).toBe(false)
    play(clip(wave, { onMissing: (_, __, problems) => log.push(...problems) }))
    tick(0.25, 2)
    expect([y(head), log]).toEqual([50, [expect.stringMatching(/Unknown node 'arm'/)]])
  })

  test('a finder leads to any entity and key, or says why not', () => {
    const { world, Position, play, tick, y, log, logged } = newGame()
    const sword = addEntity(world)
    const finding = (id, find) =>
      clip(
        createClip({
          channels: [{ target: { id, name: id, find }, component: Position, fields: 'x', ...rising }],
        }),
      )
    expect(() => play(finding('none', () => 'It is unarmed.'))).toThrow(/finds no target. It is unarmed/)
    expect(() => play(finding('dead', () => ({ eid: 40 })))).toThrow(/finder 'dead' gives is 40/)
    expect(() => finding('bad', 1)).toThrow(/target must be/)
    play(
      finding('sword', () => ({ eid: sword, key: 'y' })),
      logged('a'),
    )
    tick(0.25, 2)
    removeEntity(world, sword)
    tick(0.25)
    expect([y(sword), log]).toEqual([50, ['a:removed']])
  })

  test('a morph target that the mesh lacks refuses the clip', () => {
    const { world, eid, play } = newGame()
    addMorph(world, eid, createMorphMesh({ targets: [{ name: 'smile' }] }))
    const data = createClip({ channels: [{ component: MorphWeights, fields: 'smlie', ...rising }] })
    expect(() => play(clip(data))).toThrow(/finds no target.* Did you mean 'smile'/)
  })

  test('removing a node cancels its clips, and its recycled id is no node', () => {
    const { world, eid, rig, play, queue, tick, x, log, logged } = newGame()
    const [, arm] = rig(eid)
    play(clip(wave), logged('a'))
    queue(clip(wave), logged('b', { delay: 5 }))
    tick(0.25, 2)
    removeEntity(world, arm)
    expect(addEntity(world)).toBe(arm)
    tick(0.25)
    expect([x(arm), log, getRigNode(world, eid, 'arm')]).toEqual([50, ['a:removed', 'b:removed'], 0])
  })

  test("replacing the rig or removing a node's morph cancels them too", () => {
    const { world, eid, rig, play, tick, log, logged } = newGame()
    rig(eid)
    play(clip(wave), logged('a'))
    play(clip(wave, { additive: true }), logged('additive'))
    const [head] = rig(eid)
    addMorph(world, head, createMorphMesh({ targets: [{}] }))
    play(
      clip(createClip({ channels: [{ target: 'head', component: MorphWeights, fields: 0, ...rising }] })),
      logged('b'),
    )
    tick(0.1, 2)
    removeComponent(world, head, MorphWeights)
    tick(0.1)
    expect(log).toEqual(['a:removed', 'additive:removed', 'b:removed'])
  })

  test('a clip is chosen by the component that its rig leads to', () => {
    const { world, eid, Position, rig, play } = newGame()
    rig(eid)
    play(clip(wave))
    expect([cancelTweens(world, eid, { x: [] }), cancelTweens(world, eid, Position)]).toEqual([false, true])
  })

  test('a seek into the middle of a spawn plays its clip once', () => {
    const { world, Position, play, tick } = makeGame()
    const pose = createClip({
      channels: [{ component: Position, fields: 'x', times: [0, 1], values: [8, 8] }],
    })
    let child = 0
    const create = () => {
      child = addEntity(world)
      return child
    }
    const handle = play(spawn(create, clip(pose, { weight: 0.25 })), { keep: true })
    tick(2)
    Position.x.fill(0)
    seekTween(world, handle, 0.5)
    tick(0.1)
    expect(Position.x[child]).toBe(2)
  })

  test('a spawned entity is linked when it is made', () => {
    const { world, rig, play, tick, x } = newGame()
    let arm = 0
    const create = () => {
      const root = addEntity(world)
      arm = rig(root)[1]
      return root
    }
    play(spawn(create, clip(wave)))
    tick(0.25, 2)
    expect(x(arm)).toBe(50)
  })
})
