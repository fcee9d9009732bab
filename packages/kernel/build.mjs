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
]

/** The rows and motions modules have memory of their own. The morph module is given a mesh's. */
const MEMORY_FLAGS = {
  rows: ['--initialMemory', '2'],
  motions: ['--initialMemory', '8'],
  morph: ['--importMemory', '--noExportMemory'],
}

async function compile(name) {
  let binary
  const writeFile = (_path, contents) => {
    binary = contents
  }
  const args = [
    `assembly/${name}.ts`,
    '--baseDir',
    baseDir,
    '--outFile',
    `${name}.wasm`,
    ...FLAGS,
    ...MEMORY_FLAGS[name],
  ]
  const { error, stderr } = await asc.main(args, { writeFile })
  if (error) throw new Error(`assembly/${name}.ts does not compile:\n${stderr}`)
  // Hex is longer than base64, but compresses to two thirds of it.
  return Buffer.from(binary).toString('hex')
}

/** Compiles each AssemblyScript module and embeds it in a TypeScript file for the bundler. */
export async function buildKernels() {
  mkdirSync(`${baseDir}/generated`, { recursive: true })
  for (const name of Object.keys(MEMORY_FLAGS)) {
    writeFileSync(
      `${baseDir}/generated/${name}.ts`,
      `export const binary: string = '${await compile(name)}'\n`,
    )
  }
}
