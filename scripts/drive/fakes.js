// Runs in the page before the cabinet does, and stands in for what a script cannot otherwise hold:
// the clocks, chance and gamepads. The product knows nothing of it.
(() => {
  let waiting = [];
  let now = 0;
  let isInFrame = false;
  const pads = [null, null, null, null];

  window.fakes = {
    /** The date when the page opened. */
    epoch: Date.parse('2026-12-25T12:00:00Z'),

    /** Unless set, a frame takes no time, so that a busy machine never lowers the resolution. */
    timesFrames: false,

    realFrame: window.requestAnimationFrame.bind(window),

    /** Shows `count` frames, `gap` ms apart. */
    frames(count, gap) {
      for (let frame = 0; frame < count; frame++) {
        now += gap;
        const due = waiting;
        waiting = [];
        isInFrame = true;
        for (const callback of due) callback(now);
        isInFrame = false;
      }
    },

    /** Lets exactly this many sixtieths of a second pass, five to a frame. */
    ticks(count) {
      for (let left = count; left > 0; left -= 5) this.frames(1, (Math.min(5, left) * 1000) / 60);
    },

    /** A page that believes itself hidden ticks without drawing, which is most of a run's cost. */
    unseen(work) {
      const before = Object.getOwnPropertyDescriptor(document, 'visibilityState');
      Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
      const result = work();
      if (before) Object.defineProperty(document, 'visibilityState', before);
      else delete document.visibilityState;
      return result;
    },

    /** By the real clock. The limit is only a guard against hangs. */
    async waitFor(isDone) {
      for (const start = stopwatch(); !isDone();) {
        if (stopwatch() - start > 120_000) throw new Error(`Gave up waiting for ${isDone}`);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    },

    /** `state` is `{ buttons: [numbers held], axes, mapping }`, or null to unplug. */
    pad(index, state) {
      pads[index] = state && {
        index,
        id: `Fake pad ${index}`,
        connected: true,
        mapping: state.mapping ?? 'standard',
        axes: state.axes ?? [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, button) => {
          const pressed = state.buttons?.includes(button) ?? false;
          return { pressed, touched: pressed, value: Number(pressed) };
        }),
      };
    },
  };

  window.requestAnimationFrame = (callback) => waiting.push(callback);
  Date.now = () => Math.floor(window.fakes.epoch + now);
  const stopwatch = performance.now.bind(performance);
  performance.now = () => (isInFrame && !window.fakes.timesFrames ? 0 : stopwatch());
  let chance = 1;
  Math.random = () => (chance = (chance * 48271) % 0x7fffffff) / 0x7fffffff;
  // Asked for real pads, Chromium polls for them 250 times a second. Its refusal is left as it is.
  if (document.featurePolicy?.allowsFeature('gamepad') !== false)
    navigator.getGamepads = () => [...pads];
})();
