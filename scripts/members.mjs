// What the build needs to know of the members of our types.
import ts from 'typescript'

export function visit(node, action) {
  action(node)
  ts.forEachChild(node, (child) => visit(child, action))
}

export const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules')
export const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameterPropertyDeclaration(node, node.parent)

/** The members of the types that the entry points export, and of those that they lead to. */
export function publicMembersOf(program, entries) {
  const checker = program.getTypeChecker()
  const members = new Set()
  const symbols = new Set(
    entries.flatMap((entry) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
    ),
  )
  const read = (node) => {
    if (isMember(node)) members.add(node)
    if (ts.isTypeReferenceNode(node)) symbols.add(checker.getSymbolAtLocation(node.typeName))
    if (ts.isExpressionWithTypeArguments(node)) symbols.add(checker.getSymbolAtLocation(node.expression))
    if (!ts.isBlock(node)) ts.forEachChild(node, read)
  }
  for (const symbol of symbols) {
    const { declarations = [] } =
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
    declarations.filter(isOurs).forEach(read)
  }
  return members
}

/** For each type or object literal: those that it extends, implements or is extended by, and all their members' names. */
export function familiesOf(program) {
  const checker = program.getTypeChecker()
  const families = new Map()
  const familyOf = (node) =>
    families.get(node) ?? families.set(node, { nodes: [node], names: new Set() }).get(node)
  const unite = (family, other) => {
    if (family === other) return
    for (const name of other.names) family.names.add(name)
    for (const node of other.nodes) families.set(node, family)
    family.nodes.push(...other.nodes)
  }
  for (const file of program.getSourceFiles().filter(isOurs)) {
    visit(file, (node) => {
      if (
        !(
          ts.isClassLike(node) ||
          ts.isInterfaceDeclaration(node) ||
          ts.isTypeLiteralNode(node) ||
          ts.isObjectLiteralExpression(node)
        )
      )
        return
      const family = familyOf(node)
      for (const { name } of checker.getTypeAtLocation(node).getProperties()) family.names.add(name)
      for (const member of node.members ?? []) family.names.add(member.name?.text)
      for (const parent of node.heritageClauses?.flatMap((clause) => clause.types) ?? []) {
        const declarations = checker.getTypeAtLocation(parent).getSymbol()?.declarations ?? []
        // Nothing takes one kind of table for another.
        for (const other of declarations.filter((each) => isOurs(each) && each.name?.text !== 'Table'))
          unite(family, familyOf(other))
      }
    })
  }
  return families
}
