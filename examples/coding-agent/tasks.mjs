// Each task is a function with a bug, and its tests as [arguments, expected].
// `patches` is what the scripted agent comes up with in place of a model: a near miss, then the fix.

export const TASKS = [
  {
    name: "clamp",
    source: "(n, low, high) => Math.min(n, high)",
    cases: [
      [[9, 0, 5], 5],
      [[-1, 0, 5], 0],
    ],
    patches: ["(n, low, high) => Math.max(n, low)", "(n, low, high) => Math.max(low, Math.min(n, high))"],
  },
  {
    name: "last",
    source: "(items) => items[items.length]",
    cases: [
      [[[1, 2, 3]], 3],
      [[[7]], 7],
    ],
    patches: ["(items) => items[0]", "(items) => items.at(-1)"],
  },
  {
    name: "slug",
    source: "(title) => title.toLowerCase()",
    cases: [
      [["A b"], "a-b"],
      [["a b c"], "a-b-c"],
    ],
    patches: [
      "(title) => title.toLowerCase().replace(' ', '-')",
      "(title) => title.toLowerCase().replaceAll(' ', '-')",
    ],
  },
  {
    name: "pages",
    source: "(count, size) => Math.floor(count / size)",
    cases: [
      [[11, 10], 2],
      [[20, 10], 2],
    ],
    patches: ["(count, size) => Math.round(count / size)", "(count, size) => Math.ceil(count / size)"],
  },
];
