import type { TestContext } from "node:test";

/** Stops the test's timers, and returns a function that lets some milliseconds pass. */
export function fakeClock({ mock }: TestContext): (ms: number) => void {
  mock.timers.enable({ apis: ["setTimeout"] });
  // One at a time, so that a timer set by a timer starts when it should.
  return (ms) => {
    for (let passed = 0; passed < ms; passed++) mock.timers.tick(1);
  };
}
