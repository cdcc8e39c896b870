// Between the judge's JSON and the values that code works on. A type is `[name, items]`.
"use strict";
const { problem, uncounted } = require("./job.json");
const { Fault } = require("./faults.js");
const { Interval, NODES } = require("./provided.js");

const MOST_ITEMS = 1_000_000;
const DEEPEST = 50;
const ANY = ["", []];
const NUMBERS = new Set(["int", "Long", "Unsigned", "float"]);
const NUMERAL = /^-?\d+(\.\d+)?$/;
const usesIntervals = /\.start\b|\{\s*start\b/.test(uncounted);

const isObject = (value) => typeof value === "object" && value !== null;

function asIntervals([, [item]], plain) {
  return item[0] === "list" ? plain.map((pair) => new Interval(...pair)) : new Interval(...plain);
}

class Values {
  constructor(lookUp) {
    this.kind = NODES[problem.node];
    // Nodes take on the learner's own class, if there is one, for its methods' sake.
    const classes = this.kind?.names.map(lookUp) ?? [];
    this.theirs = classes.find((each) => each?.prototype && each !== this.kind.make)?.prototype;
  }

  /** Starts a case, whose nodes are in `rows`. */
  begin(rows) {
    this.room = MOST_ITEMS;
    this.places = new Map();
    this.sent = rows.map((row) => new this.kind.make(row[0]));
    this.sent.forEach((node, at) => {
      const linked = rows[at].slice(1).map((link) => this.sent[link] ?? null);
      if (this.kind.links) this.kind.links.forEach((name, link) => (node[name] = linked[link]));
      else node.neighbors = linked;
      if (this.theirs) Object.setPrototypeOf(node, this.theirs);
    });
    return this;
  }

  arguments(method, plain) {
    return method.parameters.map(([name, type], at) => {
      if (usesIntervals && /interval/i.test(name)) return asIntervals(type, plain[at]);
      return problem.node ? this.built(type, plain[at]) : plain[at];
    });
  }

  built([name, items], plain) {
    if (name === problem.node) return this.sent[plain] ?? null;
    return name === "list" ? plain.map((each) => this.built(items[0], each)) : plain;
  }

  /** As JSON. Like LeetCode, it goes by the type asked for, so an object's key does for a number. */
  written([name, items], value, depth = 0) {
    if (name === "None") return "null";
    if (name === problem.node) return this.place(value);
    switch (typeof value) {
      case "number":
        return String(name === "bool" ? Boolean(value) : value);
      case "boolean":
        return String(value);
      case "bigint":
        return name === "str" ? `"${value}"` : String(value);
      case "string":
        this.spend(value.length >> 3);
        if (NUMBERS.has(name) && NUMERAL.test(value)) return String(Number(value));
        return JSON.stringify(value);
      case "undefined":
        return "null";
    }
    if (value === null) return name === "bool" ? "false" : "null";
    if (depth > DEEPEST) throw new Fault("rule", "returned something that contains itself");
    if (usesIntervals && isObject(value) && "start" in value) value = [value.start, value.end];
    if (!value[Symbol.iterator]) return `"<${value.constructor?.name ?? "Object"}>"`;
    const parts = [];
    for (const each of value) {
      this.spend(1);
      parts.push(this.written(items[0] ?? ANY, each, depth + 1));
    }
    return `[${parts.join(",")}]`;
  }

  place(node) {
    if (node === undefined || node === null || node.length === 0) return -1;
    if (!isObject(node) || !("val" in node)) {
      const type = node.constructor?.name ?? "Object";
      const asked = this.kind.names[0];
      throw new Fault("rule", `gave a value of type \`${type}\` where a \`${asked}\` belongs`);
    }
    if (!this.places.has(node)) this.places.set(node, this.places.size);
    return this.places.get(node);
  }

  /** The table of every node that can be reached from what has been written. */
  rows() {
    if (!this.places.size) return "[]";
    const origins = new Map(this.sent.map((node, at) => [node, at]));
    const rows = [];
    for (const node of this.places.keys()) {
      this.spend(1);
      const linked = this.kind.links?.map((name) => node[name]) ?? [...(node.neighbors ?? [])];
      const links = linked.map((each) => this.place(each));
      rows.push(`[${[origins.get(node) ?? -1, this.written(["int", []], node.val), ...links]}]`);
    }
    return `[${rows.join(",")}]`;
  }

  spend(items) {
    this.room -= items;
    if (this.room < 0) throw new Fault("memory", "returned more than 1,000,000 items");
  }
}

module.exports = { Values };
