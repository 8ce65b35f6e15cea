import { resolve } from "node:path";

/** Runs a command, and tells a mistake in one line with its usage. */
export async function command(usage: string, run: () => Promise<void>): Promise<void> {
  try {
    await run();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\nUsage: ${usage}`);
    process.exitCode = 1;
  }
}

/** npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD. */
export const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
