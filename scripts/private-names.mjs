// A game's minifier cannot shorten property names, and ours would be a seventh of what it ships.
// So the build shortens those that nothing outside can see.
import { dirname } from 'node:path'
import ts from 'typescript'

function visit(node, action) {
  action(node)
  ts.forEachChild(node, (child) => visit(child, action))
}

/**
 * Matches the names that only our own classes declare. The public API is made of interfaces and functions,
 * so a name that any interface, object literal or dependency also has is left alone.
 */
export function privateNames(entries) {
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd())
  const program = ts.createProgram(entries, { ...options, types: [] })
  // Binding gives each node its parent.
  program.getTypeChecker()
  const ours = new Set()
  const visible = new Set(['constructor'])
  for (const file of program.getSourceFiles()) {
    const isOurs = !dirname(file.fileName).includes('node_modules')
    visit(file, (node) => {
      // Of the DOM's thousands of names, only WebAssembly's are used.
      if (file.fileName.endsWith('lib.dom.d.ts') && !ts.findAncestor(node, ts.isModuleDeclaration)) return
      const isMember = ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent ?? file)
      if (isMember && isOurs) ours.add(node.name?.text)
      else if (isMember || ts.isTypeElement(node) || ts.isObjectLiteralElement(node))
        visible.add(node.name?.text)
      else if (file.isDeclarationFile && ts.isDeclarationStatement(node)) visible.add(node.name?.text)
    })
  }
  return new RegExp(`^(${[...ours].filter((name) => name && !visible.has(name)).join('|')})$`)
}
