// A game's minifier cannot shorten property names, and ours would be a tenth of what it ships.
// So the build shortens those that nothing outside can see.
import ts from 'typescript'

// Letters that are common in minified code compress best.
const LETTERS = [...'etinrsoahlucfdpmgybvwxk']
const SHORT_NAMES = [
  ...LETTERS,
  ...LETTERS.map((letter) => letter.toUpperCase()),
  ...LETTERS.flatMap((first) => LETTERS.map((second) => second + first)),
]

function visit(node, action) {
  action(node)
  ts.forEachChild(node, (child) => visit(child, action))
}

const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules')
const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameterPropertyDeclaration(node, node.parent)

/** The names of all properties in the types that the entry points export, and in those that they lead to. */
function publicNames(program, entries) {
  const checker = program.getTypeChecker()
  const names = new Set()
  const symbols = new Set(
    entries.flatMap((entry) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
    ),
  )
  const read = (node) => {
    if (isMember(node)) names.add(node.name?.text)
    if (ts.isTypeReferenceNode(node)) symbols.add(checker.getSymbolAtLocation(node.typeName))
    if (ts.isExpressionWithTypeArguments(node)) symbols.add(checker.getSymbolAtLocation(node.expression))
    if (!ts.isBlock(node)) ts.forEachChild(node, read)
  }
  for (const symbol of symbols) {
    const { declarations = [] } =
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
    declarations.filter(isOurs).forEach(read)
  }
  return names
}

/**
 * For each member's name, the others that may be on the same object. Those are the members of one type, or of types
 * that extend or implement each other. An optional member may be looked for on anything, and so meets every other.
 */
function neighboursOf(program) {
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
  const loose = new Set()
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
      for (const member of node.members ?? []) {
        family.names.add(member.name?.text)
        if (member.questionToken && !ts.isClassLike(node)) loose.add(member.name.text)
      }
      for (const parent of node.heritageClauses?.flatMap((clause) => clause.types) ?? []) {
        const declarations = checker.getTypeAtLocation(parent).getSymbol()?.declarations ?? []
        // Nothing takes one kind of table for another.
        for (const other of declarations.filter((each) => isOurs(each) && each.name?.text !== 'Table'))
          unite(family, familyOf(other))
      }
    })
  }
  const all = [...new Set(families.values())].map((family) => family.names)
  return (name) =>
    new Set([
      ...loose,
      ...all.filter((names) => loose.has(name) || names.has(name)).flatMap((names) => [...names]),
    ])
}

/** esbuild's options to shorten the members of our types that are not public, nor used on anyone else's. */
export function privateNames(entries) {
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd())
  const program = ts.createProgram(entries, { ...options, types: [] })
  const checker = program.getTypeChecker()
  const ours = new Set()
  const uses = new Map()
  // `ease`, `blend` and `normalize` are exported by WebAssembly.
  const kept = new Set([...publicNames(program, entries), 'ease', 'blend', 'normalize'])
  const keepIfForeign = (name, owner) => {
    const type = ts.isObjectLiteralExpression(owner)
      ? checker.getContextualType(owner)
      : checker.getTypeAtLocation(owner)
    const declarations = type?.getNonNullableType().getProperty(name)?.declarations
    if (!declarations?.every(isOurs)) kept.add(name)
  }
  for (const file of program.getSourceFiles().filter(isOurs)) {
    visit(file, (node) => {
      if (ts.isSourceFile(node)) return
      if (ts.isIdentifier(node)) uses.set(node.text, (uses.get(node.text) ?? 0) + 1)
      if (isMember(node)) ours.add(node.name?.text)
      else if (ts.isObjectLiteralElement(node)) keepIfForeign(node.name?.text ?? '', node.parent)
      else if (ts.isPropertyAccessExpression(node)) keepIfForeign(node.name.text, node.expression)
      else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
        keepIfForeign((node.propertyName ?? node.name).text, node.parent)
      }
    })
  }
  const names = [...ours].filter((name) => name && !kept.has(name)).sort((a, b) => uses.get(b) - uses.get(a))
  const short = SHORT_NAMES.filter((name) => !kept.has(name))
  // Names that never meet share a short one, which saves a twentieth of the compressed size.
  const neighbours = neighboursOf(program)
  const given = new Map()
  for (const name of names) {
    const taken = new Set([...neighbours(name)].map((other) => given.get(other)))
    given.set(
      name,
      short.find((each) => !taken.has(each)),
    )
  }
  return { mangleProps: new RegExp(`^(${names.join('|')})$`), mangleCache: Object.fromEntries(given) }
}
