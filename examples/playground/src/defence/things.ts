import { addEntity, query } from 'bitecs'
import { Enemy, Look, Place, world } from './state'

/** An entity that is drawn. */
export function addThing(picture: number, x: number, y: number, ...components: object[]): number {
  const eid = addEntity(world, Place, Look, ...components)
  Place.x[eid] = x
  Place.y[eid] = y
  Look.picture[eid] = picture
  Look.scale[eid] = Look.alpha[eid] = 1
  Look.flash[eid] = Place.angle[eid] = 0
  return eid
}

export function areNear(one: number, other: number, reach: number): boolean {
  return (Place.x[one] - Place.x[other]) ** 2 + (Place.y[one] - Place.y[other]) ** 2 < reach * reach
}

export function enemiesNear(eid: number, reach: number): number[] {
  return Array.from(query(world, [Enemy])).filter((enemy) => areNear(eid, enemy, reach))
}
