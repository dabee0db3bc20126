export const NOTES = {
  name: "notes",
  migrations: [(db) => db.exec("CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE, extra)")],
};

export const NOTES_V2 = {
  name: "notes",
  migrations: [...NOTES.migrations, (db) => db.exec("ALTER TABLE notes ADD COLUMN stars INTEGER NOT NULL DEFAULT 3")],
};
