// Makes typed arrays fail as they do when memory has run out. Import it before the package, in a process of its own.
export const SHORTAGE = 'Array buffer allocation failed'

/** `made` counts the attempts. Those after the first `allowed` fail, until `failures` have. */
export const allocations = { made: 0, allowed: Infinity, failures: 0, failed: 0 }

for (const Type of [Float64Array, Float32Array, Int32Array]) {
  const Rationed = new Proxy(Type, {
    construct(_, args) {
      const takesMemory = typeof args[0] === 'number' && args[0] > 0
      if (
        takesMemory &&
        ++allocations.made > allocations.allowed &&
        allocations.failed < allocations.failures
      ) {
        allocations.failed++
        throw new RangeError(SHORTAGE)
      }
      return new Type(...args)
    },
  })
  globalThis[Type.name] = Type.prototype.constructor = Rationed
}
