// A private class's `count` could not be shortened while a public type has a `count` too. This tells them apart.
import ts from 'typescript'
import { familiesOf, isMember, isOurs, visit } from './members.mjs'

const MARK = '$'

/** Those that the smallest use has many of. */
const NAMES = new Set(
  `action add batches blend call calls capacity channels clear clock count data duration ease eid ending endings
  fields first from generation get is keys last length mode name names of onCancel onComplete pop push relative
  set size slot sort speed start state step stride target time to updating values`.split(/\s+/),
)

/** The property that an identifier declares or uses. */
function propertyAt(checker, node) {
  const { parent } = node
  const memberOf = (type) => type?.getNonNullableType().getProperty(node.text)
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node)
    return memberOf(checker.getTypeAtLocation(parent.parent))
  if (
    ts.isObjectLiteralElement(parent) &&
    parent.name === node &&
    ts.isObjectLiteralExpression(parent.parent)
  )
    return memberOf(checker.getContextualType(parent.parent))
  return checker.getSymbolAtLocation(node)
}

function marked({ parent, text }) {
  if (ts.isShorthandPropertyAssignment(parent)) return `${text}${MARK}: ${text}`
  const isShorthand = ts.isBindingElement(parent) && !parent.propertyName && parent.name.text === text
  return isShorthand ? `${text}${MARK}: ${text}` : text + MARK
}

/** By file name, the source with a mark on each member that only private classes declare and that has one of those names. */
export function markNamesakes(program, publicMembers) {
  const checker = program.getTypeChecker()
  const families = familiesOf(program)
  const isPrivate = (declaration, name) => {
    const owner = ts.isParameter(declaration) ? declaration.parent.parent : declaration.parent
    if (!isOurs(declaration) || !isMember(declaration) || !ts.isClassLike(owner)) return false
    const members = families.get(owner).nodes.flatMap((type) => type.members)
    const isFixed = (member) => publicMembers.has(member) || !ts.isClassLike(member.parent)
    return (
      !publicMembers.has(declaration) &&
      !members.some((member) => member.name?.text === name && isFixed(member))
    )
  }

  const sources = new Map()
  for (const file of program.getSourceFiles().filter(isOurs)) {
    let text = ''
    let copied = 0
    visit(file, (node) => {
      if (!ts.isIdentifier(node) || !NAMES.has(node.text)) return
      const declarations = propertyAt(checker, node)?.declarations ?? []
      if (declarations.length === 0 || !declarations.every((each) => isPrivate(each, node.text))) return
      text += file.text.slice(copied, node.getStart()) + marked(node)
      copied = node.end
    })
    sources.set(file.fileName, text + file.text.slice(copied))
  }
  return sources
}
