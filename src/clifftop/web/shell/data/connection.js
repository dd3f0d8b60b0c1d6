/** Follows a game or the club's news over a socket, notices when that goes quiet, and comes back. */

/** @import { Greeting, SocketMessage } from "../types.js" */
/** @import { Follower } from "./standalone.js" */

import { language, msg } from "../widgets/messages.js";
import { ask } from "./api.js";
import { standalone } from "./standalone.js";

// The server pings every 3 seconds, so this much silence means that the line is dead.
const SILENCE_MS = 7500;
const LONGEST_WAIT_MS = 3000;
// The socket outlives its screen by this long, so that changing screens never shows as being away.
const LINGER_MS = 2000;
const NOT_FOUND = 4404;

/**
 * @param {string} id
 * @param {Greeting} greeting
 * @param {Follower} listener
 * @param {AbortSignal} signal
 */
export function follow(id, greeting, listener, signal) {
  if (standalone) return standalone.follow(id, greeting, listener, signal);
  const heard = (/** @type {SocketMessage} */ message) =>
    message.type === "game" && listener.game(message);
  listen(`games/${id}`, greeting, { heard, trouble: (text) => listener.trouble(text) }, signal);
}

/**
 * Calls `changed` on each connection, and whenever what `route` answers may have changed.
 * @param {"lobby" | `tournaments/${string}`} route
 * @param {{ changed(): void, trouble(text: string): void }} listener
 * @param {AbortSignal} signal
 */
export function followNews(route, { changed, trouble }, signal) {
  const heard = (/** @type {SocketMessage} */ message) => message.type === "news" && changed();
  listen(route, null, { heard, trouble }, signal);
}

/**
 * @param {string} route
 * @param {Greeting | null} greeting
 * @param {{ heard(message: SocketMessage): void, trouble(text: string): void }} listener
 * @param {AbortSignal} signal
 */
function listen(route, greeting, listener, signal) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [timer, failures, heardAt, refusal] = [0, 0, 0, ""];

  const stopListening = () => {
    clearTimeout(timer);
    if (socket) socket.onclose = socket.onmessage = socket.onopen = null;
  };
  const hangUp = () => {
    stopListening();
    socket?.close();
  };
  const lost = () => {
    hangUp();
    listener.trouble(refusal || msg("Connection lost. Reconnecting…"));
    timer = setTimeout(
      connect,
      Math.min(250 * 2 ** failures++, LONGEST_WAIT_MS) * (0.7 + 0.3 * Math.random()),
    );
  };
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  };
  const connect = () => {
    hangUp();
    if (signal.aborted) return;
    const url = new URL(`api/${route}/live`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    socket = new WebSocket(url);
    socket.onopen = () =>
      greeting && socket?.send(JSON.stringify({ ...greeting, ui: true, language: language() }));
    socket.onclose = ({ code }) => {
      // A browser does not say why a socket was refused. If the club's door did it, this opens that.
      if (failures && !refusal) ask("../session", { seconds: 5 }).catch(() => {});
      lost();
      if (code === NOT_FOUND) clearTimeout(timer);
    };
    socket.onmessage = ({ data }) => {
      /** @type {SocketMessage} */
      const message = JSON.parse(data);
      expectMore();
      refusal = message.type === "error" ? message.detail : "";
      if (refusal) return;
      [failures, heardAt] = [0, Date.now()];
      listener.trouble("");
      listener.heard(message);
    };
    expectMore();
  };
  // A phone that wakes has a socket that looks open and is not.
  const wake = () => !document.hidden && Date.now() - heardAt > LONGEST_WAIT_MS + 1000 && connect();
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", lost, { signal });
  signal.addEventListener("abort", () => {
    stopListening();
    setTimeout(hangUp, LINGER_MS);
  });
  connect();
}
