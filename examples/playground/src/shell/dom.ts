/** The page's element with this id, which must be of this kind. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string, kind?: new () => Kind): Kind {
  const found = document.getElementById(id)
  if (!(found instanceof (kind ?? HTMLElement)))
    throw new Error(`The page has no #${id} of the expected kind.`)
  return found as Kind
}

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  if (className) made.className = className
  made.append(...children)
  return made
}

export function onClick(id: string, listener: () => void): void {
  byId(id).addEventListener('click', listener)
}

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text
}

export function setPressed(button: Element, isPressed: boolean): void {
  button.setAttribute('aria-pressed', String(isPressed))
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest)
}

/** For each arrow key, its step along x and y. */
export const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

/** Where the pointer is in an element, from 0 to 1 on each axis. */
export function pointIn(area: Element, { clientX, clientY }: MouseEvent): [x: number, y: number] {
  const { left, top, width, height } = area.getBoundingClientRect()
  return [(clientX - left) / width, (clientY - top) / height]
}
