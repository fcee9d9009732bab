// Shared by the AssemblyScript and the TypeScript loops, so this file is valid in both languages.

/** The most rows that one call of a row kernel takes. With its scratch, a chunk stays in the cache. */
export const CHUNK = 1024

/** The most buckets, and so pieces, of a curve that the SIMD kernel has room for. */
export const MOST_BUCKETS = 2048

// Families of curves. Each is defined by its `In` form.
export const LINEAR = 0
export const SMOOTHSTEP = 1
export const QUAD = 2
export const CUBIC = 3
export const QUART = 4
export const QUINT = 5
export const SINE = 6
export const EXPO = 7
export const CIRC = 8
export const BACK = 9
export const ELASTIC = 10
export const BOUNCE = 11

// Forms.
export const IN = 0
export const OUT = 1
export const IN_OUT = 2

/** How many numbers the kernel's copies of shapes may have in all. */
export const SHAPES_LENGTH = 1048576

// The copy of a route begins with its first point and its last. These are the places of its other numbers.
export const ROUTE_END = 3
/** Its last bucket, or if it is not even, how many segments it has. */
export const ROUTE_SCALE = 6
/** 32-bit integers from here on: how many segments it has, their address, and 1 if it is even. */
export const ROUTE_INTEGERS = 7
/** For each bucket, the address of its leg or piece. */
export const ROUTE_BUCKETS = 9

// A segment begins with its four terms for x and y, in pairs.
export const SEGMENT_Z = 8
export const SEGMENT_ANGLE = 12
export const SEGMENT_SIZE = 14

/** The copy of a spring's curve has how many pieces there are, and from here on their terms. */
export const SPRING_TERMS = 2

// A leg is a straight segment of an even route. It begins with its point at the share 0, were it to go on so far.
export const LEG_SLOPE = 3
/** In turns. */
export const LEG_ANGLE = 6
/** The share at which the next begins. */
export const LEG_END = 7
export const LEG_SIZE = 8

/** How many Float32s the copies of the game's columns may have in all: x and y of a million entities. */
export const MIRROR_LENGTH = 2097152

// The memory of the rows and motions modules, in bytes. It begins with [now, a, b, c] and constants.
// The gaps keep what one loop reads and writes from lying a multiple of 4 kB apart, which stalls a processor.
export const TIMING_AT = 256
export const SHARES_AT = TIMING_AT + CHUNK * 16 + 1088
export const INDICES_AT = SHARES_AT + CHUNK * 8 + 576
/** The rows that a motion's loop leaves to its twin. */
export const LEFT_AT = INDICES_AT + CHUNK * 4 + 576
/** For rows on a route: how far along each is, and which way it is going. Before that, scratch for the passes of an ease. */
export const PLACES_AT = LEFT_AT + CHUNK * 4
export const SLOPES_AT = PLACES_AT + CHUNK * 8 + 576
/** The rows' own numbers, up to 24 each, and then their values, up to 7. */
export const NUMBERS_AT = SLOPES_AT + CHUNK * 16 + 576
export const VALUES_AT = NUMBERS_AT + CHUNK * 24 * 8 + 576
export const SERIES_AT = VALUES_AT + CHUNK * 7 * 8 + 64
export const BUCKETS_AT = SERIES_AT + 256
export const PIECES_AT = BUCKETS_AT + MOST_BUCKETS * 4 + 16
/** The address of each row's shape, or 0 if there is no copy of that. */
export const ADDRESSES_AT = PIECES_AT + MOST_BUCKETS * 40 + 16
export const MIRROR_AT = ADDRESSES_AT + CHUNK * 4
export const SHAPES_AT = MIRROR_AT + MIRROR_LENGTH * 4

// The Taylor series of cos(πz/2) in z². Within 1e-9 for |z| ≤ 1. The last term is adjusted to give 0 at 1.
export const COS_1 = -1.23370055014
export const COS_2 = 0.2536695079
export const COS_3 = -0.02086348076
export const COS_4 = 0.00091926027
export const COS_5 = -2.520204e-5
export const COS_6 = 4.6477e-7

// The Taylor series of 2^(10z/16). Its 16th power is 2^(10z), within 2e-9 for −1 ≤ z ≤ 0.
export const EXP_1 = 0.43321698785
export const EXP_2 = 0.09383847928
export const EXP_3 = 0.01355080778
export const EXP_4 = 0.00146761003
export const EXP_5 = 0.00012715872
export const EXP_6 = 9.18122e-6
export const EXP_7 = 5.6821e-7

/** The series' 2^−10, where Penner's exponential starts. It is taken off, so that nothing jumps. */
export const EXP_FLOOR = 0.0009765617926193446
export const EXP_STRETCH = 1.0 / (1.0 - EXP_FLOOR)

/** tan(π/8). Beyond it, an arctangent is measured from the diagonal. */
export const TAN_EIGHTH = 0.41421356237309503

/** Adding this and taking it off again rounds a number to the nearest integer. */
export const ROUNDER = 6755399441055744.0

/** The steepness of the four parabolas of a bounce, and the place and height of each one's apex. */
export const BOUNCE_STEEPNESS = 7.5625
export const APEX_1_AT = 5.0 / 11.0
export const APEX_2_AT = 2.0 / 11.0
export const APEX_3_AT = 1.0 / 22.0
export const APEX_1 = 0.25
export const APEX_2 = 0.0625
export const APEX_3 = 0.015625
