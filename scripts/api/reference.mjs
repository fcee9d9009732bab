import { print } from './read-api.mjs'

export const REFERENCE = 'docs/api.md'

const INTRO = `# API reference

Every export, by entry point. Times are in seconds. Start with the [guide](guide.md).

<!-- \`npm run api\` writes this page from the TSDoc. -->`

const oneLine = (text) => text.replace(/\s+/g, ' ')
const cell = (text) => oneLine(text).replaceAll('|', '\\|')
const codeOf = (node) => oneLine(print(node)).replace(/;( \}|$)/g, '$1')
const block = (lines) => `\`\`\`ts\n${lines.join('\n')}\n\`\`\``
const titleOf = ({ name, isType }) => (isType ? `type ${name}` : name)
const linkTo = (item) => `[${item.name}](#${titleOf(item).toLowerCase().replace(' ', '-')})`

/** The page of all exports. */
export function renderReference(entries) {
  const exported = new Set(entries.flatMap((entry) => entry.exported))
  const index = entries.map(({ name, exported }) => {
    const values = exported.filter((item) => !item.isType)
    return `| [\`${name}\`](#${name.replaceAll('/', '')}) | ${values.map(linkTo).join(', ')} |`
  })
  const parts = [
    INTRO,
    ['| Entry point | Exports |', '| --- | --- |', ...index].join('\n'),
    ...entries.flatMap((entry) => renderEntry(entry, exported)),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

/** A type that one function alone takes or returns, such as its options, comes right after it. */
function renderEntry({ name, exported, hidden }, linkable) {
  const values = exported.filter((item) => !item.isType)
  const types = exported.filter((item) => item.isType)
  const ownerOf = (type) => {
    const users = values.filter((value) => value.mentions.includes(type))
    return users.length === 1 && type.members.length > 0 ? users[0] : undefined
  }
  const typesOf = (owner) =>
    types.filter((type) => ownerOf(type) === owner).flatMap((type) => renderItem('####', type, linkable))
  const shared = typesOf(undefined)
  const helpers = hidden.filter((item) => item.name !== 'brand').flatMap(({ nodes }) => nodes.map(codeOf))
  return [
    `## ${name}`,
    ...values.flatMap((value) => [...renderItem('###', value, linkable), ...typesOf(value)]),
    shared.length > 0 && `### Other types of ${name}`,
    ...shared,
    helpers.length > 0 &&
      `<details><summary>Types that are named above, but not exported</summary>\n\n${block(helpers)}\n\n</details>`,
  ]
}

function renderItem(level, item, linkable) {
  const { nodes, members, params, examples } = item
  const links = item.mentions.filter((other) => linkable.has(other)).map(linkTo)
  const isEverywhere = (link) => /^\[(TweenWorld|Action)\]/.test(link)
  const seeAlso = links.filter((link) => !isEverywhere(link))
  const rows = members.map(
    ({ node, summary }) => `| \`${cell(codeOf(node).replace(/^readonly /, ''))}\` | ${cell(summary)} |`,
  )
  const usage = item.isType ? [] : ['', '// For example:', ...examples]
  return [
    `${level} ${titleOf(item)}`,
    [
      oneLine(item.summary),
      ...params.map(([name, text]) => `\`${name}\`: ${oneLine(text)}`),
      seeAlso.length > 0 && `See ${seeAlso.join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' '),
    rows.length > 0
      ? ['| Member | |', '| --- | --- |', ...rows].join('\n')
      : block([...nodes.map(codeOf), ...usage]),
  ]
}
