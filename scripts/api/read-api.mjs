// Reads the public API from the built declarations, as a user's compiler sees it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed })

/** A node's code without comments, and without the numbers that the bundler adds to tell equal names apart. */
export function print(node) {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(export )?(declare )?/, '')
    .replace(/\$\d+/g, '')
    .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2))
}

function descendants(node, found = []) {
  found.push(node)
  ts.forEachChild(node, (child) => void descendants(child, found))
  return found
}

const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node)
const byName = (a, b) => a.name.localeCompare(b.name, 'en')

/**
 * Each entry point of the package in `root`, with its `exported` items and the `hidden` ones that those lead to.
 * An item is a top-level name, with its declarations, its TSDoc and the items that it `mentions`.
 */
export function readApi(root) {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  const files = Object.entries(manifest.exports)
    .filter(([, target]) => target.endsWith('.js'))
    .map(([path, target]) => [manifest.name + path.slice(1), join(root, target.replace(/js$/, 'd.ts'))])
  const program = ts.createProgram(
    files.map(([, file]) => file),
    { strict: true, types: [], target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.Preserve },
  )
  const checker = program.getTypeChecker()
  const itemOf = itemReader(checker, join(root, 'dist'))
  const entries = files.map(([name, file]) => {
    const source = program.getSourceFile(file)
    if (!source) throw new Error(`${file} is missing. Run npm run build.`)
    const exported = checker
      .getExportsOfModule(checker.getSymbolAtLocation(source))
      .map((symbol) => Object.assign(itemOf(symbol), { name: symbol.name, isType: isType(checker, symbol) }))
    return { name, exported: exported.sort(byName) }
  })

  const known = new Set(entries.flatMap((entry) => entry.exported))
  return entries.map((entry) => {
    const reached = new Set(entry.exported)
    for (const item of reached) for (const other of item.mentions) if (!known.has(other)) reached.add(other)
    return { ...entry, hidden: [...reached].filter((item) => !known.has(item)).sort(byName) }
  })
}

/** Gives the one item of a symbol, or undefined if that is not declared at the top of a file in `folder`. */
function itemReader(checker, folder) {
  const items = new Map()
  const isOurs = (node) =>
    node.parent && ts.isSourceFile(node.parent) && join(node.parent.fileName).startsWith(folder)
  return function itemOf(alias) {
    const symbol = alias && alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias
    const nodes = symbol?.declarations?.map(statementOf).filter(isOurs)
    if (!nodes?.length) return undefined
    if (items.has(symbol)) return items.get(symbol)

    const inside = nodes.flatMap((node) => descendants(node))
    const tags = nodes.flatMap((node) => ts.getJSDocTags(node))
    const textOf = (tag) => ts.getTextOfJSDocComment(tag.comment) ?? ''
    const item = {
      name: symbol.name.replace(/\$\d+/, ''),
      nodes,
      hasAny: inside.some((node) => node.kind === ts.SyntaxKind.AnyKeyword),
      summary: summaryOf(checker, symbol),
      params: tags.filter(ts.isJSDocParameterTag).map((tag) => [tag.name.getText(), textOf(tag)]),
      examples: tags.filter((tag) => tag.tagName.text === 'example').map(textOf),
      members: symbol.flags & ts.SymbolFlags.Interface ? membersOf(checker, symbol) : [],
    }
    items.set(symbol, item)
    const named = inside.filter(ts.isIdentifier).map((node) => itemOf(checker.getSymbolAtLocation(node)))
    item.mentions = [...new Set(named)].filter((other) => other && other !== item)
    return item
  }
}

/** Whether an export has no value at run time. */
function isType(checker, symbol) {
  const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
  return !(flags & ts.SymbolFlags.Value)
}

function summaryOf(checker, symbol) {
  return ts.displayPartsToString(symbol.getDocumentationComment(checker))
}

/** Inherited ones too, but no brands. */
function membersOf(checker, symbol) {
  return checker
    .getDeclaredTypeOfSymbol(symbol)
    .getProperties()
    .filter(({ declarations: [node] }) => !ts.isComputedPropertyName(node.name))
    .map((member) => ({ node: member.declarations[0], summary: summaryOf(checker, member) }))
}
