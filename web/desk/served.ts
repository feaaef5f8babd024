// The way to a service that runs in `qalaa serve`.
import { Refused, type Transport } from "./api.ts";
import { token } from "./route.ts";
import { say } from "./say.ts";

export const served: Transport = {
  async send({ method, path, query, body, language, signal }) {
    const search = String(new URLSearchParams(query));
    try {
      const response = await fetch(`/api/v1/${path}${search && `?${search}`}`, {
        method,
        headers: { "Accept-Language": language, Authorization: `Bearer ${token()}` },
        body,
        signal,
      });
      return { status: response.status, json: await response.json() };
    } catch {
      throw new Refused(0, "no-answer", say("no-answer"));
    }
  },
};
