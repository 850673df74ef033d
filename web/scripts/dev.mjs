// Serves the client from its source with live reload, and passes /api on to a running `nukerisk serve`.
// Usage: node scripts/dev.mjs [SERVER_URL [PORT]]
import { createServer, request } from "node:http";
import { context } from "esbuild";
import { buildOptions } from "./options.mjs";

const game = new URL(process.argv[2] ?? "http://127.0.0.1:8080");
const port = Number(process.argv[3] ?? 5173);

const builder = await context({
  ...buildOptions,
  outdir: "dev",
  write: false,
  sourcemap: "inline",
  banner: { js: 'if (self.document) new EventSource("/esbuild").addEventListener("change", () => location.reload());' },
});
await builder.watch();
const assets = new URL(`http://127.0.0.1:${(await builder.serve({ host: "127.0.0.1", port: 0 })).port}`);

/** @param {import("node:http").IncomingMessage} incoming */
function forward({ url = "/", method, headers }) {
  const isApi = url.startsWith("/api/");
  const isPage = !isApi && headers.accept?.includes("text/html");
  return request(new URL(isPage ? "/" : url, isApi ? game : assets), { method, headers });
}

createServer((incoming, response) => {
  const upstream = forward(incoming)
    .on("response", (answer) => answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)))
    .on("error", () => response.writeHead(502).end(`no server at ${game}: start "nukerisk serve"`));
  incoming.pipe(upstream);
})
  .on("upgrade", (incoming, socket) => {
    const hangUp = () => socket.destroy();
    socket.on("error", hangUp);
    forward(incoming)
      .on("upgrade", (answer, upstream, head) => {
        const headers = Object.entries(answer.headers).map(([name, value]) => `${name}: ${value}\r\n`);
        socket.write(`HTTP/1.1 101 Switching Protocols\r\n${headers.join("")}\r\n`);
        socket.write(head);
        upstream.on("error", hangUp).pipe(socket).pipe(upstream);
      })
      .on("response", hangUp)
      .on("error", hangUp)
      .end();
  })
  .listen(port, "127.0.0.1", () => console.log(`client on http://127.0.0.1:${port}, playing through ${game}`));
