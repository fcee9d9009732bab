import * as bitecs from 'bitecs'
import ts from 'typescript'

/** What a fragment may use of other packages without importing it. */
const FOREIGN = {
  bitecs: Object.keys(bitecs),
  '@gltf-transform/core': ['NodeIO'],
  'node:fs': ['readFileSync'],
  three: ['AnimationClip', 'MeshStandardMaterial'],
  'three/addons/loaders/GLTFLoader.js': ['GLTFLoader'],
  vite: ['defineConfig'],
}

/** The names that code has anywhere, less those that it declares at its top. */
function freeNames(code) {
  const file = ts.createSourceFile('sample.ts', code, ts.ScriptTarget.ES2022, true)
  const names = new Set()
  const declared = new Set()
  const visit = (node, isTop) => {
    if (ts.isIdentifier(node)) {
      const { parent } = node
      const declares = parent.name === node && ts.isDeclaration(parent) && !ts.isObjectLiteralElement(parent)
      if (isTop && declares) declared.add(node.text)
      else names.add(node.text)
    }
    const hasScope =
      ts.isFunctionLike(node) ||
      ts.isBlock(node) ||
      ts.isIterationStatement(node, false) ||
      ts.isTypeNode(node) ||
      ts.isTypeElement(node)
    ts.forEachChild(node, (child) => {
      const isOwnName = ts.isFunctionDeclaration(node) && child === node.name
      visit(child, isTop && (isOwnName || !hasScope))
    })
  }
  visit(file, true)
  return [...names].filter((name) => !declared.has(name))
}

/**
 * Makes a module of a fragment, with one line before it that brings in what it takes for granted: the names of
 * a fresh game, and then the exports of the packages.
 */
export function complete(code, entries, gameFile, gameNames) {
  const free = freeNames(code)
  const ours = entries.map(({ name, exported }) => [name, exported.map((item) => item.name)])
  // Both loaders have a readSkeleton.
  const other = gameFile.startsWith('three') ? '/gltf' : '/three'
  const isTaken = (module, name) => name === 'readSkeleton' && module.endsWith(other)
  const imports = [...ours, ...Object.entries(FOREIGN)].flatMap(([module, exported]) => {
    const names = free.filter(
      (name) => exported.includes(name) && !gameNames.includes(name) && !isTaken(module, name),
    )
    return names.length > 0 ? [`import { ${names} } from '${module}'`] : []
  })
  const head = [
    ...imports,
    `import { makeGame } from './${gameFile}.js'`,
    `let { ${free.filter((name) => gameNames.includes(name))} } = makeGame()`,
  ]
  return `${head.join('; ')};\n${code}`
}
