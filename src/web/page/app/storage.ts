// What the page keeps on the device. A browser may refuse any of it, and the page still works.

const GAMES_KEY = "snapdoku";
const UNREADABLE_GAMES_KEY = "snapdoku-unreadable";
const IMAGE_STORE = "pictures";

/** The stored games, as the module wrote them. */
export function readGames(): string | null {
  try {
    return localStorage.getItem(GAMES_KEY);
  } catch {
    return null;
  }
}

/** Returns whether there was room. */
export function writeGames(text: string, key = GAMES_KEY): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Keeps a copy of games that this release cannot open, before new ones take their place. */
export function backUpUnreadableGames(text: string): void {
  writeGames(text, UNREADABLE_GAMES_KEY);
}

let database: Promise<IDBDatabase> | undefined;

function toPromise<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withImageStore<Value>(
  makeRequest: (store: IDBObjectStore) => IDBRequest<Value>,
): Promise<Value | undefined> {
  try {
    if (!database) {
      const request = indexedDB.open(GAMES_KEY, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(IMAGE_STORE);
      database = toPromise(request);
    }
    const transaction = (await database).transaction(IMAGE_STORE, "readwrite");
    return await toPromise(makeRequest(transaction.objectStore(IMAGE_STORE)));
  } catch {
    // A game is whole without its picture.
    return undefined;
  }
}

/** This visit's pictures, which are then at hand even if the database refuses them. */
const imageCache = new Map<string, Blob>();

export async function readImage(name: string): Promise<Blob | undefined> {
  return (
    imageCache.get(name) ?? (await withImageStore<Blob | undefined>((store) => store.get(name)))
  );
}

export function writeImage(name: string, file: Blob): void {
  imageCache.set(name, file);
  // A copy, since the user may delete a screenshot as soon as it has been read.
  file.arrayBuffer().then(
    (bytes) => {
      if (imageCache.has(name))
        void withImageStore((store) => store.put(new Blob([bytes]), name));
    },
    () => {},
  );
}

export function deleteImage(name: string): void {
  imageCache.delete(name);
  void withImageStore((store) => store.delete(name));
}
