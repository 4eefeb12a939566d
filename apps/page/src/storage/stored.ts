import { batch, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";

/** Why the value in hand is not in the browser's storage. */
export type Trouble = "denied" | "full" | "newer";

/** One kind of record. It is stored as the JSON `{ version, value }`, under `gridlore/NAME/ID`. */
export interface Form<Value> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** How a record that has to be set aside is shown to the user, if not as its JSON. */
  readonly asText?: (value: Value) => string;
}

const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.number(), value: v.unknown() }),
);

function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied";
}

/**
 * A value that is saved at once, and follows other tabs. It overwrites only what it has shown: a
 * damaged record, or one that another tab wrote unseen, is first set aside, and one from a newer
 * release is left alone. <StorageNotice> tells the user of all these.
 */
export class Stored<Value> {
  readonly #form: Form<Value>;
  readonly #key: string;
  readonly #asideKey: string;
  readonly #value = signal<Value>();
  readonly #trouble = signal<Trouble>();
  readonly #aside = signal<string | null>(null);
  /** The record that this tab last read or wrote. */
  #seen: string | null = null;
  #isUnsaved = false;

  readonly value: ReadonlySignal<Value | undefined> = this.#value;
  readonly trouble: ReadonlySignal<Trouble | undefined> = this.#trouble;
  /** The text of whatever was set aside, until the user discards it. */
  readonly aside: ReadonlySignal<string | null> = this.#aside;

  constructor(form: Form<Value>, id: string) {
    this.#form = form;
    this.#key = `gridlore/${form.name}/${id}`;
    this.#asideKey = `gridlore/aside/${form.name}/${id}`;
    this.#load();
    addEventListener("storage", ({ key }) => {
      if (key === this.#key || key === this.#asideKey) this.#load();
    });
    // A page that Back restores has heard nothing while it was away.
    addEventListener("pageshow", () => this.#load());
  }

  /** `undefined` removes the record. The value stays in hand even if it cannot be saved. */
  save(value: Value | undefined): void {
    this.#attempt(() => {
      this.#value.value = value;
      this.#isUnsaved = true;
      const found = localStorage.getItem(this.#key);
      if (this.#isNewer(found)) return "newer";
      const { version } = this.#form;
      const record = value === undefined ? null : JSON.stringify({ version, value });
      if (found !== null && found !== this.#seen && found !== record) this.#setAside(found);
      if (record === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, record);
      this.#seen = record;
      this.#isUnsaved = false;
    });
  }

  discardAside(): void {
    localStorage.removeItem(this.#asideKey);
    this.#aside.value = null;
  }

  #load(): void {
    if (this.#isUnsaved) return;
    this.#attempt(() => {
      this.#aside.value = localStorage.getItem(this.#asideKey);
      const found = localStorage.getItem(this.#key);
      if (this.#isNewer(found)) return "newer";
      if (found === this.#seen) return;
      const value = this.#valueIn(found);
      if (found !== null && value === undefined) {
        this.#setAside(found);
        localStorage.removeItem(this.#key);
      } else {
        this.#value.value = value;
        this.#seen = found;
      }
    });
  }

  #attempt(access: () => Trouble | undefined): void {
    batch(() => {
      try {
        this.#trouble.value = access();
      } catch (error) {
        this.#trouble.value = troubleOf(error);
      }
    });
  }

  #isNewer(record: string | null): boolean {
    const envelope = v.safeParse(Envelope, record);
    return envelope.success && envelope.output.version > this.#form.version;
  }

  #valueIn(record: string | null): Value | undefined {
    const envelope = v.safeParse(Envelope, record);
    if (!envelope.success || envelope.output.version !== this.#form.version) return undefined;
    const value = v.safeParse(this.#form.schema, envelope.output.value);
    return value.success ? value.output : undefined;
  }

  #setAside(record: string): void {
    const value = this.#valueIn(record);
    const text = (value !== undefined && this.#form.asText?.(value)) || record;
    const earlier = localStorage.getItem(this.#asideKey);
    const all = earlier === null ? text : `${earlier}\n\n${text}`;
    localStorage.setItem(this.#asideKey, all);
    this.#aside.value = all;
    this.#seen = record;
  }
}

/** All the records of one form, each with a key of its own so that tabs do not contend. */
export class Shelf<Value> {
  readonly #form: Form<Value>;
  readonly #records = new Map<string, Stored<Value>>();
  readonly #ids = signal<readonly string[]>([]);

  constructor(form: Form<Value>) {
    this.#form = form;
    this.#scan();
    addEventListener("storage", () => this.#scan());
  }

  /** The same object each time. */
  at(id: string): Stored<Value> {
    const known = this.#records.get(id);
    if (known) return known;
    const stored = new Stored(this.#form, id);
    this.#records.set(id, stored);
    stored.value.subscribe((value) => value !== undefined && this.#list([id]));
    return stored;
  }

  /** A component that calls it follows changes, in this tab and in others. */
  entries(): [id: string, value: Value][] {
    return this.#ids.value.flatMap((id) => {
      const value = this.at(id).value.value;
      return value === undefined ? [] : [[id, value]];
    });
  }

  #list(ids: readonly string[]): void {
    const listed = this.#ids.peek();
    const added = ids.filter((id) => !listed.includes(id));
    if (added.length > 0) this.#ids.value = [...listed, ...added].sort();
  }

  #scan(): void {
    const prefix = `gridlore/${this.#form.name}/`;
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      this.#list(keys.map((key) => key.slice(prefix.length)));
    } catch {
      // Storage is denied, which each record says for itself.
    }
  }
}
