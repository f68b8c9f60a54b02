import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import files from "@fastify/static";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";

const FOR_GOOD = "public, max-age=31536000, immutable";

function inlineScriptHashes(page: string): string[] {
  return [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].flatMap(([, script]) =>
    script ? `'sha256-${createHash("sha256").update(script).digest("base64")}'` : [],
  );
}

/** Left out: what would keep the site from another site's frame, or from plain HTTP. */
function secure(app: FastifyInstance, page: string): void {
  app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: helmet.contentSecurityPolicy.dangerouslyDisableDefaultSrc,
        scriptSrc: ["'self'", "blob:", ...inlineScriptHashes(page)],
        workerSrc: ["'self'", "blob:", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
      },
    },
    crossOriginResourcePolicy: { policy: "cross-origin" },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
    xFrameOptions: false,
  });
}

/** Serves the built site in a folder, and nothing outside it. More routes can be added. */
export async function siteApp(folder: string): Promise<FastifyInstance> {
  const app = Fastify({
    requestTimeout: 60_000,
    frameworkErrors: (_error, _request, reply) => void (reply as FastifyReply).code(404).send(),
  });
  // An error's own message may name a path of this machine.
  app.setErrorHandler<FastifyError>(({ statusCode = 500 }, _, reply) =>
    reply.code(statusCode === 403 ? 404 : statusCode).send(),
  );
  secure(app, readFileSync(join(folder, "index.html"), "utf8"));
  // Brotli is hardly smaller at a speed that suits a whole class, and takes far more memory.
  app.register(compress, { encodings: ["gzip"], globalDecompression: false });
  await app.register(files, {
    root: folder,
    setHeaders(reply, file) {
      const isHashed = relative(folder, file).startsWith("assets");
      reply.header("Cache-Control", isHashed ? FOR_GOOD : "no-cache");
      // A sandboxed frame has no origin, so to it the site's own scripts are foreign.
      reply.header("Access-Control-Allow-Origin", "*");
    },
  });
  return app;
}

/**
 * Marks the page, so that the app offers rooms without having to ask whether there are any. The
 * worker is marked too: a browser that has kept the page fetches it again only for a new worker.
 */
export function offerRooms(app: FastifyInstance): void {
  const markPage = (page: string): string =>
    page.replace("</head>", '<meta name="hangman-rooms"></head>');
  const marks = [
    ["/", "index.html", markPage],
    ["/index.html", "index.html", markPage],
    ["/sw.js", "sw.js", (worker: string) => `${worker}\n// This site has rooms.\n`],
  ] as const;
  for (const [url, file, mark] of marks) {
    app.route({
      method: ["GET", "HEAD"],
      url,
      handler({ headers, raw }, reply) {
        // HEAD must give the length of the marked file, and so reads it too. Node sends no body.
        raw.method = "GET";
        // A copy that the browser has may be the unmarked one.
        delete headers["if-none-match"];
        delete headers["if-modified-since"];
        return reply.sendFile(file, { etag: false, lastModified: false });
      },
      async onSend(_, reply, payload) {
        if (reply.statusCode !== 200 || typeof payload === "string") return payload;
        reply.removeHeader("Content-Length");
        return mark(await text(payload as Readable));
      },
    });
  }
}
