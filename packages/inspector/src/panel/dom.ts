/** Strings become text nodes, so a name from the game is never read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
  made.append(...children)
  return made
}

export function button(text: string, onClick: () => void, label?: string): HTMLButtonElement {
  const made = element('button', { type: 'button', ...(label && { 'aria-label': label }) }, text)
  made.addEventListener('click', onClick)
  return made
}

/** Leaves text that is right alone, which keeps a selection in it. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text
}

/** Makes a table show these rows, reusing its cells. */
export function fillTable(table: HTMLTableElement, rows: readonly (readonly string[])[]): void {
  while (table.rows.length > rows.length) table.deleteRow(-1)
  for (const [place, texts] of rows.entries()) {
    const row = table.rows[place] ?? table.insertRow()
    for (const [column, text] of texts.entries()) setText(row.cells[column] ?? row.insertCell(), text)
  }
}
