// Stands between the browser and the server, and spoils calls as a bad network or a sign-in page would.

import { once } from "node:events";
import { createServer, request } from "node:http";

/** Set `mode` to "hang", "cut", "html", "json" or nothing, and `delay` to milliseconds. `release` lets what hangs go on. */
export async function startProxy(target) {
  const held = [];
  const proxy = { mode: "", delay: 0, paths: [], release: () => held.splice(0).forEach((pass) => pass()) };
  const server = createServer((incoming, outgoing) => {
    proxy.paths.push(incoming.url);
    const pass = () => {
      const { method, headers, url } = incoming;
      const forwarded = request(`http://${target}${url}`, { method, headers, agent: false }, (reply) => {
        reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
      });
      incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
    };
    if (incoming.method !== "POST") pass();
    else if (proxy.mode === "hang") held.push(pass);
    else if (proxy.mode === "cut") outgoing.destroy();
    else if (proxy.mode === "html")
      outgoing.writeHead(200, { "content-type": "text/html" }).end("<h1>Please sign in</h1>");
    else if (proxy.mode === "json")
      outgoing.writeHead(200, { "content-type": "application/json" }).end('{"login":"/sso"}');
    else setTimeout(pass, proxy.delay);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  return Object.assign(proxy, { address: `127.0.0.1:${server.address().port}`, stop });
}
