// DOM helpers.

export const darkTheme = matchMedia("(prefers-color-scheme: dark)");

/** Finds an element by its ID, and checks its type. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`#${id} is missing or is not an ${kind.name}`);
  return found;
}

export const byId = (id: string): HTMLElement => element(id, HTMLElement);
export const button = (id: string): HTMLButtonElement => element(id, HTMLButtonElement);
export const dialog = (id: string): HTMLDialogElement => element(id, HTMLDialogElement);

/** Strings in `children` become text nodes, and are never parsed as HTML. */
export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  created.append(...children);
  return created;
}

export function range(count: number): number[] {
  return [...Array(count).keys()];
}

export function closeDialogs(): void {
  for (const open of document.querySelectorAll("dialog")) open.close();
}
