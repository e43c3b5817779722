import assert from "node:assert/strict";
import { test } from "node:test";
import { age, inert } from "../../src/words";

test("an age is in its largest whole unit", () => {
  const now = Date.parse("2026-03-10T12:00:00Z");
  assert.equal(age("2026-03-10T11:59:30Z", now), "just taken");
  assert.equal(age("2026-03-10T10:30:00Z", now), "1 hour old");
  assert.equal(age("2026-03-01T00:00:00Z", now), "9 days old");
});

test("a name makes neither an icon nor a link", () => {
  assert.doesNotMatch(inert("$(check) [run](command:x)"), /\$\(|\]\(/);
});
