// The text that the scripts show. The build copies it from the Fluent catalogue.

declare const MESSAGES: Record<string, string>;

/**
 * Returns the message `id` with its arguments filled in. `id` must be a string literal, because the
 * build finds the messages to include by searching for these calls.
 */
export function tr(id: string, args: Record<string, string | number> = {}): string {
  return (MESSAGES[id] ?? id).replace(/\{\$(\w+)\}/g, (_, name: string) => `${args[name]}`);
}
