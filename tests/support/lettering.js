// Measures the words that a 2D context is given, with nothing drawn. It serves a real context in a
// page as well as a fake one, so each function here stands alone and can be sent to a browser.

/** Makes each canvas of this kind of context keep `marks`: its words and plates, in its pixels. */
export function watchLettering(prototype) {
  const marksOf = ({ canvas }) => (canvas.marks ??= []);
  const isSolid = (ctx) => ctx.globalAlpha > 0.95;
  function boxOf(ctx, x, y, w, h) {
    const { a, b, c, d, e, f } = ctx.getTransform();
    const [midX, midY] = [x + w / 2, y + h / 2];
    const [across, down] = [w * Math.hypot(a, b), h * Math.hypot(c, d)];
    const [left, top] = [a * midX + c * midY + e - across / 2, b * midX + d * midY + f - down / 2];
    return { x: left, y: top, w: across, h: down, isTurned: Math.abs(b) > 0.2 * Math.abs(a) };
  }
  Object.assign(prototype, {
    stroke() {},
    strokeText() {},
    strokeRect() {},
    beginPath() {
      this.plate = undefined;
    },
    roundRect(...box) {
      this.plate = boxOf(this, ...box);
    },
    fill() {
      if (this.plate && isSolid(this)) marksOf(this).push(this.plate);
    },
    fillRect(...box) {
      // What dims the whole picture puts the words beneath it out of play.
      const { w, h } = boxOf(this, ...box);
      const isVeil = /^rgba?\(27,? 21,? 48[ ,/]+0\.[6-9]/.test(this.fillStyle);
      if (isVeil && w >= this.canvas.width - 1 && h >= this.canvas.height - 1)
        this.canvas.marks = [];
    },
    fillText(text, x, baseline, maxWidth = Infinity) {
      if (!isSolid(this) || text === '') return;
      const [size, natural] = [parseFloat(this.font), this.measureText(text).width];
      const w = Math.min(natural, maxWidth);
      const left = x - w * { left: 0, center: 0.5, right: 1 }[this.textAlign];
      // From the top of the capitals to the baseline.
      const box = boxOf(this, left, baseline - 0.7 * size, w, 0.7 * size);
      marksOf(this).push({ ...box, text, size: box.h / 0.7, squeeze: w / natural });
    },
    drawImage({ marks }, x, y, ...more) {
      if (!marks || more.length > 0) return;
      const at = boxOf(this, x, y, 0, 0);
      if (isSolid(this)) {
        marksOf(this).push(
          ...marks.map((mark) => ({ ...mark, x: mark.x + at.x, y: mark.y + at.y })),
        );
      }
    },
  });
}

/** What is wrong with a frame's `marks`. `pixel` is how many of the canvas's make a CSS px. */
export function letteringFaults(marks, { width, height }, pixel) {
  const [LEAST_SIZE, LEAST_SQUEEZE, SLACK] = [11.95, 0.72, pixel];
  const shared = (a, b) =>
    Math.min(
      Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x),
      Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y),
    );
  const holds = (outer, { x, y, w, h }) =>
    Math.min(x - outer.x, y - outer.y, outer.x + outer.w - x - w, outer.y + outer.h - y - h) >
    -SLACK;
  const middleOf = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2, w: 0, h: 0 });
  const screen = { x: 0, y: 0, w: width, h: height };
  // A shadow repeats its words, and so does each piece of a cached layer.
  const isEcho = (a, b) => a.text === b.text && Math.abs(a.w - b.w) < SLACK;

  return marks.flatMap((word, index) => {
    const { text, size, squeeze } = word;
    const plates = (some) => some.filter((mark) => !mark.text);
    const later = marks.slice(index + 1);
    if (!text || shared(word, screen) < 0 || plates(later).some((over) => holds(over, word)))
      return [];
    const under = plates(marks.slice(0, index)).findLast(
      (plate) => plate.h > word.h && holds(plate, middleOf(word)),
    );
    const over = later.find((mark) => !isEcho(word, mark) && shared(word, mark) > SLACK);
    const faults = [
      size < LEAST_SIZE * pixel && `is ${(size / pixel).toFixed(1)} px`,
      squeeze < LEAST_SQUEEZE && `is squeezed to ${Math.round(100 * squeeze)}%`,
      !word.isTurned && !holds(screen, word) && 'runs off the screen',
      !word.isTurned && under && !holds(under, word) && 'runs off its plate',
      !word.isTurned && over && `lies under ${over.text ? `"${over.text}"` : 'a plate'}`,
    ];
    return faults.filter(Boolean).map((fault) => ({ word, fault: `"${text}" ${fault}` }));
  });
}
