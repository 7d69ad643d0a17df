// What the page keeps on the device. A browser may refuse any of it, and the page still works.

const GAMES = "snapdoku";
const SET_ASIDE = "snapdoku-unreadable";
const PICTURES = "pictures";

/** The stored games, as the module wrote them. */
export function readGames(): string | null {
  try {
    return localStorage.getItem(GAMES);
  } catch {
    return null;
  }
}

/** Returns whether there was room. */
export function writeGames(text: string, key = GAMES): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Keeps a copy of games that this release cannot open, before new ones take their place. */
export function setGamesAside(text: string): void {
  writeGames(text, SET_ASIDE);
}

let database: Promise<IDBDatabase> | undefined;

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withPictures<Value>(
  ask: (store: IDBObjectStore) => IDBRequest<Value>,
): Promise<Value | undefined> {
  try {
    if (!database) {
      const request = indexedDB.open(GAMES, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(PICTURES);
      database = settled(request);
    }
    const transaction = (await database).transaction(PICTURES, "readwrite");
    return await settled(ask(transaction.objectStore(PICTURES)));
  } catch {
    // A game is whole without its picture.
    return undefined;
  }
}

/** This visit's pictures, which are then at hand even if the database refuses them. */
const atHand = new Map<string, Blob>();

export async function readPicture(name: string): Promise<Blob | undefined> {
  return atHand.get(name) ?? (await withPictures<Blob | undefined>((store) => store.get(name)));
}

export function writePicture(name: string, file: Blob): void {
  atHand.set(name, file);
  // A copy, since the user may delete a screenshot as soon as it has been read.
  file.arrayBuffer().then(
    (bytes) => {
      if (atHand.has(name)) void withPictures((store) => store.put(new Blob([bytes]), name));
    },
    () => {},
  );
}

export function deletePicture(name: string): void {
  atHand.delete(name);
  void withPictures((store) => store.delete(name));
}
