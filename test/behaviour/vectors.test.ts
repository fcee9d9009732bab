import { param, playTween, to } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const second = { duration: 1 }

onBothBackends('a vector', (makeGame) => {
  test.each([
    ['arrays', () => [0, 0, 0]],
    ['typed arrays', () => new Float32Array(3)],
  ])('in a member of %s moves by a list, which may be given before any entity has one', (_, make) => {
    const { eid, play, tick, Position } = makeGame()
    const [Body, Bodies] = [{ velocity: [] }, []]
    const early = [to(Body, { velocity: [2, 4, 6] }, second), to(Bodies, { velocity: [2, 4] }, second)]
    Body.velocity[eid] = make()
    Bodies[eid] = { velocity: make() }
    for (const action of early) play(action)
    tick(0.5)
    expect([...Body.velocity[eid], ...Bodies[eid].velocity]).toEqual([1, 2, 3, 1, 2, 0])
    Position.x[eid] = 9
    play(to(Body, { velocity: [param('x'), Position.x, { by: 1 }] }, second), { params: { x: 5 } })
    tick(1)
    expect([...Body.velocity[eid]]).toEqual([5, 9, 4])
    expect(() => play(to(Body, { velocity: [1, 2, 3, 4] }, second))).toThrow(/Unknown field '3'/)
  })

  test('that begins with 0, and comes before any entity has one, is asked for by place', () => {
    const { eid, play, tick } = makeGame()
    const Body = { velocity: [] }
    const [listed, placed] = [[0, 6], { 0: 0, 1: 6 }].map((velocity) => to(Body, { velocity }, second))
    Body.velocity[eid] = [2, 2]
    play(listed)
    expect(() => tick(0)).toThrow("'velocity' of entity 1 must be a number (give a vector by place)")
    play(placed)
    tick(0.5)
    expect(Body.velocity[eid]).toEqual([1, 4])
  })

  test("that is one object's own array moves by a list of its length", () => {
    const { world, tick } = makeGame()
    const [node, light] = [{ position: [2, 2, 2] }, { range: 5, tint: Float32Array.of(1, 1, 1) }]
    playTween(world, 0, to(node, { position: [4, 6, 8] }, second))
    playTween(world, 0, to(light, { tint: [0, 0.5, 0] }, second))
    tick(0.5)
    expect([...node.position, ...light.tint]).toEqual([3, 4, 5, 0.5, 0.75, 0.5])
  })

  test.each([
    ['an array', () => [0, 0, 0]],
    ['a typed array', () => new Float32Array(3)],
  ])('that is %s leaves the origin along any axis, whoever owns the tween', (_, make) => {
    const { world, play, tick } = makeGame()
    const [owned, free] = [{ position: make() }, { position: make() }]
    play(to(owned, { position: [0, 4, 8] }, second))
    playTween(world, 0, to(free, { position: [0, 4, 8] }, second))
    tick(0.5)
    expect([...owned.position, ...free.position]).toEqual([0, 2, 4, 0, 2, 4])
  })

  test('is not what a short column is taken for, if it or its source has a hole', () => {
    const { eid, play, tick } = makeGame()
    const grown = (first, second) => Object.assign([], { [eid]: first, [eid + 1]: second })
    const Short = { x: grown(2, 7), y: Float32Array.of(0, 2, 7) }
    play(to(Short, { x: [0, 4, 9], y: grown(4, 9) }, second))
    tick(1)
    expect([...Short.x.slice(1), ...Short.y.slice(1)]).toEqual([4, 7, 4, 7])
  })

  test('that is all that its object has goes to black, or to the origin', () => {
    const { play, tick } = makeGame()
    const [uniforms, node] = [{ colour: Float32Array.of(1, 1, 1, 1) }, { position: [2, 4, 6] }]
    play(to(uniforms, { colour: [0, 0, 0, 1] }, second))
    play(to(node, { position: [0, 0, 0] }, second))
    tick(0.5)
    expect([...uniforms.colour, ...node.position]).toEqual([0.5, 0.5, 0.5, 1, 1, 2, 3])
  })

  test('is not taken for a column that is a source, nor that for one', () => {
    const { eid, play, tick } = makeGame()
    const [Place, Goal] = [
      { x: [], y: [0, 0], z: [0, 0, 0, 0, 0] },
      { x: [], y: [0, 4], z: [0, 5, 6, 7, 8] },
    ]
    Goal.x[eid] = 3
    play(to(Place, Goal, second))
    tick(1)
    expect([Place.x[eid], Place.y[eid]]).toEqual([3, 4])
    // As short as y, both readings give this entity the same value.
    expect(Place.z).toEqual([0, 5, 0, 0, 0])
  })
})
