// Small helpers for the document.

export const darkTheme = matchMedia("(prefers-color-scheme: dark)");

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`#${id} is no ${kind.name}`);
  return found;
}

export const byId = (id: string): HTMLElement => element(id, HTMLElement);
export const button = (id: string): HTMLButtonElement => element(id, HTMLButtonElement);
export const dialog = (id: string): HTMLDialogElement => element(id, HTMLDialogElement);

/** A new element. Strings among `children` stay text. */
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
