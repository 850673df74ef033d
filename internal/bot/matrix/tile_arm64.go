package matrix

// Every arm64 processor has NEON.
const fastest = vector
