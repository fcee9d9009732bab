import type { Access } from './access'
import type { Channel } from './channel'

/** An entry for each of some of the game's numbers, whichever names and ways lead to them. */
export class ByNumber<Entry> {
  private readonly byBase = new Map<object, Map<string | number, Entry>>()

  get(channel: Channel, access: Access): Entry | undefined {
    return this.byBase.get(channel.baseAt(access))?.get(channel.keyAt(access))
  }

  set(channel: Channel, access: Access, entry: Entry): void {
    const base = channel.baseAt(access)
    const byKey = this.byBase.get(base) ?? new Map<string | number, Entry>()
    this.byBase.set(base, byKey.set(channel.keyAt(access), entry))
  }
}
