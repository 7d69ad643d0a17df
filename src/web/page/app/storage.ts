// Stores games in `localStorage` and their images in IndexedDB. The page still works if the browser
// blocks either.

// Users have data under these names, so they must not change.
const GAMES_KEY = "snapdoku";
const UNREADABLE_GAMES_KEY = "snapdoku-unreadable";
const DATABASE_NAME = "snapdoku";
const IMAGE_STORE = "pictures";

/** The serialised session, or `null` if there is none. */
export function readGames(): string | null {
  try {
    return localStorage.getItem(GAMES_KEY);
  } catch {
    return null;
  }
}

/** Returns false if storage is full or blocked. */
export function writeGames(text: string, key = GAMES_KEY): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Backs up games that this release cannot open, since the next save overwrites them. */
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
      const request = indexedDB.open(DATABASE_NAME, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(IMAGE_STORE);
      database = toPromise(request);
    }
    const transaction = (await database).transaction(IMAGE_STORE, "readwrite");
    return await toPromise(makeRequest(transaction.objectStore(IMAGE_STORE)));
  } catch {
    // A game is still playable without its image.
    return undefined;
  }
}

/** The images opened during this visit, in case IndexedDB is unavailable. */
const imageCache = new Map<string, Blob>();

export async function readImage(key: string): Promise<Blob | undefined> {
  return imageCache.get(key) ?? (await withImageStore<Blob | undefined>((store) => store.get(key)));
}

export function writeImage(key: string, file: Blob): void {
  imageCache.set(key, file);
  // Store a copy of the bytes: a `File` only refers to the disk, and the user may delete it.
  file.arrayBuffer().then(
    (bytes) => {
      if (imageCache.has(key)) void withImageStore((store) => store.put(new Blob([bytes]), key));
    },
    () => {},
  );
}

export function deleteImage(key: string): void {
  imageCache.delete(key);
  void withImageStore((store) => store.delete(key));
}
