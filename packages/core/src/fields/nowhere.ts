import type { Access } from './access'
import { Channel } from './channel'

/** The channel of a field that leads to no number, or to none yet. Nothing ever claims it. */
export class Nowhere extends Channel {
  read(access: Access): void {
    access.value = 0
  }

  write(): void {}
}
