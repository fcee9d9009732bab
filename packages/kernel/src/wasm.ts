/** Compiles an embedded module. Undefined where WebAssembly or its SIMD is missing or forbidden. */
export function compile(hex: string): WebAssembly.Module | undefined {
  try {
    return new WebAssembly.Module(
      Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
    )
  } catch {
    return undefined
  }
}

/** A memory that never grows, so that views of it stay valid. Undefined where none is to be had. */
export function fixedMemory(bytes: number): WebAssembly.Memory | undefined {
  const pages = Math.ceil(bytes / 65536)
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages })
  } catch {
    return undefined
  }
}

export function instantiate<Exports>(module: WebAssembly.Module, memory: WebAssembly.Memory): Exports {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as Exports
}
