import type { BufferGeometry, Mesh } from 'three'

export function countTargets({ morphAttributes: { position, normal, color } }: BufferGeometry): number {
  return (position ?? normal ?? color)?.length ?? 0
}

/** Leaves out a name that is an index, which three.js gives to a target without one. */
export function targetNames(
  { morphTargetDictionary = {} }: Pick<Mesh, 'morphTargetDictionary'>,
  count: number,
): (string | undefined)[] {
  const indices = Array.from({ length: count }, (_, i) => String(i))
  const names = Object.keys(morphTargetDictionary).filter((name) => !indices.includes(name))
  return indices.map((_, i) => names.find((name) => morphTargetDictionary[name] === i))
}
