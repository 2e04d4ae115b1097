// Scripts that run in the page, and spare it work whose result no test reads.

/** Every sound is still built and scheduled, but none is rendered. */
export function unplugSpeaker() {
  Object.defineProperty(AudioContext.prototype, 'destination', {
    get() {
      return new GainNode(this);
    },
  });
}

/** Every drawing call is still made and checked, but an empty clip leaves no pixel to fill. */
export function clipCanvases() {
  const { prototype } = HTMLCanvasElement;
  const { getContext } = prototype;
  const contexts = new WeakMap();
  const clip = (canvas) => contexts.get(canvas)?.clip(new Path2D());
  prototype.getContext = function (...settings) {
    contexts.set(this, getContext.apply(this, settings));
    clip(this);
    return contexts.get(this);
  };
  // A change of size drops the clip.
  for (const side of ['width', 'height']) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, side);
    Object.defineProperty(prototype, side, {
      set(pixels) {
        set.call(this, pixels);
        clip(this);
      },
    });
  }
  // Two blank pictures are alike, so a test could pass on them.
  prototype.toDataURL =
    prototype.toBlob =
    CanvasRenderingContext2D.prototype.getImageData =
      () => {
        throw new Error(
          'This canvas is blank. End the title of a test that reads pixels with @pixels.',
        );
      };
}
