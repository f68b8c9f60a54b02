import { InputError } from "@hangman/engine";
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from "idb";

// A browser can leave a request to open unanswered, and a round must not wait for that.
const PATIENCE_MS = 3_000;

/** How a connection fails that the browser has closed, as iOS does in the background. */
const LOST_CONNECTION = ["InvalidStateError", "UnknownError", "AbortError"];

const isLost = (error: unknown): boolean =>
  error instanceof Error && LOST_CONNECTION.includes(error.name);

export function withinPatience<Result>(request: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), PATIENCE_MS);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Its notice reads after "Not saving: ". */
export class StorageError extends InputError {
  constructor(cause: unknown) {
    super("storage-fault", { fault: cause instanceof Error ? cause.name : "" }, { cause });
  }
}

export async function eraseDatabase(name: string): Promise<void> {
  try {
    await withinPatience(deleteDB(name));
  } catch (cause) {
    throw new StorageError(cause);
  }
}

/** An IndexedDB database that opens on first use, and again after it was erased or closed. */
export class Database<Schema extends DBSchema> {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private readonly name: string;
  private readonly create: (db: IDBPDatabase<Schema>) => void;

  constructor(name: string, create: (db: IDBPDatabase<Schema>) => void) {
    this.name = name;
    this.create = create;
  }

  /** Throws a StorageError that says what is wrong. `work` runs again if the connection was lost. */
  async use<Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    try {
      return await this.attempt(work).catch((error) => {
        if (isLost(error)) return this.attempt(work);
        throw error;
      });
    } catch (cause) {
      throw new StorageError(cause);
    }
  }

  async erase(): Promise<void> {
    await eraseDatabase(this.name);
    this.connection = undefined;
  }

  private async attempt<Result>(
    work: (db: IDBPDatabase<Schema>) => Promise<Result>,
  ): Promise<Result> {
    this.connection ??= this.open();
    let db: IDBPDatabase<Schema> | undefined;
    const { connection } = this;
    try {
      db = await connection;
      return await work(db);
    } catch (error) {
      if (isLost(error)) {
        db?.close();
        // Other work may have found it lost first, and opened the next one.
        if (this.connection === connection) this.connection = undefined;
      }
      throw error;
    }
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.connection = undefined;
    };
    const opening = openDB<Schema>(this.name, 1, {
      upgrade: this.create,
      terminated: forget,
      blocking: (_from, _to, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
    });
    // A late answer still counts for the moves that follow.
    return withinPatience(
      opening.then((db) => {
        this.connection = opening;
        return db;
      }),
    );
  }
}
