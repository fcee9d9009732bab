import {
  LEG_SIZE,
  ROUTE_BUCKETS,
  ROUTE_INTEGERS,
  ROUTE_SCALE,
  SEGMENT_ANGLE,
  SEGMENT_SIZE,
  SEGMENT_Z,
  type ShapeStore,
} from '@bitecs-tween/kernel'
import type { Route } from './route'

/** Lays a route out as the kernel's loops read it. Gives its place in the store, or 0 if that is full or the route unfit. */
export function copyRoute(route: Route, store: ShapeStore): number {
  const { segments, legs, places } = route
  const { numbers, integers } = store
  // One whose length overflows has no piece, and a search would run past the end.
  if (places?.pieces.length === 1) return 0
  const buckets = places?.buckets ?? []
  const stretches = legs ?? places?.pieces ?? []
  const stretchesFrom = ROUTE_BUCKETS + Math.ceil(buckets.length / 2)
  const segmentsFrom = stretchesFrom + stretches.length
  const at = store.allocate(segmentsFrom + (legs ? 0 : segments * SEGMENT_SIZE))
  if (at === 0) return 0

  numbers.set(route.ends, at)
  numbers[at + ROUTE_SCALE] = places ? buckets.length - 1 : segments
  integers.set([segments, (at + segmentsFrom) * 8, places ? 1 : 0], (at + ROUTE_INTEGERS) * 2)
  for (let i = 0; i < buckets.length; i++) {
    const stretch = legs ? (buckets[i] / 5) * LEG_SIZE : buckets[i]
    integers[(at + ROUTE_BUCKETS) * 2 + i] = (at + stretchesFrom + stretch) * 8
  }
  numbers.set(stretches, at + stretchesFrom)
  if (!legs) copySegments(route, numbers, at + segmentsFrom)
  return at
}

function copySegments(route: Route, numbers: Float64Array, first: number): void {
  const { segments, terms } = route
  const angles = route.allAngles()
  for (let segment = 0, to = first; segment < segments; segment++, to += SEGMENT_SIZE) {
    for (let term = 0, from = segment * 12; term < 4; term++, from++) {
      numbers[to + term * 2] = terms[from]
      numbers[to + term * 2 + 1] = terms[from + 4]
      numbers[to + SEGMENT_Z + term] = terms[from + 8]
    }
    numbers[to + SEGMENT_ANGLE] = angles[segment]
  }
}
