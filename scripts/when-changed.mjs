import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const STAMPS = 'node_modules/.cache/stamps'

function fingerprint(paths, hash = createHash('sha256')) {
  for (const path of paths.filter(existsSync)) {
    hash.update(path)
    if (statSync(path).isFile()) hash.update(readFileSync(path))
    else fingerprint(childrenOf(path), hash)
  }
  return hash
}

function childrenOf(folder) {
  return readdirSync(folder)
    .filter((name) => name !== 'node_modules')
    .map((name) => join(folder, name))
}

/** Runs `task`, unless `output` exists and was made from `inputs` as they are now. */
export async function whenChanged(title, inputs, output, task) {
  const stamp = join(STAMPS, output.replace(/\W/g, '-'))
  const current = () => fingerprint(inputs).digest('hex')
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current()) return

  console.error(`${title}…`)
  rmSync(stamp, { force: true })
  await task()
  mkdirSync(STAMPS, { recursive: true })
  writeFileSync(stamp, current())
}
