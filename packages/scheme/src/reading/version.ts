import { show } from '../problems/wording'
import type { Element } from './element'
import { parseNumber } from './numbers'

/** The newest format that this release reads. A file that names none is of format 1, in every release. */
const NEWEST = 1

/** False, with a problem, for a format that this release does not know, whose other problems would mislead. */
export function checkVersion(root: Element): boolean {
  const text = root.text('version')
  const version = text === undefined ? 1 : parseNumber(text, 'positive')
  if (typeof version === 'string' || version < 1) {
    root.fail(
      `version must be the number of a scheme format, such as ${NEWEST}, but is ${show(text)}.`,
      'version',
    )
    return false
  }
  if (version <= NEWEST) return true
  root.fail(
    `This file is of scheme format ${version}, and this release of bitecs-tween reads up to format ${NEWEST}. ` +
      'Upgrade bitecs-tween.',
    'version',
  )
  return false
}
