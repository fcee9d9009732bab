import { createHash } from 'node:crypto'
import { playReplay } from './replay-scene'

export function hashReplay(wanted) {
  const hash = createHash('sha256')
  const backend = playReplay(wanted, (part) => hash.update(part))
  return { backend, hash: hash.digest('hex').slice(0, 16) }
}
