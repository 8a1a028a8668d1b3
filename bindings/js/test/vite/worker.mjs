// Plays the battle, and posts what came of it.
import { play } from './play.mjs';

play().then(postMessage, (error) => postMessage(String(error)));
