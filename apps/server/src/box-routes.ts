import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { type Boxes, boxIdOf, type Collected } from "./boxes.ts";
import { LIMITS, Limit } from "./limits.ts";

const STATUS = { saved: 200, gone: 404, full: 507 };

const Hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const ResultCode = v.pipe(v.string(), v.regex(/^HR\d{2,6}-[0-9A-Z]+$/));
// Bodies are plain text, which a page of any origin may send without asking first.
const Json = v.pipe(v.string(), v.parseJson());
const Opening = v.pipe(Json, v.object({ secret: Hex, hostKey: v.optional(v.string(), "") }));
/** For each box's secret, the time after which results are wanted. */
const Collecting = v.pipe(Json, v.record(Hex, v.string()), v.maxEntries(LIMITS.boxesAtOnce));

interface Guards {
  readonly addressOf: (request: FastifyRequest) => string;
  readonly isHostKey: (given: string, address: string) => Promise<boolean>;
}

export function serveBoxes(app: FastifyInstance, boxes: Boxes, guards: Guards): void {
  type Answer = readonly [status: number, body?: unknown];
  function post<Body>(
    url: string,
    limit: Limit,
    schema: v.GenericSchema<string, Body>,
    answer: (body: Body, request: FastifyRequest) => Promise<Answer>,
  ): void {
    app.post(url, {
      bodyLimit: LIMITS.bytesInAResult,
      async onRequest(request, reply) {
        // An activity in a file has no origin. Nothing here rests on a cookie.
        reply.header("Access-Control-Allow-Origin", "*");
        if (!(await limit.take(guards.addressOf(request)))) return reply.code(429).send();
      },
      async handler(request, reply) {
        const parsed = v.safeParse(schema, request.body);
        if (!parsed.success) return reply.code(400).send();
        const [status, body] = await answer(parsed.output, request).catch((): Answer => [503]);
        return reply.code(status).send(status === 200 ? body : undefined);
      },
    });
  }

  post("/boxes", new Limit(LIMITS.newBoxes), Opening, async ({ secret, hostKey }, request) => {
    if (!(await guards.isHostKey(hostKey, guards.addressOf(request)))) return [401];
    const id = boxIdOf(secret);
    return [STATUS[await boxes.open(id)], { id }];
  });

  post("/boxes/:id", new Limit(LIMITS.handIns), ResultCode, async (code, { params }) => {
    const { id } = params as { id: string };
    return [v.is(Hex, id) ? STATUS[await boxes.leave(id, code)] : 404, { arrived: true }];
  });

  post("/boxes/collect", new Limit(LIMITS.collections), Collecting, async (wanted) => {
    const found: Record<string, Collected | null> = {};
    let bytes = 0;
    for (const [secret, after] of Object.entries(wanted)) {
      // The boxes that are left out are asked for again.
      if (bytes > LIMITS.bytesInABox) break;
      const collected = await boxes.collect(secret, after);
      found[secret] = collected;
      bytes += collected?.codes.join("").length ?? 0;
    }
    return [200, found];
  });
}
