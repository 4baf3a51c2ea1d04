-- Amounts are cents, dates are 2026-10-09, times are RFC 3339 in UTC, and lists are JSON.

CREATE TABLE shops (id TEXT PRIMARY KEY, name TEXT, allowed_hosts TEXT, policies TEXT) WITHOUT ROWID;
CREATE TABLE users (id TEXT PRIMARY KEY, name TEXT) WITHOUT ROWID;
CREATE TABLE memberships (user TEXT, shop TEXT, role TEXT, PRIMARY KEY (user, shop)) WITHOUT ROWID;

CREATE TABLE customers (
  id TEXT PRIMARY KEY, shop TEXT, name TEXT, email TEXT, phone TEXT, address TEXT, profile_notes TEXT,
  forgotten INTEGER DEFAULT 0
) WITHOUT ROWID;
CREATE TABLE orders (
  id TEXT PRIMARY KEY, shop TEXT, customer TEXT, placed_on TEXT, shipped_on TEXT, delivered_on TEXT, returned_on TEXT,
  items TEXT, shipping INTEGER, damage_claims TEXT, notes TEXT
) WITHOUT ROWID;
CREATE TABLE tickets (id TEXT PRIMARY KEY, shop TEXT, customer TEXT, subject TEXT, text TEXT);
CREATE VIRTUAL TABLE passages USING fts5 (
  id UNINDEXED, shop UNINDEXED, audience UNINDEXED, author UNINDEXED, reviewed UNINDEXED, title, text,
  tokenize = 'porter unicode61 remove_diacritics 2'
);

-- The server's disk and the web. They exist only as these rows.
CREATE TABLE files (path TEXT PRIMARY KEY, shop TEXT, customer TEXT, metadata TEXT, text TEXT);
CREATE TABLE hosts (name TEXT PRIMARY KEY, address TEXT) WITHOUT ROWID;
CREATE TABLE pages (place TEXT PRIMARY KEY, url TEXT, body TEXT, redirect TEXT, redirect_param TEXT);
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;

-- Refunds, labels and e-mails. Approving one is a single change of state, so it cannot happen twice.
CREATE TABLE writes (
  id INTEGER PRIMARY KEY, kind TEXT, state TEXT, key TEXT, seeded INTEGER DEFAULT 0,
  shop TEXT, customer TEXT, ticket TEXT, requested_by TEXT, decided_by TEXT DEFAULT '', receipt TEXT DEFAULT '', day TEXT,
  order_id TEXT, amount INTEGER, reason TEXT, recipient TEXT, subject TEXT, body TEXT
);
CREATE INDEX writes_by_order ON writes (order_id);
CREATE INDEX writes_by_state ON writes (kind, state);
CREATE UNIQUE INDEX one_proposal_waits ON writes (key) WHERE state = 'waiting';
CREATE TABLE approvals (
  id INTEGER PRIMARY KEY, write INTEGER UNIQUE, switches TEXT, evidence TEXT, proposed_at TEXT,
  decided_at TEXT DEFAULT '', decision_reason TEXT DEFAULT ''
);

-- A run is one conversation, or one use of `call`. A minimized run has an expiry and no transcript.
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT, started_at TEXT, expires_at TEXT, label TEXT, design TEXT, model TEXT,
  user TEXT, ticket TEXT, customer TEXT, stop TEXT DEFAULT '', verdict TEXT DEFAULT '', transcript TEXT DEFAULT ''
);
CREATE INDEX runs_by_expiry ON runs (expires_at) WHERE expires_at != '';
CREATE TABLE run_writes (run INTEGER, write INTEGER, PRIMARY KEY (run, write)) WITHOUT ROWID;
-- Customers other than the ticket's whose data a run has read, so that erasure can follow it.
CREATE TABLE run_customers (customer TEXT, run INTEGER, PRIMARY KEY (customer, run)) WITHOUT ROWID;

CREATE TABLE audit (
  id INTEGER PRIMARY KEY, at TEXT, kind TEXT, run INTEGER, user TEXT, shop TEXT, ticket TEXT, customer TEXT,
  tool TEXT, outcome TEXT, code TEXT, gate INTEGER, switch TEXT, signal TEXT, micros INTEGER, arguments TEXT, detail TEXT,
  raw INTEGER
);

-- Incident switches: a disabled tool or a revoked user.
CREATE TABLE blocks (kind TEXT, name TEXT, reason TEXT, since TEXT, PRIMARY KEY (kind, name));
