/** In a page and its workers alike. WebKitGTK isolates a page that asks for it, and still shares no memory. */
export const SHARES_MEMORY = globalThis.crossOriginIsolated === true && "SharedArrayBuffer" in globalThis;
