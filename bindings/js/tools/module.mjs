// Usage: node module.mjs FOLDER
// For CMake: brings the WebAssembly module up to date, and prints the folder that holds it. If this
// machine cannot build it, prints why and exits with 77.
import { Lack, makeModule } from './compile.mjs';

try {
  process.stdout.write(await makeModule(process.argv[2]));
} catch (error) {
  if (!(error instanceof Lack)) throw error;
  process.stdout.write(error.message);
  process.exitCode = 77;
}
