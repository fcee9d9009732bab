import { mkdirSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import asc from 'assemblyscript/asc'

const baseDir = fileURLToPath(new URL('.', import.meta.url))
const FLAGS = [
  '-O3',
  '--shrinkLevel',
  '0',
  '--converge',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--use',
  'abort=',
  '--importMemory',
  '--noExportMemory',
]

async function compile(name) {
  let binary
  const writeFile = (_path, contents) => {
    binary = contents
  }
  const args = [`assembly/${name}.ts`, '--baseDir', baseDir, '--outFile', `${name}.wasm`, ...FLAGS]
  const { error, stderr } = await asc.main(args, { writeFile })
  if (error) throw new Error(`assembly/${name}.ts does not compile:\n${stderr}`)
  // Hex is longer than base64, but compresses to two thirds of it.
  return Buffer.from(binary).toString('hex')
}

/** Compiles each AssemblyScript module and embeds it in a TypeScript file for the bundler. */
export async function buildKernels() {
  mkdirSync(`${baseDir}/generated`, { recursive: true })
  for (const name of ['rows', 'scatter', 'motions', 'rotations', 'morph', 'skin']) {
    writeFileSync(
      `${baseDir}/generated/${name}.ts`,
      `export const binary: string = '${await compile(name)}'\n`,
    )
  }
}
