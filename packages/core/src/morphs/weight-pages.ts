const PAGE = 1024

/** Where a morph's weights lie. */
export interface WeightPlace {
  readonly page: Float32Array
  /** Beside each weight: what it was when last blended, or 0 if it was not finite. */
  readonly blendedPage: Float32Array
  readonly offset: number
}

/** Keeps the weights of neighbouring morphs side by side, so that going through them all stays in the cache. A page goes with its last morph. */
export class WeightPages {
  private last: WeightPlace = { page: new Float32Array(0), blendedPage: new Float32Array(0), offset: 0 }

  reserve(count: number): WeightPlace {
    const length = Math.max(count, PAGE)
    const fits = this.last.offset + count <= this.last.page.length
    const place = fits
      ? this.last
      : { page: new Float32Array(length), blendedPage: new Float32Array(length), offset: 0 }
    this.last = { ...place, offset: place.offset + count }
    return place
  }
}
