// tools/build.mjs writes embedded.js, which holds voidhelm.wasm as text.
export declare const base64: string;
