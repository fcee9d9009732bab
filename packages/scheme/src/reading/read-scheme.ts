import { mapList } from '../map-list'
import type { Text } from '../problems/place'
import type { Problems } from '../problems/problems'
import { NONE } from './attributes'
import { Element } from './element'
import { toId } from './numbers'
import { parse } from './parse'
import { COMMON_ATTRIBUTES, PLAYBACK_ATTRIBUTES, readPlayback } from './playback'
import type { Definition, GroupNode, SingleNode, StrategiesNode, StrategyNode } from './tree'
import { checkVersion } from './version'

const DEFINITIONS = ['strategys', 'animation']
const PARTS = ['single', 'group']
const BODIES = ['strategys']
const STEPS = ['strategy', 'strategys']
const TYPES = ['parallel', 'serial']

/** A file's definitions, also those with problems. Undefined if it is not XML, or of an unknown format. */
export function readScheme(text: Text, problems: Problems): Definition[] | undefined {
  const xml = parse(text, problems)
  if (!xml) return undefined
  const top = new Element(xml, text, problems).children()
  // A root with a misspelt name is still looked into.
  const root = top.length === 1 && (top[0].name === 'scheme' || !top[0].isKnown) ? top[0] : undefined
  if (root && !checkVersion(root)) return undefined
  if (root?.isOneOf(['scheme', ...DEFINITIONS], 'scheme')) root.finish()
  return (root?.children() ?? top).filter(isDefinition).map(readDefinition)
}

function isDefinition(element: Element): boolean {
  if (element.name !== 'scheme') return element.isOneOf(DEFINITIONS, 'scheme')
  element.fail('<scheme> is the root: there is one, and everything else is inside it.')
  return false
}

function readDefinition(element: Element): Definition {
  const { place } = element
  const id = toId(element.text('id') ?? '')
  const desc = element.text('desc')
  if (id === '') element.fail(`<${element.name}> needs an id, to be played by.`, 'id')
  if (element.name === 'strategys') return { kind: 'effect', id, desc, place, root: readStrategies(element) }

  element.finish()
  const all = element.children()
  if (all.length !== 1)
    element.fail(`<animation> must hold exactly one <single> or <group>, but has ${all.length} children.`)
  const children = mapList(
    all.filter((child) => child.isOneOf(PARTS, 'animation')),
    readPart,
  )
  const root: GroupNode = { kind: 'group', place, playback: undefined, isSerial: false, children }
  return { kind: 'animation', id, desc, place, root }
}

function readPart(element: Element): SingleNode | GroupNode {
  const { place } = element
  const playback = readPlayback(element)
  if (playback?.role !== undefined)
    element.fail('An animation moves its own entities, so it has no roles.', 'role')
  if (element.name === 'group') {
    const isSerial = readIsSerial(element)
    element.finish(PLAYBACK_ATTRIBUTES)
    return { kind: 'group', place, playback, isSerial, children: element.children(PARTS).map(readPart) }
  }
  const single = { image: element.text('image'), clip: element.flag('clip'), from: element.text('from') }
  element.finish(PLAYBACK_ATTRIBUTES)
  const children = element.children(BODIES).map(readStrategies)
  const body: StrategiesNode = { kind: 'strategys', place, playback: undefined, isSerial: false, children }
  return { kind: 'single', place, playback, single: Object.freeze(single), body }
}

function readStrategies(element: Element): StrategiesNode {
  const playback = readPlayback(element)
  const isSerial = readIsSerial(element)
  element.finish(COMMON_ATTRIBUTES)
  const children = element.children(STEPS).map(readStep)
  return { kind: 'strategys', place: element.place, playback, isSerial, children }
}

function readStep(element: Element): StrategyNode | StrategiesNode {
  return element.name === 'strategy' ? readStrategy(element) : readStrategies(element)
}

function readStrategy(element: Element): StrategyNode {
  const { place, texts } = element
  const name = element.text('id') ?? ''
  element.children(NONE)
  return {
    kind: 'strategy',
    place,
    playback: readPlayback(element),
    name,
    key: name.toLowerCase(),
    attributes: texts,
  }
}

function readIsSerial(element: Element): boolean {
  return element.choice('type', TYPES) === 'serial'
}
