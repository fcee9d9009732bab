import type { Compiled } from '../compiling/unit'
import type { AttributeTexts } from '../reading/attribute-texts'

/** Tells whether two versions of a definition say the same, with all that they use. */
export class Comparison {
  private readonly verdicts = new Map<Compiled, boolean>()

  isSame(before: Compiled, after: Compiled): boolean {
    if (before === after) return true
    const isSame =
      this.verdicts.get(before) ??
      (contentOf(before) === contentOf(after) &&
        before.facts.uses.every((used, i) => this.isSame(used, after.facts.uses[i])))
    this.verdicts.set(before, isSame)
    return isSame
  }
}

function contentOf({ definition, facts }: Compiled): string {
  const withoutRemarks = (key: string, value: unknown): unknown => {
    if (key !== 'attributes') return key === 'place' ? undefined : value
    const { names, values } = value as AttributeTexts
    return names.flatMap((name, i) => (name === 'desc' ? [] : [`${name}=${values[i]}`])).sort()
  }
  return JSON.stringify([definition.root, ...facts.frameCounts], withoutRemarks)
}
