/** Undefined where `work` throws: WebAssembly or its SIMD is missing or forbidden, or no memory is to be had. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** Compiles an embedded module. */
export function decode(hex: string): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(hex.match(/../g) as string[], (byte) => Number(`0x${byte}`)))
}

/** A memory that never grows, so that views of it stay valid. */
export function fixedMemory(bytes: number): WebAssembly.Memory | undefined {
  const pages = Math.ceil(bytes / 65536)
  return attempt(() => new WebAssembly.Memory({ initial: pages, maximum: pages }))
}

export function instantiate<Exports>(module: WebAssembly.Module, memory: WebAssembly.Memory): Exports {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as Exports
}
