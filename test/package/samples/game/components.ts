const columns = <Key extends string>(keys: Key[], value = 0) =>
  Object.fromEntries(keys.map((key) => [key, new Float32Array(1000).fill(value)])) as Record<
    Key,
    Float32Array
  >

export const Position = columns(['x', 'y', 'z'])
export const Rotation = { ...columns(['x', 'y', 'z']), ...columns(['w'], 1) }
export const Scale = columns(['x', 'y', 'z'], 1)
export const Transform = { scale: Scale }
export const Camera = columns(['x', 'y'])
export const Goal = columns(['x', 'y', 'seconds'], 1)
export const Score = columns(['shown', 'total'])
export const Tint = columns(['r', 'g', 'b'])
export const Sprite = { ...columns(['alpha', 'angle', 'flash', 'frame']), tint: new Uint32Array(1000) }
export const Bird = {}
export const Card = {}
export const Hidden = {}
