// Draws [tag, attributes, children] trees. A string only ever becomes a text node.
const draw = (node) =>
  typeof node === "string" ? node : Vue.h(node[0], node[1], node[2].map(draw));

export default {
  props: { nodes: Array },
  emits: ["act"],
  render() {
    const onClick = (event) => {
      const act = event.target.closest("[data-act]")?.dataset.act;
      if (act !== undefined) this.$emit("act", act);
    };
    const onChange = (event) => {
      if (event.target.matches("select")) this.$emit("act", event.target.value);
    };
    return Vue.h("div", { onClick, onChange }, this.nodes.map(draw));
  },
};
