// The few parts of Node that the generator uses, so that checking it needs only the compiler.
declare module "node:fs" {
  export function existsSync(path: string): boolean;
  export function readdirSync(path: string): string[];
  export function readFileSync(path: string, encoding: "utf8"): string;
  export function writeFileSync(path: string, text: string): void;
}
declare module "node:process" {
  export const argv: string[];
  export const stdout: { write(text: string): void };
  export const stderr: { write(text: string): void };
  export function exit(status: number): never;
}
declare module "node:url" {
  export function fileURLToPath(url: URL): string;
}
