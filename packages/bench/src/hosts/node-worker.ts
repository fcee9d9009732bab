// Run in a process of its own, with a Job. Prints its Sample.
import { GCProfiler, getHeapStatistics } from 'node:v8'
import type { Driver } from '../engines/driver'
import { type Heap, runJob } from '../job'

function allocatedAround(driver: Driver, ticks: number): number {
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  for (let i = 0; i < ticks; i++) driver.tick()
  let bytes = getHeapStatistics().used_heap_size - before
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
  }
  return bytes
}

const heap: Heap = {
  inUse() {
    // Twice, because the first collection only schedules the freeing of array buffers.
    for (let i = 0; i < 2; i++) globalThis.gc?.()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return heapUsed + arrayBuffers
  },
  allocatedBy(driver, ticks) {
    // Reading the heap's size allocates too, so the cost of measuring no ticks is taken off.
    const overhead = Math.min(allocatedAround(driver, 0), allocatedAround(driver, 0))
    return Math.max(allocatedAround(driver, ticks) - overhead, 0)
  },
}

const sample = await runJob(JSON.parse(process.argv[2]), heap)
// GSAP's ticker would keep the process alive.
process.stdout.write(JSON.stringify(sample), () => process.exit())
