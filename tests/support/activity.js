// What the page does, counted from inside.

/** How often the page draws, calls Rust, or asks to be woken during `action`. */
export async function activityDuring(app, action) {
  await app.evaluate(() => {
    const counts = { draws: 0, invokes: 0, wakeUps: 0 };
    const restorers = [
      ["draws", CanvasRenderingContext2D.prototype, "drawImage"],
      // Tauri sends each command as a fetch.
      ["invokes", window, "fetch"],
      ["wakeUps", window, "requestAnimationFrame"],
    ].map(([kind, owner, name]) => {
      const original = owner[name];
      owner[name] = function (...args) {
        counts[kind] += 1;
        return original.apply(this, args);
      };
      return () => Object.assign(owner, { [name]: original });
    });
    window.endCounting = () => {
      for (const restore of restorers) restore();
      return counts;
    };
  });
  await action();
  return app.evaluate(() => window.endCounting());
}
