import { removeEntity } from 'bitecs'
import { cancelTweens, color, playTween, shake, to } from 'bitecs-tween'
import { fieldsOf } from 'bitecs-tween/three'
import { Color, ColorManagement, Mesh, MeshStandardMaterial } from 'three'
import { afterEach, expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { groupOf } from './scene'

const second = { duration: 1 }

afterEach(() => {
  ColorManagement.enabled = true
})

onBothBackends('fieldsOf', (newGame) => {
  test("an object's field is one field, whoever owns the tween", () => {
    const { world, play, tick, log, logged } = newGame()
    const mesh = new Mesh()
    play(to(fieldsOf(mesh), { position: { x: 9 } }, { duration: 2 }), logged('older'))
    playTween(world, 0, to(fieldsOf(mesh.position), { x: 0.25 }, second))
    tick(1 / 60, 150)
    expect([mesh.position.x, log]).toEqual([0.25, ['older:replaced']])
  })

  test('a shake is withdrawn when its owner is removed', () => {
    const { world, eid, play, tick } = newGame()
    const mesh = new Mesh()
    play(shake(fieldsOf(mesh), { position: { x: 10 } }, { ...second, seed: 1 }))
    tick(0.11)
    const shaken = mesh.position.x
    removeEntity(world, eid)
    tick(0)
    expect([shaken !== 0, mesh.position.x]).toEqual([true, 0])
  })

  test("cancelling an object's tweens spares those of the rest of the scene", () => {
    const { world, tick } = newGame()
    const meshes = [new Mesh(), new Mesh()]
    const all = [...meshes, groupOf(...meshes)]
    for (const each of all) playTween(world, 0, to(fieldsOf(each), { position: { x: 1 } }, second))
    cancelTweens(world, 0, fieldsOf(meshes[0]))
    tick(1)
    expect(all.map(({ position }) => position.x)).toEqual([0, 1, 1])
  })

  test.each([true, false])('a colour is what three.js reads it as, with colour management %s', (enabled) => {
    ColorManagement.enabled = enabled
    const { world, tick } = newGame()
    const material = new MeshStandardMaterial({ color: '#000000' })
    playTween(world, 0, color(fieldsOf(material), { color: '#ff8800' }, second))
    playTween(world, 0, color(fieldsOf(material.emissive), 0x204060, second))
    const read = () => [material.color.getHexString(), material.emissive.getHexString()]
    expect([tick(0.25) ?? read(), tick(1) ?? read()]).toEqual([
      ['402200', '081018'],
      ['ff8800', '204060'],
    ])
  })

  test("so it is in an array of colours, and linear light is three.js's own lerp", () => {
    const { eid, play, tick } = newGame()
    const colors = [new Color(), new Color('#336699')]
    const expected = colors[eid].clone().lerp(new Color('#ff8800'), 0.5)
    play(color(colors, '#ff8800', { ...second, space: 'linear' }))
    tick(0.5)
    expect(colors[eid].toArray()).toEqual(expected.toArray().map((value) => expect.closeTo(value, 6)))
  })
})
