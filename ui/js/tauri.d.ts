// The part of Tauri's global API that the page uses.

interface Window {
  __TAURI__: {
    core: { invoke<T>(command: string, args?: object): Promise<T> };
    event: { listen(name: string, listener: () => unknown): Promise<unknown> };
  };
}
