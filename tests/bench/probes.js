// Measuring the page from inside, while the X server gives it real input.

/** Display frames a second during `action`, and how many of them showed cells newly fetched from Rust. */
export async function frameRates(app, action) {
  await app.evaluate(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { putImageData } = context;
    const began = performance.now();
    let [frames, fresh, isFresh] = [0, 0, false];
    context.putImageData = function (...args) {
      isFresh = true;
      putImageData.apply(this, args);
    };
    let request = requestAnimationFrame(function count() {
      [frames, fresh, isFresh] = [frames + 1, fresh + isFresh, false];
      request = requestAnimationFrame(count);
    });
    window.endProbe = () => {
      cancelAnimationFrame(request);
      context.putImageData = putImageData;
      const seconds = (performance.now() - began) / 1000;
      return { frames: frames / seconds, fresh: fresh / seconds };
    };
  });
  await action();
  return app.evaluate(() => window.endProbe());
}

/** For each press during `action`, the milliseconds from its event to the draw that changes the pixel under it. */
export async function editDelays(app, action) {
  await app.evaluate(() => {
    const canvas = document.querySelector("canvas.grid");
    // Where many cells share a pixel, a cell may be counted with the next one.
    const pixel = ({ offsetX, offsetY }) =>
      String(canvas.getContext("2d").getImageData(offsetX, offsetY, 2, 1).data);
    const edits = [];
    const pressed = ({ offsetX, offsetY, timeStamp }) =>
      edits.push({ offsetX, offsetY, timeStamp, before: pixel({ offsetX, offsetY }), delay: null });
    canvas.addEventListener("pointerdown", pressed, true);

    // Looking straight after each of the page's own callbacks adds no frame to the delay.
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        callback(time);
        for (const edit of edits) {
          if (edit.delay === null && pixel(edit) !== edit.before)
            edit.delay = performance.now() - edit.timeStamp;
        }
      });
    window.endProbe = () => {
      window.requestAnimationFrame = request;
      canvas.removeEventListener("pointerdown", pressed, true);
      return edits.map((edit) => edit.delay);
    };
  });
  await action();
  await app.idle();
  const delays = await app.evaluate(() => window.endProbe());
  if (delays.length === 0 || delays.includes(null))
    throw new Error(`An edit never showed: ${JSON.stringify(delays)}`);
  return delays;
}
