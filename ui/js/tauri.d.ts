// The part of Tauri's global API that the page uses.

interface Window {
  __TAURI__: {
    core: { invoke(command: string, ...args: unknown[]): Promise<never> };
    event: { listen(name: string, listener: () => unknown): Promise<unknown> };
  };
}
