// What LeetCode's Node.js has and versions before 22 lack, as far as solutions use it.
"use strict";

function supply(holder, name, value) {
  if (!holder[name]) Object.defineProperty(holder, name, { value, writable: true });
}

supply(Map, "groupBy", (items, keyOf) => {
  const groups = new Map();
  Array.from(items).forEach((item, at) => {
    const key = keyOf(item, at);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  });
  return groups;
});
supply(Object, "groupBy", (items, keyOf) => {
  const groups = Map.groupBy(items, (item, at) => String(keyOf(item, at)));
  return Object.setPrototypeOf(Object.fromEntries(groups), null);
});

const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const HELPERS = {
  toArray: (items) => items,
  take: (items, count) => items.slice(0, count).values(),
  drop: (items, count) => items.slice(count).values(),
};
for (const name of ["map", "filter", "flatMap"]) {
  HELPERS[name] = (items, callback) => items[name](callback).values();
}
for (const name of ["every", "some", "find", "forEach", "reduce"]) {
  HELPERS[name] = (items, ...args) => items[name](...args);
}
for (const [name, helper] of Object.entries(HELPERS)) {
  supply(iterators, name, function (...args) {
    return helper([...this], ...args);
  });
}
