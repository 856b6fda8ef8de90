// As much of https://www.w3.org/TR/webdriver2/ as the tests need.

import { once } from "node:events";
import { createServer } from "node:net";
import { Program } from "./cleanup.js";
import { PATIENCE_MS, until } from "./until.js";

async function request(method, url, body) {
  try {
    const response = await fetch(url, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  } catch (cause) {
    throw new Error(`WebDriver ${method} ${new URL(url).pathname}: ${cause.message}`, { cause });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startDriver(env, attempts = 3) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const program = new Program("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env });
  const answers = () => request("GET", `${url}/status`).catch(() => false);
  await until(async () => !program.running || (await answers()), "WebKitWebDriver to listen");
  if (program.running) return { program, url };

  // Another program can take the port before the driver does.
  await program.stop();
  if (attempts > 1) return startDriver(env, attempts - 1);
  throw new Error(`WebKitWebDriver did not start: ${program.stderr}`);
}

/** Starts `binary` under a driver of its own. */
export async function startSession({ binary, args, env }) {
  const { program, url } = await startDriver({ ...env, TAURI_WEBVIEW_AUTOMATION: "true" });
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args } } };
  const { sessionId } = await request("POST", `${url}/session`, { capabilities }).catch(async (cause) => {
    await program.stop();
    throw new Error(`${binary} did not open: ${cause.message}\n${program.stderr}`, { cause });
  });
  const session = `${url}/session/${sessionId}`;

  return {
    /** The driver. The app is in its process group and shares its output. */
    program,
    get: (path) => request("GET", `${session}/${path}`),
    post: (path, body = {}) => request("POST", `${session}/${path}`, body),
    async stop() {
      // The app may have crashed, and must be cleared away all the same.
      await request("DELETE", session).catch(() => {});
      await program.stop();
    },
  };
}
