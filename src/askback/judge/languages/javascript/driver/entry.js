// Finds, in what the learner defined, the function or class that the problem means.
"use strict";
const { problem, counted, uncounted, step } = require("./job.json");
const { Fault } = require("./faults.js");

const spelling = (name) => name.replaceAll("_", "").toLowerCase();
const isFunction = (value) => typeof value === "function";
const textOf = (value) => Function.prototype.toString.call(value);
const isClass = (value) => /^class\b/.test(textOf(value));
const isBlank = (value) => textOf(value).replace(/\s/g, "").endsWith(`){${step}();}`);
const wanted = problem.methods.map((each) => each.name).filter((name) => name !== "__init__");

/**
 * Gives `make`, which takes a constructor's arguments and makes a fresh object. What `make`
 * returns gives that object's methods by the problem's names for them.
 */
function findEntry(lookUp, exported) {
  const named = (name) => [lookUp(name), exported?.[name]].find(isFunction);
  if (problem.style === "design") {
    return maker(named(problem.name) ?? onlyClass(definitions(lookUp, exported)));
  }
  if (wanted.map(named).every((each) => each && !isBlank(each))) {
    const bound = (name) => (isFunction(lookUp(name)) ? named(name) : named(name).bind(exported));
    const functions = new Map(wanted.map((name) => [name, bound(name)]));
    return () => (name) => functions.get(name);
  }
  const own = definitions(lookUp, exported);
  return problem.style === "function" ? onlyFunction(own) : onlyPair(own);
}

/** Their functions and classes, by name. */
function definitions(lookUp, exported) {
  const words = new Set(uncounted.match(/[\p{L}_$][\p{L}\d_$]*/gu));
  const all = [...words].map((word) => [word, lookUp(word)]);
  all.push(...Object.entries(exported ?? {}), [exported?.name ?? "", exported]);
  const own = new Map();
  for (const [name, value] of all) {
    const isTheirs =
      isFunction(value) && [counted, uncounted].some((s) => s.includes(textOf(value)));
    if (isTheirs && ![...own.values()].includes(value)) own.set(name, value);
  }
  return own;
}

/** Those of an object, its class and the classes above, by name. */
function methodsOf(holder) {
  const methods = new Map();
  const roots = [null, Object.prototype, Function.prototype];
  for (let at = holder ?? null; !roots.includes(at); at = Object.getPrototypeOf(at)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (isFunction(value) && name !== "constructor" && !methods.has(name))
        methods.set(name, value);
    }
  }
  return methods;
}

const offeredBy = (owner) => new Map([...methodsOf(owner), ...methodsOf(owner.prototype)]);
const alike = (methods, name) => [...methods.keys()].find((it) => spelling(it) === spelling(name));
const isWhole = (methods) => wanted.every((name) => alike(methods, name));

function maker(owner, renamed) {
  return (...args) => {
    const made = owner.prototype ? new owner(...args) : owner(...args);
    return (asked) => {
      let name = renamed ?? asked;
      if (!isFunction(made[name])) name = alike(methodsOf(made), name) ?? name;
      const holder = [made, owner].find((each) => isFunction(each[name]));
      if (!holder) throw new Fault("error", `has no method \`${asked}\``);
      return holder[name].bind(holder);
    };
  };
}

function theOne(candidates, label) {
  if (candidates.length === 1) return candidates[0];
  const names = candidates.slice(0, 6).map((each) => `\`${label(each)}\``);
  const advice = `Name it \`${problem.name}\`.`;
  throw new Fault("refused", `Which one is the solution: ${names.join(" or ")}? ${advice}`);
}

function onlyClass(own) {
  const named = alike(own, problem.name);
  if (named) return own.get(named);
  const whole = [...own].filter(([, owner]) => isWhole(offeredBy(owner)));
  if (whole.length) return theOne(whole, ([name]) => name)[1];
  const names = wanted.map((name) => `\`${name}\``).join(", ");
  const holder = problem.style === "design" ? `a class \`${problem.name}\` with` : "the functions";
  throw new Fault("refused", `The problem needs ${holder} ${names}.`);
}

function onlyPair(own) {
  if (!isWhole(own)) return maker(onlyClass(own));
  return () => (name) => own.get(alike(own, name));
}

function onlyFunction(own) {
  const every = [...own].flatMap(([name, value]) => [
    ...(isClass(value) ? [] : [{ name, value }]),
    ...[...offeredBy(value)].map((method) => ({ name: method[0], value: method[1], owner: value })),
  ]);
  const parameters = problem.methods[0].parameters.map(([name]) => name);
  const isNamed = (each) => spelling(each.name) === spelling(problem.name);
  const isNode = (each) => /Node$/.test(each.name) && textOf(each.value).includes("this.val");
  let fitting = every.filter(
    (each) => isNamed(each) || (each.value.length === parameters.length && !isNode(each)),
  );
  if (!fitting.length) {
    const call = `${problem.name}(${parameters.join(", ")})`;
    throw new Fault("refused", `There is no function to call. Define \`${call}\`.`);
  }
  const calls = (caller, each) => caller !== each && textOf(caller.value).includes(`${each.name}(`);
  const tests = [
    (each) => !isBlank(each.value),
    isNamed,
    (each) => each.owner?.name === "Solution",
    (each) => !fitting.some((caller) => calls(caller, each)),
    (each) => !each.name.startsWith("_"),
    (each) => !each.owner,
  ];
  for (const test of tests) if (fitting.some(test)) fitting = fitting.filter(test);
  // Of `twoSum1` and `twoSum2`, the later is the latest attempt.
  const versions = fitting.filter((each) => spelling(each.name).includes(spelling(problem.name)));
  if (versions.length) fitting = versions.slice(-1);
  const { name, value, owner } = theOne(fitting, (each) => each.name);
  return owner ? maker(owner, name) : () => () => value;
}

module.exports = { findEntry };
